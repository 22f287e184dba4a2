"""A row of keys, each of which can also be clicked."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.widget import Widget

_NAMES = {
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "question_mark": "?",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
}
# These only turn a page, so every click on them counts, however fast.
TURNING = ("left", "right", "left_square_bracket", "right_square_bracket")


class Key(NamedTuple):
    key: str
    label: str


def key_name(key: str) -> str:
    return _NAMES.get(key, key.capitalize() if len(key) > 1 else key)


class Keys(Widget):
    """Lines break only between keys."""

    DEFAULT_CSS = "Keys { height: auto; }"

    def __init__(self, *keys: Key) -> None:
        super().__init__()
        self._keys = list(keys)

    def show(self, keys: Iterable[Key]) -> None:
        if (wanted := list(keys)) != self._keys:
            self._keys = wanted
            self.refresh(layout=True)

    def _lines(self, width: int) -> list[Text]:
        lines: list[Text] = []
        for key, label in self._keys:
            text = Text.assemble((f"[{key_name(key)}]", "bold #ffe680"), f" {label}")
            text.stylize(Style(meta={"key": key}))
            if lines and len(lines[-1]) + 2 + len(text) <= width:
                lines[-1] = Text.assemble(lines[-1], "  ", text)
            else:
                lines.append(text)
        return lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Text:
        return Text("\n").join(self._lines(self.size.width))

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (key := event.style.meta.get("key")):
            self.app.simulate_key(key)
