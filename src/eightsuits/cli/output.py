"""Output for a person, or JSON for a program."""

import json
import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from eightsuits.rules import Move

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table


def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    # Markup is off, so that text from a user stays text.
    plain = bool(os.environ.get("NO_COLOR"))
    made = Console(
        stderr=stderr, markup=False, highlight=False, emoji=False, color_system=None if plain else "auto"
    )
    if not made.is_terminal:
        made.width = 120
    return made


def print_json(**fields: object) -> None:
    print(json.dumps(fields))


def print_table(headings: Iterable[str], rows: Iterable[Iterable[object]], left: int = 1) -> None:
    """The first `left` columns are text, and the rest are numbers."""
    table = plain_table()
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="left" if index < left else "right")
    for row in rows:
        table.add_row(*("-" if cell is None else str(cell) for cell in row))
    console().print(table)


def plain_table() -> "Table":
    from rich.table import Table

    return Table(box=None, pad_edge=False, header_style="bold")


def spelled(moves: Iterable[Move]) -> list[str]:
    return [str(move) for move in moves]


def busy(message: str) -> AbstractContextManager[object]:
    """A spinner on standard error, when a person is watching it."""
    return console(stderr=True).status(message) if os.isatty(2) else nullcontext()


def warm_up(part: str) -> None:
    from importlib import import_module

    with busy(f"Getting the {part} ready. The first time, that takes some seconds."):
        import_module(f"eightsuits.{part}").warm_up()
