"""What is said under the cards, with the keys that answer it."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from eightsuits.tui.widgets.keys import Key, Keys


class Message(Widget):
    DEFAULT_CSS = """
    Message { height: auto; min-height: 2; }
    Message VerticalScroll { height: auto; max-height: 8; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._text, self._keys = Static(markup=False), Keys()
        self.scroller = VerticalScroll(self._text, can_focus=False)

    def compose(self) -> ComposeResult:
        yield from (self.scroller, self._keys)

    def show(self, text: str, keys: Iterable[Key] = ()) -> None:
        if text != self._text.content:
            self._text.update(text)
            self.scroller.scroll_y = 0
        self._keys.show(keys)
