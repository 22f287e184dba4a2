"""Looking for a way from an attempt to the end of its lesson."""

from collections import deque
from typing import NamedTuple

from eightsuits.lessons.attempts import Attempt
from eightsuits.rules import DEAL, IllegalMove, Move


class Way(NamedTuple):
    """With no `moves`, either there is no way (`stuck`) or the search gave up."""

    moves: tuple[Move, ...] = ()
    stuck: bool = False


def find_way(attempt: Attempt, tries: int) -> Way:
    """The fewest moves after which a tail of the lesson's solution finishes it, and the shortest such tail.

    Making the first move shortens one or the other, so hints can't circle.
    """
    if tail := _working_tail(attempt):
        return Way(tail)
    queue: deque[tuple[Attempt, tuple[Move, ...]]] = deque([(attempt, ())])
    seen = {(attempt.position.columns, attempt.met)}
    while queue:
        before, moves = queue.popleft()
        for move in before.position.legal_moves():
            if move == DEAL and not before.may_deal:
                continue
            if (tries := tries - 1) < 0:
                return Way()
            after = before.play(move)
            if after.fault or (key := (after.position.columns, after.met)) in seen:
                continue
            if after.done or (tail := _working_tail(after)):
                return Way((*moves, move, *tail))
            seen.add(key)
            queue.append((after, (*moves, move)))
    return Way(stuck=True)


def _working_tail(attempt: Attempt) -> tuple[Move, ...]:
    solution, legal = attempt.lesson.solution, attempt.position.legal_moves()
    for first in reversed(range(len(solution))):
        if solution[first] in legal:
            try:
                after = attempt.play_all(solution[first:])
            except IllegalMove:
                continue
            if after.done:
                return solution[first : first + after.made - attempt.made]
    return ()
