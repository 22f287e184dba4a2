"""A lesson, as its file gives it."""

import tomllib
from typing import TypeVar

import msgspec

from eightsuits.formats.readers import read_record
from eightsuits.language import msg
from eightsuits.lessons.conditions import Condition
from eightsuits.rules import Move, Position

# The keys, at any depth of a file, whose values a player reads.
WORDS = ("title", "summary", "learned", "text", "hints")
_Part = TypeVar("_Part", bound=msgspec.Struct)


class Task(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`hints` has the reason for each of its moves in the lesson's solution."""

    text: str
    hints: tuple[str, ...]
    goal: Condition


class Mistake(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A tempting wrong way. It counts `during` those tasks, and the moves in `example` make it."""

    when: Condition
    during: tuple[int, ...]
    example: str
    text: str


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`solution` does every task."""

    id: str
    title: str
    summary: str
    start: Position
    solution: tuple[Move, ...]
    tasks: tuple[Task, ...]
    mistakes: tuple[Mistake, ...]
    learned: str


def read_lesson(name: str, text: str) -> Lesson:
    fields = tomllib.loads(text)
    record = read_record(fields.pop("record"))
    tasks = msgspec.convert(fields.pop("tasks"), tuple[Task, ...])
    mistakes = msgspec.convert(fields.pop("mistakes"), tuple[Mistake, ...])
    lesson = Lesson(
        id=name,
        start=record.start,
        solution=record.moves,
        tasks=tuple(map(_worded, tasks)),
        mistakes=tuple(map(_worded, mistakes)),
        **fields,
    )
    return _worded(lesson)


def _worded(part: _Part) -> _Part:
    """msgspec takes only plain strings, so the words become messages once they have been checked."""
    words = {name: getattr(part, name) for name in WORDS if hasattr(part, name)}
    messages = {name: msg(it) if isinstance(it, str) else tuple(map(msg, it)) for name, it in words.items()}
    return msgspec.structs.replace(part, **messages)
