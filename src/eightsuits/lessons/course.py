"""The lessons in teaching order. A file is read when its lesson is first asked for."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from eightsuits.lessons.lesson import Lesson, read_lesson

_ORDER = ("rules", "in-suit", "order", "empty-column", "tidying", "kings", "finishing", "freds-spider")


@cache
def _load(name: str) -> Lesson:
    return read_lesson(name, (Path(__file__).parent / "data" / f"{name}.toml").read_text(encoding="utf-8"))


class _Course(Mapping[str, Lesson]):
    def __getitem__(self, name: str) -> Lesson:
        if name not in _ORDER:
            raise KeyError(name)
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_ORDER)

    def __len__(self) -> int:
        return len(_ORDER)


LESSONS: Mapping[str, Lesson] = _Course()
