"""Checking a start that was laid out by hand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile

from eightsuits.rules.cards import RANK, SUITS, Card, pile_under
from eightsuits.rules.errors import RecordError
from eightsuits.rules.games import Variant
from eightsuits.rules.position import Column, Position


def column_of(cards: Sequence[tuple[Card, bool]]) -> Column:
    """From each card, buried end first, and whether it is face up."""
    down = tuple(card for card, _ in takewhile(lambda pair: not pair[1], cards))
    if not all(up for _, up in cards[len(down) :]):
        raise RecordError(f"A face-down card lies on the face-up {cards[len(down)][0]}, which cannot be.")
    return Column(down, tuple(card for card, _ in cards[len(down) :]))


def is_fresh(position: Position) -> bool:
    """Whether the cards lie as they do at the start of the game."""
    game = position.variant.game
    shape = [(len(down), len(up)) for down, up in position.columns]
    dealt = [(0, height) if game.face_up else (height - 1, 1) for height in game.layout]
    return shape == dealt and not position.foundations


def miscounted(position: Position) -> tuple[list[Card], list[Card]]:
    """The cards that are missing, and those that are too many."""
    placed = Counter(position.stock)
    for down, up in position.columns:
        placed.update(down + up)
    for top in position.foundations:
        placed.update(pile_under(top))
    wanted = Counter(position.variant.pack)
    return _in_order((wanted - placed).elements()), _in_order((placed - wanted).elements())


def _in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (SUITS.index(card[1]), RANK[card]))


@cache
def _sorted_pack(variant: Variant) -> list[Card]:
    return sorted(variant.pack)


def checked_start(position: Position) -> Position:
    """The start, settled as after a move, if it holds exactly the game's cards."""
    placed = [card for down, up in position.columns for card in down + up]
    if sorted([*placed, *position.stock]) == _sorted_pack(position.variant) and not position.foundations:
        return position.settled()
    faults = [
        f"{name}: {' '.join(cards[:156])}{' ...' * (len(cards) > 156)}."
        for name, cards in zip(("Missing", "Too many"), miscounted(position), strict=True)
        if cards
    ]
    if faults:
        raise RecordError(f"These are not the cards of {position.variant}. {' '.join(faults)}")
    return position.settled()
