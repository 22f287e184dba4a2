"""Threads and a deadline, on top of the attempts in `attempts.py`."""

import threading
import time
from collections.abc import Callable
from functools import cache, partial

from eightsuits.kernels.compiler.decorators import Ints
from eightsuits.language import msg
from eightsuits.rules import EightsuitsError, Move, Position, deal
from eightsuits.solver import beam, prover
from eightsuits.solver.answers import Solution, Verdict
from eightsuits.solver.attempts import MEMORY, Attempt, Outcome, Search
from eightsuits.solver.budgets import UNLIMITED
from eightsuits.solver.cores import all_cores
from eightsuits.solver.cut_lines import shorten
from eightsuits.solver.packed import pack, pack_moves
from eightsuits.solver.short_wins import Shortcut, ShortWins
from eightsuits.solver.thread_race import Job, race
from eightsuits.solver.weights import FOLDER, named, weights_for

_LEAST_MEMORY = 8 << 20


def check_seconds(seconds: float) -> None:
    if not seconds > 0:
        raise EightsuitsError(msg("Seconds must be above 0, not {text}.", text=str(seconds)))


@cache
def warm_up() -> None:
    """Compile or load the kernels, and read the networks, so that no search's time goes on that."""
    position = deal("spiderette", 1)
    packed = pack(position)
    for path in FOLDER.glob("*.npz"):
        named(path.stem)
    beam.search(packed, 1, weights_for(position.variant))
    prover.prove(packed, 1)
    shorten(packed, pack_moves(position.legal_moves()[:1]))


def solve(
    position: Position,
    seconds: float = 10,
    *,
    threads: int | None = None,
    stop: threading.Event | None = None,
    shortest: bool = False,
) -> Solution:
    """Whether the position can be won, knowing every card. Setting `stop` ends the search early.

    With `shortest`, the time that is left after a win goes on looking for shorter ones.
    """
    check_seconds(seconds)
    if threads is not None and threads < 1:
        raise EightsuitsError(msg("Threads must be at least 1, not {text}.", text=threads))
    warm_up()
    # Threads beyond the cores would only take memory.
    began, threads, memory = time.perf_counter(), min(threads or all_cores(), all_cores()), MEMORY
    # The rest of the time is for winding down and the replay.
    deadline = began + seconds - min(0.1, seconds / 25)

    def over() -> bool:
        return time.perf_counter() > deadline or bool(stop and stop.is_set())

    while True:
        try:
            verdict, moves = _search(Search(position, memory), threads, over)
            if shortest and moves:
                moves = _shortest(ShortWins(position, moves, memory), threads, over)
            return Solution(verdict, moves, time.perf_counter() - began)
        except (MemoryError, RuntimeError) as error:
            lacks_memory = isinstance(error, MemoryError) or "start new thread" in str(error)
            if not lacks_memory or memory <= _LEAST_MEMORY:
                raise
            threads, memory = (threads // 2, memory) if threads > 1 else (1, memory // 4)


def _search(search: Search, threads: int, over: Callable[[], bool]) -> tuple[Verdict, tuple[Move, ...]]:
    def settle(attempt: Attempt, stop: Ints) -> Outcome | None:
        outcome = search.run(attempt, stop=stop)
        return None if outcome.verdict == Verdict.UNKNOWN else outcome

    outcome = race((Job(partial(settle, it), it.brief) for it in search.attempts(threads)), threads, over)
    if outcome is None or outcome.line is None:
        return outcome.verdict if outcome else Verdict.UNKNOWN, ()
    tidy = Job(partial(search.winning_moves, outcome, UNLIMITED), brief=not outcome.attempt.proof)
    return Verdict.WINNABLE, race(iter([tidy]), 1, over) or ()


def _shortest(wins: ShortWins, threads: int, over: Callable[[], bool]) -> tuple[Move, ...]:
    def run(attempt: Shortcut, stop: Ints) -> None:
        wins.run(attempt, stop=stop)

    race((Job(partial(run, it), it.brief) for it in wins.attempts()), threads, over)
    return wins.moves
