"""Everything that can be done, with its key."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal

from eightsuits.table.messages.state import State
from eightsuits.tui.panels.panel import Panel
from eightsuits.tui.widgets.keys import Key, key_name
from eightsuits.tui.widgets.options import Options

# A key, its label and whether it can be used now. One with no key is a heading.
_Entry = tuple[str, str, bool]


def _entries(state: State) -> tuple[list[_Entry], list[_Entry]]:
    left = [
        ("", "GAMES", False),
        ("n", "New game", True),
        ("a", "Today's deal", True),
        ("A", "Daily calendar", True),
        ("c", "Continue another game", True),
        ("G", "Past games", True),
        ("O", "Open a saved game", True),
        ("", "", False),
        ("", "THIS GAME", False),
        ("Z", "Pause", True),
        ("W", "Save or share", True),
        ("r", "Redo", state.can_redo),
        ("R", "Restart", state.can_undo),
        ("N", "New deal of this game", True),
        ("b", state.take_back_label, state.can_take_back),
        ("e", "Finish", state.can_finish),
        ("v", "View a column in full", True),
        *[("C", "Correct a card", True)] * bool(state.along),
        ("B", "Back to my game", bool(state.exercise)),
    ]
    right = [
        ("", "HELP", False),
        ("?", "Keys and rules", True),
        ("L", "Lessons", True),
        ("h", "Coach hint", state.can_hint),
        ("s", "Solver hint", state.can_hint),
        ("m", "What about my move?", state.can_weigh),
        ("l", "Review this game", state.can_review),
        ("w", "Watch the coach", state.can_hint),
        ("x", "Show me the win", state.can_hint),
        ("g", "Last winnable point", state.can_undo),
        ("", "", False),
        ("", "YOU", False),
        ("t", "Statistics", True),
        ("S", "Settings", True),
        ("q", "Quit", True),
    ]
    return left, right


def _name(key: str, label: str, able: bool) -> str:
    if not key:
        return label
    return f"[{key_name(key)}] {label}" if able else f"    ({label})"


class Menu(Panel[str]):
    """It closes with the key that was chosen. What can't be done just now is in brackets."""

    DEFAULT_CSS = "Menu Options { width: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [("tab,M", "close"), ("left,right", "app.focus_next")]

    def __init__(self, state: State) -> None:
        super().__init__("Menu", Key("enter", "Choose"), Key("right", "Other side"))
        self._sides: dict[Options, list[_Entry]] = {}
        for entries in _entries(state):
            unable = [index for index, (_, _, able) in enumerate(entries) if not able]
            chosen = None if self._sides else 1
            self._sides[Options([_name(*entry) for entry in entries], chosen, unable)] = entries
        for key, _, able in (entry for entries in self._sides.values() for entry in entries):
            if able:
                name = "question_mark" if key == "?" else key
                self._bindings.key_to_bindings.pop(name, None)
                self._bindings.bind(name, f"choose({key!r})")

    def body(self) -> ComposeResult:
        yield Horizontal(*self._sides)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for side in self._sides:
            side.highlighted = side.highlighted or 1 if side is event.widget else None

    def on_option_list_option_selected(self, event: Options.OptionSelected) -> None:
        assert isinstance(event.option_list, Options)
        self.action_choose(self._sides[event.option_list][event.option_index][0])

    def action_choose(self, key: str) -> None:
        self.close("question_mark" if key == "?" else key)
