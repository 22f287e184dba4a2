"""Drawing the columns, and telling which card a cell belongs to."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from eightsuits.rules import FOUNDATION, Move
from eightsuits.rules.cards import Card, Cards
from eightsuits.store.player import Settings
from eightsuits.table.messages.answers import Frame
from eightsuits.tui.board import cards
from eightsuits.tui.board.folds import Row

COLUMN_KEYS = "1234567890-=\\"


class Hand(NamedTuple):
    """Without `exact`, the player has not chosen how many cards, and as many go as fit."""

    source: int
    cards: int
    exact: bool


class Columns(Widget):
    """Signs beside the cards mark the hand, a hint and the joins, so that nothing depends on colour.

    Joins are marked only for the cards in `goes_on`. Call `redraw` after changing what is shown.
    """

    DEFAULT_CSS = "Columns { height: 1fr; }"

    @dataclass
    class Pointed(Message):
        """The mouse went down on some cards, and came up over `target`: a column, or the foundations."""

        source: int
        cards: int
        target: int

    def __init__(self, frame: Frame, settings: Settings, has_cursor: bool) -> None:
        super().__init__()
        self.frame, self.settings, self.has_cursor = frame, settings, has_cursor
        self.cursor = 0
        self.lifted: Hand | None = None
        self.hinted: Move | None = None
        self.goes_on: dict[Card, Cards] = {}
        self._pressed: tuple[int, int] | None = None
        self._drawn: list[list[list[Segment]]] = []

    def redraw(self) -> None:
        self._drawn = []
        self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    def in_hand(self) -> Hand:
        """The lifted cards, or else the run at the cursor."""
        return self.lifted or Hand(self.cursor, self.frame.columns[self.cursor].run, False)

    def cards_in_hand(self) -> Cards:
        source, count, _ = self.in_hand()
        return self.frame.columns[source].up[-count:] if count else ()

    def joins(self) -> set[Card]:
        """The cards in other columns that the hand could go on."""
        if self.hinted or not (held := self.cards_in_hand()):
            return set()
        source = self.in_hand().source
        others = (column for index, column in enumerate(self.frame.columns) if index != source)
        return {card for column in others for card in column.up if card in self.goes_on.get(held[0], ())}

    @property
    def _card_size(self) -> cards.CardSize:
        return cards.card_size(self.app.size, len(self.frame.columns))

    @property
    def _margin(self) -> int:
        return max(self.size.width - self._card_size.pitch * len(self.frame.columns), 0) // 2

    def _lines(self, column: int) -> list[cards.Line]:
        return cards.lines_of(self.frame.columns[column], max(self.size.height - 1, 2), self._card_size)

    def render_line(self, y: int) -> Strip:
        if not self._drawn:
            joins = self.joins()
            self._drawn = [self._draw(column, joins) for column in range(len(self.frame.columns))]
        segments, blank = [Segment(" " * self._margin)], [Segment(" " * self._card_size.pitch)]
        for column in self._drawn:
            segments += column[y] if y < len(column) else blank
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def _draw(self, column: int, joins: set[Card]) -> list[list[Segment]]:
        pitch, width, _ = self._card_size
        before = " " * ((pitch - width - 2) // 2)
        after = " " * (pitch - width - 2 - len(before))

        def cell(text: str, style: str, marks: str = "  ") -> list[Segment]:
            mark = Style.parse(cards.MARK_STYLE)
            face = Segment(text.center(width), Style.parse(style))
            return [Segment(before + marks[0], mark), face, Segment(marks[1] + after, mark)]

        # Nobody could guess the keys of the columns after 10.
        name = f"{column + 1}:{COLUMN_KEYS[column]}" if column > 9 and self.has_cursor else str(column + 1)
        chosen = self.has_cursor and column == self.cursor
        heading = f"{before}{f'<{name}>' if chosen else name:^{width + 2}}{after}"
        drawn = [[Segment(heading, Style.parse(cards.MARK_STYLE if chosen else "none"))]]
        for text, row, named in self._lines(column):
            drawn.append(
                cell(text, self._style(column, row), self._marks(column, row, joins) if named else "  ")
            )
        return drawn

    def _style(self, column: int, row: Row) -> str:
        if not row.faces:
            return cards.BACK_STYLE if row.cards else cards.GAP_STYLE
        dim = self.settings.dim_stuck and row.cards > self.frame.columns[column].run
        return cards.face_style(row.faces[0], self.settings.four_colours, dim)

    def _marks(self, column: int, row: Row, joins: set[Card]) -> str:
        # A folded run is marked if any of its cards is.
        nearest = row.cards - max(len(row.faces) - 1, 0)
        if self.lifted and self.lifted.source == column and 0 < nearest <= self.lifted.cards:
            return "[]"
        if self.hinted and self.hinted.source == column and 0 < nearest <= self.hinted.cards:
            return "><"
        if self.hinted and self.hinted.target == column and row.cards <= 1:
            return "**"
        if column != self.in_hand().source and joins.intersection(row.faces):
            return "++" if row.faces[0][1] == self.cards_in_hand()[0][1] else "~~"
        return "  "

    def _column_at(self, x: int) -> int:
        return max(min((x - self._margin) // self._card_size.pitch, len(self.frame.columns) - 1), 0)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            lines = self._lines(column := self._column_at(event.x))
            in_margin = not self._margin <= event.x < self.size.width - self._margin
            on_card = 0 < event.y <= len(lines) and not in_margin
            self._pressed = (column, lines[event.y - 1].row.cards if on_card else 0)
            self.capture_mouse()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        if self._pressed and event.y < self.size.height:
            target = FOUNDATION if event.y < 0 else self._column_at(event.x)
            self.post_message(self.Pointed(*self._pressed, target))
        self._pressed = None
