"""Short lessons, each a file in data/. How a lesson is going follows from its moves alone."""

from eightsuits.lessons.course import LESSONS
from eightsuits.lessons.feedback import Progress, hint, next_step, progress
from eightsuits.lessons.lesson import Lesson

__all__ = ["LESSONS", "Lesson", "Progress", "hint", "next_step", "progress"]
