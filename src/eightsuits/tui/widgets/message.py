"""What is said under the cards, with the keys that answer it."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widget import Widget

from eightsuits.language import msg
from eightsuits.tui.widgets.keys import Key, Keys
from eightsuits.tui.widgets.words import Words


class Message(Widget):
    """It grows with its words, and scrolls only past half of the screen."""

    DEFAULT_CSS = """
    Message { height: auto; min-height: 2; }
    Message VerticalScroll { height: auto; max-height: 50vh; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._words, self._keys = Words(), Keys()
        self._scroller = VerticalScroll(self._words, can_focus=False)
        self._answers: list[Key] = []
        self._read_on = ""

    def compose(self) -> ComposeResult:
        yield from (self._scroller, self._keys)

    def on_mount(self) -> None:
        self.watch(self._scroller, "show_vertical_scrollbar", self._show_keys)

    def show(self, paragraphs: Iterable[str], keys: Iterable[Key] = (), read_on: str = "") -> None:
        """`read_on` is the screen's key for scrolling, which is offered if the text is too long."""
        if self._words.show(*paragraphs):
            self._scroller.scroll_y = 0
        self._answers, self._read_on = list(keys), read_on
        self._show_keys()

    def _show_keys(self) -> None:
        is_cut = bool(self._read_on) and self._scroller.show_vertical_scrollbar
        self._keys.show([*self._answers, *[Key(self._read_on, msg("Read on"))] * is_cut])

    def read_on(self, lines: int) -> None:
        self._scroller.scroll_relative(y=lines, animate=False)
