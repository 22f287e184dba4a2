"""Threads and a deadline, on top of the attempts in `attempts.py`."""

import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from functools import cache
from itertools import takewhile

from eightsuits.rules import EightsuitsError, Move, Position, deal
from eightsuits.solver import beam, prover
from eightsuits.solver.answers import Solution, Verdict
from eightsuits.solver.attempts import MEMORY, Outcome, Search
from eightsuits.solver.budgets import stop_flag
from eightsuits.solver.cores import all_cores
from eightsuits.solver.packing import pack, pack_moves
from eightsuits.solver.shortening import shorten
from eightsuits.solver.weights import weights_for

_POLL_SECONDS = 0.004
_LEAST_MEMORY = 8 << 20


def check_seconds(seconds: float) -> None:
    if not seconds > 0:
        raise EightsuitsError(f"Seconds must be above 0, not {seconds}.")


@cache
def warm_up() -> None:
    """Compile the kernels, or load them from disk, so that no search's time goes on that."""
    position = deal("spiderette", 1)
    packed = pack(position)
    beam.search(packed, 1, weights_for(position.variant))
    prover.prove(packed, 1)
    shorten(packed, pack_moves(position.legal_moves()[:1]))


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
    # Threads beyond the cores would only take memory.
    began, threads, memory = time.perf_counter(), min(threads or all_cores(), all_cores()), MEMORY
    # The rest of the time is for winding down and the replay.
    deadline = began + seconds - min(0.1, seconds / 10)

    def over() -> bool:
        return time.perf_counter() > deadline or bool(stop and stop.is_set())

    while True:
        try:
            return Solution(*_search(Search(position, memory), threads, over), time.perf_counter() - began)
        except (MemoryError, RuntimeError) as error:
            lacks_memory = isinstance(error, MemoryError) or "start new thread" in str(error)
            if not lacks_memory or memory <= _LEAST_MEMORY:
                raise
            threads, memory = (threads // 2, memory) if threads > 1 else (1, memory // 4)


def _search(search: Search, threads: int, over: Callable[[], bool]) -> tuple[Verdict, tuple[Move, ...]]:
    if sys.platform == "emscripten":
        return _search_in_turn(search, over)
    # Kernels hear neither the clock nor Ctrl-C, so they run on other threads, which this one halts.
    with ThreadPoolExecutor(threads, "solver") as pool:
        if outcome := _race(search, pool, threads, over):
            return outcome.verdict, _winning_moves(search, outcome, pool, over)
    return Verdict.UNKNOWN, ()


def _search_in_turn(search: Search, over: Callable[[], bool]) -> tuple[Verdict, tuple[Move, ...]]:
    """A browser has no threads, so there a search can end only between attempts."""
    for attempt in takewhile(lambda _: not over(), search.attempts()):
        if (outcome := search.run(attempt)).verdict != Verdict.UNKNOWN:
            return outcome.verdict, search.winning_moves(outcome)
    return Verdict.UNKNOWN, ()


def _race(search: Search, pool: Executor, threads: int, over: Callable[[], bool]) -> Outcome | None:
    """Keep every thread busy with an attempt, until one has a verdict or the time is over."""
    attempts, halt = search.attempts(), stop_flag()
    running: set[Future[Outcome]] = set()
    try:
        while running or not halt[0]:
            while len(running) < threads and not halt[0]:
                running.add(pool.submit(search.run, next(attempts), stop=halt))
            done, running = wait(running, _POLL_SECONDS, FIRST_COMPLETED)
            for future in done:
                if future.result().verdict != Verdict.UNKNOWN:
                    return future.result()
            halt[0] |= over()
        return None
    finally:
        halt[0] = 1


def _winning_moves(
    search: Search, outcome: Outcome, pool: Executor, over: Callable[[], bool]
) -> tuple[Move, ...]:
    halt = stop_flag()
    try:
        future = pool.submit(search.winning_moves, outcome, stop=halt)
        while not wait([future], _POLL_SECONDS).done:
            halt[0] |= over()
        return future.result()
    finally:
        halt[0] = 1
