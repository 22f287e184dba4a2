"""What a player may see."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from eightsuits.rules.cards import Cards, pile_under
from eightsuits.rules.games import Variant
from eightsuits.rules.moves import Move

Status = Literal["playing", "won", "lost"]


class SeenColumn(NamedTuple):
    down: int
    up: Cards


@dataclass(frozen=True, slots=True)
class View:
    """A position with each face-down card and the stock reduced to a count."""

    variant: Variant
    columns: tuple[SeenColumn, ...]
    stock: int
    foundations: Cards
    legal: tuple[Move, ...]
    status: Status

    def unseen_cards(self) -> Cards:
        """The cards that are face down or in the stock, sorted: anyone can count them."""
        cards = Counter(self.variant.pack)
        for column in self.columns:
            cards.subtract(column.up)
        for top in self.foundations:
            cards.subtract(pile_under(top))
        return tuple(sorted(cards.elements()))
