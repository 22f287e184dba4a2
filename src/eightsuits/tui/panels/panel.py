"""What all panels share, and the simplest of them."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from eightsuits.tui.widgets.keys import Key, Keys
from eightsuits.tui.widgets.options import Options

Result = TypeVar("Result")
BACK = Key("escape", "Back")


class Panel(ModalScreen[Result | None]):
    """A title, a body, a line for a note or a refusal, and keys. It closes with None if it is only left."""

    DEFAULT_CSS = """
    Panel { align: center middle; }
    Panel > #panel { max-width: 100; max-height: 46; }
    Panel #title { background: $felt-edge; text-style: bold; }
    Panel #body { height: 1fr; padding-top: 1; }
    Panel #note { color: #ffe680; }
    Panel > #panel > Keys { background: $felt-edge; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [("escape,q", "close")]

    def __init__(self, title: str, *keys: Key) -> None:
        super().__init__()
        self.heading = Static(title, id="title", markup=False)
        self.note, self.keys = Static(id="note", markup=False), Keys(*keys, BACK)

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        yield Vertical(self.heading, Vertical(*self.body(), id="body"), self.note, self.keys, id="panel")

    def close(self, result: Result | None = None) -> None:
        # A key that was typed ahead may ask a second time.
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close()


class Page(Panel[None]):
    """Something to read."""

    BINDINGS: ClassVar[list[BindingType]] = [("enter,question_mark", "close")]
    SCROLLING = (Key("pageup", "Scroll up"), Key("pagedown", "Scroll down"))

    def __init__(self, title: str, text: str | Text) -> None:
        super().__init__(title, *self.SCROLLING)
        self.text = Static(text, markup=False)

    def body(self) -> ComposeResult:
        yield VerticalScroll(self.text)


class Question(Panel[Result]):
    """Each answer is a key."""

    def __init__(self, title: str, text: str, answers: Mapping[Key, Result]) -> None:
        super().__init__(title)
        self._text, self._answers = text, answers
        for key, _ in answers:
            self._bindings.bind(key, f"answer({key!r})")

    def body(self) -> ComposeResult:
        yield Static(f"{self._text}\n", markup=False)
        yield Keys(*self._answers)

    def action_answer(self, pressed: str) -> None:
        self.close(next(answer for (key, _), answer in self._answers.items() if key == pressed))


class Choose(Panel[Result]):
    """A list whose every entry is an answer."""

    DEFAULT_CSS = "Choose Options { text-wrap: wrap; }"

    def __init__(self, title: str, verb: str, entries: list[tuple[str, Result]]) -> None:
        super().__init__(title, Key("enter", verb))
        self._entries = entries

    def body(self) -> ComposeResult:
        yield Options([name for name, _ in self._entries])

    def on_option_list_option_selected(self, event: Options.OptionSelected) -> None:
        self.close(self._entries[event.option_index][1])
