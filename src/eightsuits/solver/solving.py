"""From a position to a verdict: which searches to run, on how many threads, and when to stop."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from eightsuits.kernels import board
from eightsuits.kernels.compiling import Ints
from eightsuits.rules import EightsuitsError, Position, deal
from eightsuits.solver import beam, prover
from eightsuits.solver.answers import Solution
from eightsuits.solver.packing import pack, pack_moves, unpack_moves
from eightsuits.solver.shortening import shorten
from eightsuits.solver.weights import UNTUNED, jittered, weights_for

FIRST_WIDTH = {4: 56, 2: 24, 1: 12}
_GROWTH = 1.3


class _Attempt(NamedTuple):
    """A beam of this width or, with `proof`, an exhaustive search of this many positions."""

    size: int
    seed: int = 0
    proof: bool = False


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def check_seconds(seconds: float) -> None:
    if not seconds > 0:
        raise EightsuitsError(f"Seconds must be above 0, not {seconds}.")


_warm = threading.Event()


def warm_up() -> None:
    """Compile the kernels, or load them from disk, so that no search's time goes on that."""
    if not _warm.is_set():
        position, stop = deal("spiderette", 1), np.zeros(1, np.int64)
        packed = pack(position)
        beam.search(packed, 1, weights_for(position.variant), stop)
        prover.prove(packed, 1, stop)
        shorten(packed, pack_moves(position.legal_moves()[:1]), stop)
        _warm.set()


def solve(
    position: Position,
    seconds: float = 10,
    *,
    threads: int | None = None,
    stop: threading.Event | None = None,
) -> Solution:
    """Whether the position can be won, knowing every card. Setting `stop` ends the search early."""
    check_seconds(seconds)
    if threads is not None and threads < 1:
        raise EightsuitsError(f"Threads must be at least 1, not {threads}.")
    warm_up()
    began = time.perf_counter()
    race = _Race(position)
    # The rest of the time is for winding down, shortening and the replay.
    race.run(threads or all_cores(), began + seconds - min(0.1, seconds / 10), stop)
    if race.line is None:
        return Solution("unwinnable" if race.lost else "unknown", (), time.perf_counter() - began)
    moves = unpack_moves(race.line)
    if not position.play_all(moves).won:
        raise RuntimeError("The solver's line does not win.")
    return Solution("winnable", moves, time.perf_counter() - began)


def run_until(work: Callable[[], None], threads: int, over: Callable[[], bool], halt: Ints) -> None:
    """Compiled code hears neither the clock nor Ctrl-C, so it runs on threads that this one halts."""
    failures: list[BaseException] = []

    def guarded() -> None:
        try:
            work()
        except BaseException as failure:
            failures.append(failure)
            halt[0] = 1

    workers = [threading.Thread(target=guarded, daemon=True) for _ in range(threads)]
    try:
        for worker in workers:
            worker.start()
        for worker in workers:
            while worker.is_alive():
                worker.join(0.004)
                halt[0] |= over()
    finally:
        halt[0] = 1
    if failures:
        raise failures[0]


class _Race:
    """Threads take attempts from one list, each a little larger than the last, until one settles it."""

    def __init__(self, position: Position) -> None:
        self.position, self.packed = position, pack(position)
        self.weights = weights_for(position.variant)
        self.line: Ints | None = None
        self.lost = False
        self.halt, self.late = np.zeros(1, np.int64), np.zeros(1, np.int64)
        self.lock = threading.Lock()
        self.ran_dry = False
        self.attempts = self._attempts()

    def run(self, threads: int, deadline: float, stop: threading.Event | None) -> None:
        def over() -> bool:
            self.late[0] = time.perf_counter() > deadline or bool(stop and stop.is_set())
            return bool(self.late[0])

        try:
            run_until(self._work, threads, over, self.halt)
        finally:
            self.late[0] = 1

    def _attempts(self) -> Iterator[_Attempt]:
        variant = self.position.variant
        # Nearly every such shuffle is lost, so there the proof comes first and gets the most time.
        hopeless = variant.rarely_winnable
        width, searched, proved = float(FIRST_WIDTH[variant.suits]), 0.0, 0
        for seed in count():
            due = searched * (2000 if hopeless else 400 if self.ran_dry else 12)
            if proved < prover.MOST_POSITIONS and due > max(proved * 4, 8000):
                proved = int(due) if due * 3 < prover.MOST_POSITIONS else prover.MOST_POSITIONS
                yield _Attempt(proved, proof=True)
            yield _Attempt(int(width), seed)
            searched += width
            width = min(width * _GROWTH, beam.WIDEST)

    def _work(self) -> None:
        while not self.halt[0]:
            with self.lock:
                attempt = next(self.attempts)
            line = self._prove(attempt.size) if attempt.proof else self._search(attempt)
            if line is not None:
                self.halt[0] = 1
                self.line = shorten(self.packed, line, self.late)

    def _search(self, attempt: _Attempt) -> Ints | None:
        # The deals that beat one set of weights tend to fall to another, so wider attempts take turns.
        turn = attempt.seed * (attempt.size > 120)
        weights = self.weights + (UNTUNED - self.weights) * np.float32((0, 1, 0.5)[turn % 3])
        weights = jittered(weights, attempt.seed, 0.8 * (attempt.seed > 0))
        which = board.ANY_SPLIT if turn % 5 == 4 else board.PROMISING
        whim = (0, 200, 0, 600)[turn % 4]
        result = beam.search(self.packed, attempt.size, weights, self.halt, which, whim)
        # With many deals to come, an exhaustive search has little hope unless moves are few.
        provable = len(self.position.stock) <= 30 or self.position.variant.game.by_suit
        self.ran_dry |= not result.cut or (provable and result.nodes < attempt.size * 40)
        return result.line

    def _prove(self, positions: int) -> Ints | None:
        proof = prover.prove(self.packed, positions, self.halt)
        if proof.verdict == "unwinnable":
            self.lost, self.halt[0] = True, 1
        return self._straightened(proof.line) if proof.verdict == "winnable" else None

    def _straightened(self, line: Ints) -> Ints:
        """A depth-first win meanders. Once it is past the hard part, a beam finishes far sooner."""
        position, played = self.position, 0
        while played < len(line) and not self.late[0]:
            packed = pack(position)
            rest = beam.search(packed, 64, self.weights, self.late).line
            if rest is not None and played + len(rest) < len(line):
                return np.concatenate((line[:played], rest))
            steps = line[played : played + 1 + played // 3]
            position, played = position.play_all(unpack_moves(steps)), played + len(steps)
        return line
