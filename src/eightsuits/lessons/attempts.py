"""A player's way through a lesson, move by move."""

from collections.abc import Iterable
from typing import NamedTuple

from eightsuits.lessons.conditions import deals_made
from eightsuits.lessons.lesson import Lesson, Mistake
from eightsuits.rules import Move, Position


class Attempt(NamedTuple):
    """`met` counts the tasks done. While a `mistake` shows on the table, no task is done."""

    lesson: Lesson
    position: Position
    met: int = 0
    mistake: Mistake | None = None

    @classmethod
    def of(cls, lesson: Lesson, moves: Iterable[Move] = ()) -> "Attempt":
        return cls(lesson, lesson.start).play_all(moves)

    @property
    def done(self) -> bool:
        return self.met == len(self.lesson.tasks)

    @property
    def deals_left(self) -> int:
        """How many more the tasks so far ask for. Below 0, the player has dealt too soon."""
        wanted = max(task.goal.deals for task in self.lesson.tasks[: self.met + 1])
        return wanted - deals_made(self.lesson.start, self.position)

    def play_all(self, moves: Iterable[Move]) -> "Attempt":
        attempt = self
        for move in moves:
            attempt = attempt.play(move)
        return attempt

    def play(self, move: Move) -> "Attempt":
        """Once done, an attempt stays so."""
        if self.done:
            return self
        lesson = self.lesson
        attempt = Attempt(lesson, self.position.play(move), self.met)
        while not attempt.done:
            if mistake := attempt._mistake():
                return attempt._replace(mistake=mistake)
            if attempt.deals_left < 0 or not lesson.tasks[attempt.met].goal.holds(
                lesson.start, attempt.position
            ):
                break
            attempt = attempt._replace(met=attempt.met + 1)
        return attempt

    def _mistake(self) -> Mistake | None:
        """A deal that came too soon changes every column, so only a mistake about deals can explain it."""
        dealt = self.deals_left < 0
        for mistake in self.lesson.mistakes:
            counts = self.met + 1 in mistake.during and (mistake.when.deals or not dealt)
            if counts and mistake.when.holds(self.lesson.start, self.position):
                return mistake
        return None
