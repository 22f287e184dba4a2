"""The settings that mean something in a terminal."""

from typing import ClassVar

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType

from eightsuits.rules import EightsuitsError
from eightsuits.table.messages import requests as r
from eightsuits.table.messages.answers import Setting
from eightsuits.tui.connection import Connection
from eightsuits.tui.panels.panel import Panel
from eightsuits.tui.widgets.keys import Key
from eightsuits.tui.widgets.options import Options
from eightsuits.words import terminal as words

_SHOWN = (
    *("felt", "theme", "speed", "four_colours", "dim_stuck", "show_joins", "show_score", "show_clock"),
    *("left_handed", "outlook", "outlook_always", "meter", "strict"),
)


def _reworded(setting: Setting) -> Setting:
    label, note = words.SETTINGS.get(setting.name, (setting.label, setting.note))
    return replace(setting, label=label, note=note)


def _values(setting: Setting) -> dict[str | bool, str]:
    values: list[tuple[str | bool, str]] = [*setting.values.items()]
    return dict(values or [(False, "Off"), (True, "On")])


class _Settings(Options):
    """It remembers how far along its line the player clicked."""

    clicked_at: int | None = None

    def on_click(self, event: events.Click) -> None:
        self.clicked_at = event.x - len("> ")


class SettingsPanel(Panel[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("right,space", "turn(1)"), ("left", "turn(-1)")]

    def __init__(self, connection: Connection, settings: list[Setting]) -> None:
        super().__init__("Settings, shared with the browser", Key("enter", "Change"))
        self._connection = connection
        self._settings = [_reworded(setting) for setting in settings if setting.name in _SHOWN]
        self._label_width = max(len(setting.label) for setting in self._settings) + 2
        self._options = _Settings(self._lines())

    def body(self) -> ComposeResult:
        yield self._options

    def _value(self, setting: Setting) -> str | bool:
        value: str | bool = getattr(self._connection.state.settings, setting.name)
        return value

    def _lines(self) -> list[str]:
        return [
            setting.label.ljust(self._label_width)
            + "".join(
                f"[{label}]" if value == self._value(setting) else f" {label} "
                for value, label in _values(setting).items()
            )
            for setting in self._settings
        ]

    def on_option_list_option_highlighted(self, event: Options.OptionHighlighted) -> None:
        self.note.update(self._settings[event.option_index].note)

    async def on_option_list_option_selected(self, event: Options.OptionSelected) -> None:
        """A click on a value chooses it. Enter, or a click elsewhere on the line, takes the next."""
        setting, start = self._settings[event.option_index], self._label_width
        x, self._options.clicked_at = self._options.clicked_at, None
        for value, label in _values(setting).items():
            if x in range(start, start := start + len(label) + 2):
                await self._change(setting, value)
                return
        await self._turn(setting, 1)

    async def action_turn(self, by: int) -> None:
        await self._turn(self._settings[self._options.highlighted or 0], by)

    async def _turn(self, setting: Setting, by: int) -> None:
        values = list(_values(setting))
        await self._change(setting, values[(values.index(self._value(setting)) + by) % len(values)])

    async def _change(self, setting: Setting, value: str | bool) -> None:
        try:
            await self._connection.ask(r.ChangeSettings({setting.name: value}))
        except EightsuitsError as error:
            self.note.update(str(error))
        else:
            self._options.show(self._lines(), self._options.highlighted)
