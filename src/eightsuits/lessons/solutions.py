"""Looking for a way from an attempt to the end of its lesson."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from eightsuits.lessons.attempts import Attempt
from eightsuits.rules import DEAL, Move

TRIES = 1500


class Way(NamedTuple):
    """With no `moves`, either there is no way (`stuck`) or the search gave up."""

    moves: tuple[Move, ...] = ()
    stuck: bool = False


@lru_cache(maxsize=256)
def find_way(attempt: Attempt, tries: int = TRIES) -> Way:
    """The fewest moves after which a tail of the lesson's solution finishes it, and the shortest such tail.

    Making the first move shortens one or the other, so hints can't circle. No move makes a new mistake.
    """
    if attempt.deals_left < 0:
        return Way(stuck=True)
    if tail := _working_tail(attempt):
        return Way(tail)
    queue: deque[tuple[Attempt, tuple[Move, ...]]] = deque([(attempt, ())])
    seen = {(attempt.position.columns, attempt.met)}
    while queue:
        before, moves = queue.popleft()
        for move in before.position.legal_moves():
            if (tries := tries - 1) < 0:
                return Way()
            if not (after := _sound(before, move)) or (key := (after.position.columns, after.met)) in seen:
                continue
            if after.done or (tail := _working_tail(after)):
                return Way((*moves, move, *tail))
            seen.add(key)
            queue.append((after, (*moves, move)))
    return Way(stuck=True)


def _sound(before: Attempt, move: Move) -> Attempt | None:
    if move == DEAL and before.deals_left < 1:
        return None
    after = before.play(move)
    return after if after.mistake in (None, before.mistake) else None


def _working_tail(attempt: Attempt) -> tuple[Move, ...]:
    solution, legal = attempt.lesson.solution, attempt.position.legal_moves()
    for first in reversed(range(len(solution))):
        at: Attempt | None = attempt
        for end, move in enumerate(solution[first:], first + 1):
            if not at or move not in (legal if at is attempt else at.position.legal_moves()):
                break
            if (at := _sound(at, move)) and at.done:
                return solution[first:end]
    return ()
