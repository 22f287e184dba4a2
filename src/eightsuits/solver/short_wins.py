"""Searching on after a win, for a shorter one. No thread or clock is used."""

import math
import threading
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from eightsuits.kernels.compiler.decorators import Ints
from eightsuits.rules import Move, Position
from eightsuits.solver import beam, cut_lines
from eightsuits.solver.attempts import BRIEF_WIDTH, MEMORY
from eightsuits.solver.budgets import NEVER, UNLIMITED, largest_within
from eightsuits.solver.families import family_of
from eightsuits.solver.packed import pack, unpack_moves
from eightsuits.solver.weights import named

QUICK_NODES = 32_000  # the first two beams, on a whole deal
_FIRST_WIDTHS = (50, 150, 400)
_GROWTH = 1.25  # after those: many ways of looking find more than one very wide beam
_WASTE_COST = 24  # for each doubling of the width, since a wider beam can afford to be stricter
# A move's cost, a column's cost, and noise. With a cost below 0, a beam makes its free joins before it deals.
_WAYS = ((-20, 0, 0), (-20, 60, 0), (-20, 60, 0), (10, 0, 100), (-50, 90, 0), (0, 60, 200), (-20, 0, 200))
_KEPT_SHARES = (0.35, 0.15, 0.55)


class Shortcut(NamedTuple):
    """A beam from the position after this share of the best win so far."""

    width: int
    kept: float
    seed: int

    @property
    def brief(self) -> bool:
        return self.width <= BRIEF_WIDTH


class ShortWins:
    """`moves` is the shortest win so far. Several attempts may run at once."""

    def __init__(self, position: Position, moves: Sequence[Move], memory: int = MEMORY) -> None:
        self.moves, self._position, self._changing = tuple(moves), position, threading.Lock()
        self._widest = largest_within(memory, beam.WIDEST, beam.bytes_for)
        self._strictness = 1.0  # falls when a beam is too strict to win at all
        self._exhausted = not moves

    def attempts(self) -> Iterator[Shortcut]:
        """Ever wider beams, until one has room for every line."""
        for seed in count():
            later = max(seed - len(_FIRST_WIDTHS) + 1, 0)
            width = int(min(_FIRST_WIDTHS[seed - later] * _GROWTH ** min(later, 99), self._widest))
            for kept in (0, _KEPT_SHARES[seed % len(_KEPT_SHARES)]) if later else (0,):
                if self._exhausted:
                    return
                yield Shortcut(width, kept, seed)

    def run(self, attempt: Shortcut, nodes: int = UNLIMITED, stop: Ints = NEVER) -> int:
        """Make the attempt, or as much of it as `nodes` pays for. Returns the nodes spent."""
        kept, family = self.moves[: int(len(self.moves) * attempt.kept)], family_of(self._position.variant)
        move_cost, column_cost, noise = _WAYS[attempt.seed % len(_WAYS)]
        strictness = self._strictness * (1 + attempt.kept / 2)
        style = family.usual._replace(
            move_cost=move_cost,
            waste_cost=int(_WASTE_COST * math.log2(attempt.width + 1) * strictness),
            column_cost=column_cost,
            exact_columns=1,
            noise=noise,
            seed=attempt.seed,
        )
        packed, weights = pack(self._position.play_all(kept)), named(family.later_network(attempt.seed))
        found = beam.search(packed, attempt.width, weights, stop, style, nodes=nodes)
        if found.line is not None:
            self._offer(kept + unpack_moves(cut_lines.shorten(packed, found.line)))
        if not kept:
            self._strictness = min(self._strictness * (0.8 if found.line is None else 1.1), 1.3)
            self._exhausted |= not found.cut
        return found.nodes

    def _offer(self, moves: tuple[Move, ...]) -> None:
        if not self._position.play_all(moves).won:
            raise RuntimeError("The solver's line does not win.")
        with self._changing:
            self.moves = min(self.moves, moves, key=len)


def shorter_win(position: Position, moves: Sequence[Move], nodes: int = QUICK_NODES) -> tuple[Move, ...]:
    """The shortest win that so many nodes find, or `moves`, which must win. The answer is always the same."""
    wins = ShortWins(position, moves)
    for attempt in wins.attempts():
        # A beam that is stopped halfway gives nothing.
        if nodes < attempt.width * len(wins.moves) * (1 - attempt.kept) / 2:
            break
        nodes -= max(wins.run(attempt, nodes), attempt.width)
    return wins.moves
