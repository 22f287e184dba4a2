"""Games written as other programs write them, without any of the readers' code."""

import json

from eightsuits.rules.cards import RANK, SUIT_NAMES

RANK_NAMES = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]


def kpat_file(record, game="spider", current=None):
    """A saved game in KPat's form: each state lists the cards that changed place or face."""
    column, foundation = ("stack", "legs") if game == "spider" else ("store", "target")
    known, states = {}, []
    for made, position in enumerate(record.positions()):
        piles = {
            f"{column}{i}": [(c, False) for c in down] + [(c, True) for c in up]
            for i, (down, up) in enumerate(position.columns)
        }
        for i in range(len(position.stock) // 10):
            piles[f"redeals{5 - len(position.stock) // 10 + i}"] = [
                (c, False) for c in position.stock[i * 10 :][:10][::-1]
            ]
        for i, king in enumerate(position.foundations):
            piles[f"{foundation}{i}"] = [(rank + king[1], True) for rank in "KQJT98765432A"]
        spots = {
            (pile, index, card): up for pile, cards in piles.items() for index, (card, up) in enumerate(cards)
        }
        left = [(spot[2], known.pop(spot)) for spot in list(known) if spot not in spots]
        changes = ""
        for (pile, index, card), up in spots.items():
            identity, was_up = known.get((pile, index, card)) or (len(known) + 1, None)
            if made and (pile, index, card) not in known:
                identity, was_up = left.pop([c for c, _ in left].index(card))[1]
            elif was_up == up:
                continue
            known[pile, index, card] = identity, up
            turn = f' turn="face-{"up" if up else "down"}"' * (was_up != up)
            names = f'suit="{SUIT_NAMES[card[1]]}" rank="{RANK_NAMES[RANK[card] - 1]}"'
            changes += (
                f'<move pile="{pile}" position="{index}"><card id="{identity:07}" {names}{turn}/></move>\n'
            )
        mark = ' current="true"' * (made == (len(record.moves) if current is None else current))
        states.append(f"<state{mark}>\n{changes}</state>\n")
    options = f' game-type-options="{record.start.variant.suits}"' * (game == "spider")
    heading = f'<kpat-game game-type="{game}"{options} deal-number="7">'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{heading}\n{"".join(states)}</kpat-game>\n'


def solvitaire_file(position):
    def name(card, up=True):
        return card[0].replace("T", "10") + (card[1] if up else card[1].lower())

    piles = [
        [name(card, False) for card in down] + [name(card) for card in up] for down, up in position.columns
    ]
    stock = {"stock": [name(card) for card in position.stock[::-1]]} if position.stock else {}
    return json.dumps({"tableau piles": piles, **stock}, indent=1)
