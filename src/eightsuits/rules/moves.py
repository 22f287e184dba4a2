"""Moves and their spelling."""

import re
from typing import NamedTuple

from eightsuits.language import msg
from eightsuits.rules.errors import UnreadableMove, quoted

FOUNDATION = -1
STOCK = -2

_SPELLING = re.compile(r"([1-9]\d?)-(?:f|([1-9]\d?)(?:x([1-9]\d?))?)", re.ASCII)


class Move(NamedTuple):
    """`source` and `target` index the columns from 0; `str(move)` counts them from 1, as a record does."""

    source: int
    target: int
    cards: int = 1

    @classmethod
    def parse(cls, text: str) -> "Move":
        """The move with this spelling. `Position.read_move` also works out a run's length."""
        spelling = text.strip().lower()
        if spelling == "deal":
            return DEAL
        match = _SPELLING.fullmatch(spelling)
        if not match:
            raise UnreadableMove(
                msg("{text} is not a move. Moves look like 3-7, 3-7x2, 3-f or deal.", text=quoted(text))
            )
        source, target, cards = match.groups()
        return cls(int(source) - 1, int(target) - 1 if target else FOUNDATION, int(cards or 1))

    @property
    def between_columns(self) -> bool:
        return self.target >= 0

    def __str__(self) -> str:
        if self == DEAL:
            return "deal"
        if self.target == FOUNDATION:
            return f"{self.source + 1}-f"
        return f"{self.source + 1}-{self.target + 1}" + (f"x{self.cards}" if self.cards != 1 else "")

    def __repr__(self) -> str:
        return f"<Move {self}>"


DEAL = Move(STOCK, STOCK)
