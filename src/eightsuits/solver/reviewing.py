"""Finding the move at which a game slipped away."""

import threading
import time

from eightsuits.rules import Record
from eightsuits.solver.answers import Review, Solution
from eightsuits.solver.solving import check_seconds, solve, warm_up


def review(
    record: Record, seconds: float = 10, *, threads: int | None = None, stop: threading.Event | None = None
) -> Review:
    """The last position of the record from which a win can be found in the time.

    Every position before a winnable one is winnable, and every one after a lost one is lost, so this is
    a bisection. A position that stays unknown is passed over, then tried again with more time.
    """
    check_seconds(seconds)
    warm_up()
    deadline = time.perf_counter() + seconds
    won, lost = -1, len(record.moves) + 1
    win = Solution("unknown", (), 0)
    known, each = record.start, min(seconds / 20, 0.1)
    while won + 1 < lost and (left := deadline - time.perf_counter()) > 0 and not (stop and stop.is_set()):
        doubt = lost
        while won + 1 < doubt and left > 0:
            probe = len(record.moves) if doubt > len(record.moves) else (won + doubt) // 2
            position = known.play_all(record.moves[max(won, 0) : probe])
            answer = solve(position, min(each, left), threads=threads, stop=stop)
            if answer.verdict == "winnable":
                won, win, known = probe, answer, position
            else:
                doubt = probe
                lost = probe if answer.verdict == "unwinnable" else lost
            left = deadline - time.perf_counter()
        each *= 3
    return Review(won if won >= 0 else None, win.moves, won + 1 == lost <= len(record.moves))
