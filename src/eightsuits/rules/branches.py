"""One way that a game went, and who made each of its moves."""

from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from eightsuits.rules.moves import Move

# (2, 5) is the third, fourth and fifth moves.
Spans = tuple[tuple[int, int], ...]


def shared_moves(one: Sequence[Move], other: Sequence[Move]) -> int:
    """How many moves two branches have in common before they part."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def within(spans: Iterable[tuple[int, int]], moves: int) -> Spans:
    """In order, joined where they meet, and cut off after so many moves."""
    joined: list[tuple[int, int]] = []
    for first, last in sorted(spans):
        if joined and first <= joined[-1][1]:
            first, last = joined[-1][0], max(last, joined.pop()[1])
        joined.append((first, last))
    return tuple((first, min(last, moves)) for first, last in joined if first < min(last, moves))


class Branch(NamedTuple):
    """Moves from the start of a game, and those of them that the coach or the solver made."""

    moves: tuple[Move, ...]
    machine: Spans = ()

    def up_to(self, moves: int) -> "Branch":
        return Branch(self.moves[:moves], within(self.machine, min(moves, len(self.moves))))

    def own_after(self, at: int) -> int:
        """How many of its moves after the first `at` were the player's."""
        played_for = sum(last - max(first, at) for first, last in self.machine if last > at)
        return max(len(self.moves) - at, 0) - played_for

    def has_own(self, at: int, moves: int = 1) -> bool:
        """Whether any of so many moves after the first `at` was the player's."""
        return self.own_after(at) > self.own_after(at + moves)
