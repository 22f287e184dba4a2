"""Finding the move at which a game slipped away."""

import threading
import time
from collections.abc import Callable

from eightsuits.formats.records import Record
from eightsuits.rules import Move, Position
from eightsuits.rules.branches import shared_moves
from eightsuits.solver.answers import BoundedSolution, Review, Solution, Verdict, check_known
from eightsuits.solver.attempts import Search
from eightsuits.solver.timed_search import check_seconds, solve, warm_up

_NODES = 1_700_000
_FIRST_SHARE = 20  # the first searches each get this fraction of the whole
_LEAST_CHARGE = 500  # nodes, so that searches that end at once still use the budget up

# Searches a position for so many times as long as at first. None says that the budget is spent.
_Probe = Callable[[Position, int], Solution | BoundedSolution | None]


def review(
    record: Record, seconds: float = 10, *, threads: int | None = None, stop: threading.Event | None = None
) -> Review:
    """The last position of the record from which a win can be found in the time."""
    check_seconds(seconds)
    warm_up()
    deadline, each = time.perf_counter() + seconds, min(seconds / _FIRST_SHARE, 0.05)

    def probe(position: Position, times: int) -> Solution | None:
        if (left := deadline - time.perf_counter()) <= 0 or (stop and stop.is_set()):
            return None
        return solve(position, min(each * times, left), threads=threads, stop=stop)

    return _bisect(record, probe)


def review_within(record: Record, *, stop: threading.Event | None = None) -> Review:
    """Like `review`, but with a fixed amount of search, so that a record always gets the same answer."""
    return last_winnable_within(record, _NODES, stop)


def last_winnable_within(record: Record, nodes: int, stop: threading.Event | None = None) -> Review:
    left, each = nodes, max(nodes // _FIRST_SHARE, 1)

    def probe(position: Position, times: int) -> BoundedSolution | None:
        nonlocal left
        if left <= 0 or (stop and stop.is_set()):
            return None
        answer = _search(position, min(each * times, left))
        left -= max(answer.nodes, _LEAST_CHARGE)
        return answer

    return _bisect(record, probe)


def _search(position: Position, nodes: int) -> BoundedSolution:
    """As `solve_within`, but a proof's nodes are charged by the time that they take beside a beam's."""
    search, spent = Search(position), 0
    for attempt in search.attempts():
        price = len(position.columns) // 2 if attempt.proof else 1
        if (affordable := (nodes - spent) // price) < 2:
            break
        outcome = search.run(attempt, affordable)
        spent += outcome.nodes * price
        if outcome.verdict != Verdict.UNKNOWN:
            return BoundedSolution(outcome.verdict, search.winning_moves(outcome, nodes), spent)
    return BoundedSolution(Verdict.UNKNOWN, (), nodes)


def _bisect(record: Record, probe: _Probe) -> Review:
    """Every position before a winnable one is winnable, and every one after a lost one is lost.

    From a position that stays unknown it looks later, where fewer lines are left; then earlier; and then
    again with longer searches.
    """
    check_known(record.start)
    moves, known, times = record.moves, record.start, 1
    won, lost = -1, len(moves) + 1
    win: tuple[Move, ...] = ()

    def found() -> Review:
        return Review(won if won >= 0 else None, win, won + 1 == lost <= len(moves))

    while won + 1 < lost:
        unknown: set[int] = set()
        for look_later in (True, False):
            low, high = won, lost
            while low + 1 < high:
                at = len(moves) if high > len(moves) else (low + high) // 2
                if at not in unknown:
                    position = known.play_all(moves[max(won, 0) : at])
                    if (answer := probe(position, times)) is None:
                        return found()
                    if answer.verdict == Verdict.WINNABLE:
                        # While the player kept to this line, the game could still be won.
                        shared = shared_moves(answer.moves, moves[at:])
                        won, win = at + shared, answer.moves[shared:]
                        known = position.play_all(answer.moves[:shared])
                    elif answer.verdict == Verdict.UNWINNABLE:
                        lost = at
                    else:
                        unknown.add(at)
                later = at <= won or (at in unknown and look_later and at < len(moves))
                low, high = (max(at, won), high) if later else (low, at)
        times *= 3
    return found()
