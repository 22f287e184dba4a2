"""Finding the move at which a game slipped away."""

import threading
import time

from eightsuits.formats.records import Record
from eightsuits.rules import Move
from eightsuits.solver.answers import Review, Verdict
from eightsuits.solver.solving import check_seconds, solve, warm_up


def review(
    record: Record, seconds: float = 10, *, threads: int | None = None, stop: threading.Event | None = None
) -> Review:
    """The last position of the record from which a win can be found in the time.

    Every position before a winnable one is winnable, and every one after a lost one is lost, so this is
    a bisection. From a position that stays unknown it looks later, where fewer lines are left; then
    earlier; and then again with more time.
    """
    check_seconds(seconds)
    warm_up()
    deadline = time.perf_counter() + seconds
    won, lost = -1, len(record.moves) + 1
    win: tuple[Move, ...] = ()
    known, each = record.start, min(seconds / 20, 0.05)

    def time_left() -> float:
        return 0 if stop and stop.is_set() else deadline - time.perf_counter()

    while won + 1 < lost and time_left() > 0:
        unknown: set[int] = set()
        for look_later in (True, False):
            low, high = won, lost
            while low + 1 < high and (left := time_left()) > 0:
                probe = len(record.moves) if high > len(record.moves) else (low + high) // 2
                if probe not in unknown:
                    position = known.play_all(record.moves[max(won, 0) : probe])
                    answer = solve(position, min(each, left), threads=threads, stop=stop)
                    if answer.verdict == Verdict.WINNABLE:
                        won, win, known = probe, answer.moves, position
                    elif answer.verdict == Verdict.UNWINNABLE:
                        lost = probe
                    else:
                        unknown.add(probe)
                later = probe == won or (probe in unknown and look_later and probe < len(record.moves))
                low, high = (probe, high) if later else (low, probe)
        each *= 3
    return Review(won if won >= 0 else None, win, won + 1 == lost <= len(record.moves))
