"""The statistics, as a table that fits 80 columns."""

from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from eightsuits.table.messages.answers import Statistics
from eightsuits.tui.panels.panel import BACK, Page
from eightsuits.tui.widgets.keys import Key
from eightsuits.words.numbers import several
from eightsuits.words.statistics import NO_GAMES


def _table(found: Statistics, by_level: bool) -> Text:
    """A game's name has a line to itself, since it would take a third of the width."""
    split = [heading.rpartition(" ") for heading in found.headings[2:]]
    headings = [["", *(words[line] for words in split)] for line in (0, 2)]
    games: dict[str, list[list[str]]] = {}
    for game in found.games:
        rows = games.setdefault(game.name, [])
        rows.append([f" {several(game.suits, 'suit')}", *game.cells[2:]])
        levels = (level for level in found.levels if (level.game, level.suits) == (game.game, game.suits))
        rows += [[f"  {level.level}", *level.cells[2:]] for level in levels if by_level]
    every_row = [*headings, *(row for rows in games.values() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*every_row, strict=True)]
    gap = " " * (2 if sum(widths) + 2 * (len(widths) - 1) < 80 else 1)

    def line(row: list[str]) -> str:
        return gap.join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])

    lines = [*(Text(line(row), "bold") for row in headings), Text("─" * len(line(headings[0])))]
    for name, rows in games.items():
        lines += [Text(name, "bold"), *(Text(line(row)) for row in rows)]
    return Text("\n").join([*lines, Text(f"\n{found.note}")])


class StatisticsPanel(Page):
    BINDINGS: ClassVar[list[BindingType]] = [("l", "split")]

    def __init__(self, found: Statistics) -> None:
        super().__init__("Statistics", NO_GAMES)
        self._found, self._by_level = found, False

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        if self._found.games:
            self.text.update(_table(self._found, self._by_level))
            split = Key("l", "Join the levels" if self._by_level else "Split by level")
            self.keys.show([split, *self.SCROLLING, BACK])

    def action_split(self) -> None:
        self._by_level = not self._by_level
        self._show()
