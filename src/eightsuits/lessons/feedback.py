"""How a lesson is going, and what to try next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from eightsuits.lessons.attempts import Attempt
from eightsuits.lessons.lesson import Lesson
from eightsuits.lessons.solutions import find_way
from eightsuits.rules import Move

# Moves that a search may try. Progress is judged after every move, and a dead end has few moves to try.
_PROGRESS_TRIES = 40
_HINT_TRIES = 1500


class Progress(NamedTuple):
    """`task` counts from 1. `text` is the task, what went wrong, or what was learned."""

    status: Literal["going", "missed", "done"]
    task: int
    tasks: int
    text: str


def progress(lesson: Lesson, moves: Sequence[Move]) -> Progress:
    """Judge the moves that stand, which must be legal from the lesson's start."""
    attempt, tasks = Attempt.of(lesson, moves), len(lesson.tasks)
    if attempt.done:
        return Progress("done", tasks, tasks, lesson.learned)
    if attempt.fault or find_way(attempt, _PROGRESS_TRIES).stuck:
        return Progress("missed", attempt.met + 1, tasks, attempt.fault or lesson.stuck)
    return Progress("going", attempt.met + 1, tasks, lesson.tasks[attempt.met].text)


def hint(lesson: Lesson, moves: Sequence[Move]) -> tuple[str, tuple[Move, ...]]:
    """A sentence, and the moves that finish the present task if a short search finds them."""
    attempt = Attempt.of(lesson, moves)
    if attempt.over:
        return attempt.fault or lesson.learned, ()
    way = find_way(attempt, _HINT_TRIES)
    if way.stuck:
        return lesson.stuck, ()
    after, count = attempt, 0
    while count < len(way.moves) and after.met == attempt.met:
        after, count = after.play(way.moves[count]), count + 1
    return lesson.tasks[attempt.met].hint, way.moves[:count]
