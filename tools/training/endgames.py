"""Solves, in other processes, the games whose cards have all come into view."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context

from eightsuits import Variant
from eightsuits.kernels import board
from eightsuits.kernels.compiling import Ints
from eightsuits.solver import beam
from eightsuits.solver.packing import Packed
from eightsuits.solver.weights import weights_for

_WIDTHS = 4, 48
_BATCH = 32


def _are_won(variants: Sequence[Variant], all_cards: Ints, all_rules: Ints) -> list[bool]:
    all_rules[:, board.STOCK_SIZE] = 0
    return [
        any(
            beam.search(Packed(cards, rules), width, weights_for(variant)).line is not None
            for width in _WIDTHS
        )
        for variant, cards, rules in zip(variants, all_cards, all_rules, strict=True)
    ]


class Endgames:
    def __init__(self, jobs: int) -> None:
        self.pool = ProcessPoolExecutor(jobs, get_context("spawn"))
        self._most_waiting = jobs * _BATCH * 8
        self._waiting: dict[Future[list[bool]], Ints] = {}

    def room(self) -> int:
        return max(self._most_waiting - sum(map(len, self._waiting.values())), 0)

    def add(self, games: Ints, variants: Sequence[Variant], cards: Ints, rules: Ints) -> None:
        for first in range(0, len(games), _BATCH):
            some = slice(first, first + _BATCH)
            self._waiting[self.pool.submit(_are_won, variants[some], cards[some], rules[some])] = games[some]

    def results(self) -> Iterator[tuple[int, bool]]:
        """Each game that has been settled since the last call, and whether it was won."""
        for future in [future for future in self._waiting if future.done()]:
            yield from zip(self._waiting.pop(future).tolist(), future.result(), strict=True)
