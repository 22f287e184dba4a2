"""All the cards of one frame."""

from textual.app import ComposeResult
from textual.widget import Widget

from eightsuits.rules import Move
from eightsuits.store.player import Settings
from eightsuits.table.messages.answers import Frame
from eightsuits.tui.board.columns import Columns
from eightsuits.tui.board.piles import Piles


class Board(Widget):
    """The mouse is reported by `Columns.Pointed` and the messages of `Piles`, for a screen to act on."""

    DEFAULT_CSS = "Board { height: 1fr; }"

    def __init__(self, frame: Frame, settings: Settings, has_cursor: bool = True) -> None:
        super().__init__()
        self.piles, self.columns = Piles(frame, settings), Columns(frame, settings, has_cursor)

    def compose(self) -> ComposeResult:
        yield from (self.piles, self.columns)

    def show(self, frame: Frame, hinted: Move | None = None) -> None:
        """Any cards in hand are put back."""
        resized = len(frame.columns) != len(self.columns.frame.columns)
        self.piles.frame = self.columns.frame = frame
        self.piles.hinted = self.columns.hinted = hinted
        self.columns.cursor, self.columns.lifted = min(self.columns.cursor, len(frame.columns) - 1), None
        self.piles.refresh(layout=resized)
        self.columns.redraw()

    def use(self, settings: Settings) -> None:
        self.piles.settings = self.columns.settings = settings
        self.piles.refresh()
        self.columns.redraw()
