"""A player's way through a lesson, move by move."""

from collections.abc import Iterable
from typing import NamedTuple

from eightsuits.lessons.lesson import Lesson
from eightsuits.rules import DEAL, Move, Position
from eightsuits.words import lessons as words

MOST_MOVES = 40


class Attempt(NamedTuple):
    """`met` counts the tasks done, and `fault` says what went wrong. Once over, an attempt stays so."""

    lesson: Lesson
    position: Position
    made: int = 0
    met: int = 0
    fault: str = ""

    @classmethod
    def of(cls, lesson: Lesson, moves: Iterable[Move] = ()) -> "Attempt":
        return cls(lesson, lesson.start).play_all(moves)

    @property
    def done(self) -> bool:
        return self.met == len(self.lesson.tasks)

    @property
    def over(self) -> bool:
        return self.done or bool(self.fault)

    @property
    def may_deal(self) -> bool:
        return self.lesson.tasks[self.met].goal.deals > 0

    def play_all(self, moves: Iterable[Move]) -> "Attempt":
        attempt = self
        for move in moves:
            attempt = attempt.play(move)
        return attempt

    def play(self, move: Move) -> "Attempt":
        if self.over:
            return self
        lesson, position, made, met = self.lesson, self.position.play(move), self.made + 1, self.met
        for mistake in lesson.mistakes:
            if met + 1 in mistake.during and mistake.when.holds(lesson.start, position):
                return Attempt(lesson, position, made, met, mistake.text)
        if move == DEAL and not self.may_deal:
            return Attempt(lesson, position, made, met, words.DEALT)
        while met < len(lesson.tasks) and lesson.tasks[met].goal.holds(lesson.start, position):
            met += 1
        too_long = made >= MOST_MOVES and met < len(lesson.tasks)
        return Attempt(lesson, position, made, met, words.TOO_LONG if too_long else "")
