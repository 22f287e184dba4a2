"""Saying what a plan achieves."""

from collections.abc import Iterator, Sequence

from eightsuits.coach.reasons.captions import captions
from eightsuits.coach.reasons.stages import stages
from eightsuits.rules import DEAL, FOUNDATION, Move, Position, View
from eightsuits.rules.cards import ABOVE, SUIT_NAMES, label, run_length
from eightsuits.words.plan_walk import positions_along, turned_columns

__all__ = ["captions", "explain", "stages"]

_MOST_CLAUSES = 3


def explain(view: View, moves: Sequence[Move]) -> str:
    """A sentence such as "Empties column 4, then joins the 9♠ to the 10♠ and turns a card in column 2."."""
    if not moves:
        if view.status != "playing":
            return "The game is won." if view.status == "won" else "There are no moves left."
        return (
            "No moves that I can see turn a card or finish a suit."
            if view.unseen_cards()
            else "I see no way to win from here."
        )
    positions = positions_along(view, moves)
    end, deals = positions[-1], moves[-1] == DEAL
    events = list(dict.fromkeys(_events(positions, moves)))
    turned = [str(place + 1) for place in turned_columns(positions[0], end)]
    if deals and len(moves) == 1:
        return "Deals, seeing no move that is worth making first."
    if deals:
        filled = any(not column.up for column in view.columns) and not view.variant.game.deal_with_gap
        goal = "fills every column and deals" if filled else "deals"
    elif turned:
        goal = f"turns a card in column {' and column '.join(turned)}"
    else:
        goal = "clears the table to win" if end.won else events.pop()[1]
    chosen = sorted(events, key=lambda event: -event[0])[: _MOST_CLAUSES - 1]
    clauses = [text for weight, text in events if (weight, text) in chosen] or _groundwork(positions, moves)
    sentence = ", then ".join(clauses) + (", and " if len(clauses) > 1 else " and ") + goal
    return f"{sentence[0].upper()}{sentence[1:]}."


def _events(positions: list[Position], moves: Sequence[Move]) -> Iterator[tuple[int, str]]:
    """What happens along the way, each with how much it deserves a mention."""
    start, end = positions[0], positions[-1]
    for before, move, after in zip(positions, moves, positions[1:], strict=False):
        up = before.columns[move.source].up
        if after.finished_suits > before.finished_suits:
            yield 40, f"finishes the {SUIT_NAMES[up[-1][1]]}"
        elif move.target == FOUNDATION:
            yield 15, f"sends the {label(up[-1])} to a foundation"
        elif (onto := before.columns[move.target].up) and ABOVE.get(up[-move.cards]) == onto[-1]:
            weight = 10 if move.cards == run_length(up) else 5
            yield (
                weight + min(run_length(onto) + move.cards, 9),
                f"joins the {label(up[-move.cards])} to the {label(onto[-1])}",
            )
        if start.columns[move.source].up and not after.columns[move.source].up:
            yield 12 if end.columns[move.source].up else 30, f"empties column {move.source + 1}"


def _groundwork(positions: list[Position], moves: Sequence[Move]) -> list[str]:
    start, first = positions[0], moves[0]
    card, onto = start.columns[first.source].up[-first.cards], start.columns[first.target].up
    if first.target == FOUNDATION:
        return [f"clears the {label(card)} away"]
    return [
        f"puts the {label(card)} "
        + (f"on the {label(onto[-1])}" if onto else f"in empty column {first.target + 1}")
    ]
