"""Drawing the columns in character cells, and telling which card a cell belongs to."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from eightsuits.rules import Move
from eightsuits.rules.cards import ABOVE, Card, label, rank_label
from eightsuits.table.answers import Column, Frame

KEYS = "1234567890-=\\"
_INK = {"S": "black", "C": "black", "H": "red3", "D": "red3"}
_FOUR_INKS = _INK | {"C": "dark_green", "D": "blue3"}


class Row(NamedTuple):
    """`cards` counts from the open end to this row's first card. `card` gives the row its colour."""

    text: str
    cards: int
    card: Card | None = None


def rows_of(column: Column, room: int, ascii_only: bool) -> list[Row]:
    """A column that does not fit folds its face-down cards, then its runs, then its buried end."""
    down, up = column.down, column.up

    def name(card: Card) -> str:
        return rank_label(card) + card[1].lower() if ascii_only else label(card)

    hidden = [Row("###" if ascii_only else "▒▒▒", len(up) + down - index) for index in range(down)]
    if down + len(up) > room and down:
        hidden = [Row(f"#{down}", len(up) + down)]
    starts = [index for index, card in enumerate(up) if not index or ABOVE.get(card) != up[index - 1]]
    over, rows = len(hidden) + len(up) - room, hidden
    for first, end in zip(starts, [*starts[1:], len(up)], strict=False):
        last = min(first + max(over, 0), end - 1) if end == len(up) or over <= 0 else end - 1
        # The open card keeps its own row.
        last -= last == len(up) - 1 and last > first
        over -= last - first
        text = name(up[first]) if last == first else f"{up[first][0]}-{up[last][0]}{name(up[last])[-1]}"
        rows.append(Row(text, len(up) - first, up[first]))
        rows += [Row(name(up[index]), len(up) - index, up[index]) for index in range(last + 1, end)]
    if len(rows) > room:
        shown = rows[len(rows) - room + 1 :]
        rows = [Row(f"+{down + len(up) - (shown[0].cards if shown else 0)}", down + len(up)), *shown]
    return rows


class Hand(NamedTuple):
    """Without `exact`, the player has not chosen how many cards, and as many go as fit."""

    source: int
    cards: int
    exact: bool


class Columns(Widget):
    """Brackets mark the cards in hand and arrows a hint, so that nothing depends on colour."""

    @dataclass
    class Pointed(Message):
        """The mouse went down on some cards, and came up over `target`."""

        source: int
        cards: int
        target: int

    def __init__(self, frame: Frame, ascii_only: bool) -> None:
        super().__init__()
        self.frame, self.ascii_only = frame, ascii_only
        self.four_colours = False
        self.cursor = 0
        self.lifted: Hand | None = None
        self.hinted: Move | None = None
        self._pressed: tuple[int, int] | None = None

    def show(self, frame: Frame) -> None:
        self.frame, self.cursor = frame, min(self.cursor, len(frame.columns) - 1)
        self.lifted = self.hinted = None

    def in_hand(self) -> Hand:
        """The lifted cards, or else the run at the cursor."""
        return self.lifted or Hand(self.cursor, self.frame.columns[self.cursor].run, False)

    def lift(self, source: int, cards: int, exact: bool) -> None:
        self.lifted = Hand(source, cards, exact) if cards else None
        self.refresh()

    @property
    def pitch(self) -> int:
        return max(min(self.size.width // len(self.frame.columns), 10), 6)

    def rows(self, column: int) -> list[Row]:
        return rows_of(self.frame.columns[column], max(self.size.height - 1, 2), self.ascii_only)

    def render(self) -> Text:
        lines = [Text(no_wrap=True) for _ in range(max(self.size.height, 3))]
        for column in range(len(self.frame.columns)):
            key = KEYS[column] if column > 8 else ""
            heading = f"{column + 1}:{key}" if key else str(column + 1)
            heading = f"<{heading}>" if column == self.cursor else heading
            cells = [Text(heading, "bold" if column == self.cursor else "")]
            rows = self.rows(column)
            cells += [self._cell(column, row, row is rows[-1]) for row in rows] or [
                self._cell(column, Row("__", 0), True)
            ]
            for index, line in enumerate(lines):
                cell = cells[index] if index < len(cells) else Text()
                cell.align("center", self.pitch)
                line.append(cell)
        return Text("\n").join(lines)

    def _cell(self, column: int, row: Row, last: bool) -> Text:
        left = right = " "
        if self.lifted and self.lifted.source == column and 0 < row.cards <= self.lifted.cards:
            left, right = "[]"
        elif self.hinted and self.hinted.source == column and 0 < row.cards <= self.hinted.cards:
            left, right = "><"
        elif self.hinted and self.hinted.target == column and last:
            left = right = "*"
        free = row.cards <= self.frame.columns[column].run
        ink = (_FOUR_INKS if self.four_colours else _INK)[row.card[1]] if row.card else ""
        style = f"bold {ink} on {'bright_white' if free else 'grey78'}" if ink else "sky_blue2"
        return Text.assemble(
            (left, "bold yellow1"),
            (row.text.center(4 if self.pitch < 8 else 5), style),
            (right, "bold yellow1"),
        )

    def _column_at(self, x: int) -> int:
        return max(min(x // self.pitch, len(self.frame.columns) - 1), 0)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        column = self._column_at(event.x)
        rows = self.rows(column)
        self._pressed = (
            (column, rows[event.y - 1].cards if 0 < event.y <= len(rows) else 0)
            if event.button == 1
            else None
        )

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._pressed:
            self.post_message(self.Pointed(*self._pressed, self._column_at(event.x)))
        self._pressed = None
