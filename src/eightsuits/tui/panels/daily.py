"""The calendar of daily deals, with par, the streak and a result to pass on."""

from datetime import date, timedelta
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from eightsuits.rules import EightsuitsError
from eightsuits.table.messages import requests as r
from eightsuits.table.messages.answers import Calendar
from eightsuits.tui.connection import Connection
from eightsuits.tui.panels.panel import BACK, Panel
from eightsuits.tui.widgets.keys import Key, Keys
from eightsuits.tui.widgets.month import Month
from eightsuits.words import terminal as words
from eightsuits.words.numbers import several

_SUITS = (1, 2, 4)
_DAYS = {"left": -1, "right": 1, "up": -7, "down": 7}


class DailyPanel(Panel[r.Change]):
    DEFAULT_CSS = """
    DailyPanel Horizontal { margin-top: 1; }
    DailyPanel #card { width: 1fr; padding-left: 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *((key, f"move({days})") for key, days in _DAYS.items()),
        *((str(suits), f"suits({suits})") for suits in _SUITS),
        ("pageup", "turn(False)"),
        ("pagedown", "turn(True)"),
        ("enter", "play"),
        ("c", "copy"),
    ]

    def __init__(self, connection: Connection, calendar: Calendar) -> None:
        super().__init__("Daily deal")
        state, self._today = connection.state, date.today()
        self._connection, self._suits, self._result = connection, state.suits, ""
        # A daily deal that has just ended may be another day's.
        self._card_day = (state.status != "playing" and state.daily) or self._today.isoformat()
        self._month, self._card = Month(calendar, self._today), Static(id="card", markup=False)
        self._suit_keys = Keys()

    def body(self) -> ComposeResult:
        yield Static(f"{words.DAILY} Arrows choose a day.\n")
        yield from (self._suit_keys, Horizontal(self._month, self._card))

    def on_mount(self) -> None:
        self.action_suits(self._suits)

    def _show_keys(self) -> None:
        day = self._month.day
        play = "Play today" if day == self._today else f"Play {day.day} {day:%b}"
        turns = (Key("pageup", "Earlier"), Key("pagedown", "Later"))
        self.keys.show([Key("enter", play), *turns, *[Key("c", "Copy result")] * bool(self._result), BACK])
        self._suit_keys.show(
            Key(str(suits), several(suits, "suit") + " (chosen)" * (suits == self._suits)) for suits in _SUITS
        )

    @work(exclusive=True)
    async def _show_card(self) -> None:
        """The streak comes at once, and par when the coach has played the deal."""
        title, streak = f"{self._card_day}, {several(self._suits, 'suit')}", ""
        for with_par in (False, True):
            try:
                card = await self._connection.ask(r.AskDaily(self._card_day, self._suits, with_par))
                streak, self._result = card.streak_words, card.result
                par = card.par if with_par else "The coach is playing the deal, for par..."
            except EightsuitsError as error:
                par = str(error)
            self._card.update("\n\n".join(filter(None, (streak, f"{title}\n{par}", self._result))))
            self._show_keys()

    def action_suits(self, suits: int) -> None:
        self._suits, self._result = suits, ""
        self._show_keys()
        self._show_card()

    def action_move(self, days: int) -> None:
        self._month.choose(self._month.day + timedelta(days))
        self._show_keys()

    def action_turn(self, later: bool) -> None:
        first = self._month.day.replace(day=1)
        self._month.choose((first + timedelta(31 if later else -1)).replace(day=1))
        self._show_keys()

    def on_month_clicked(self, event: Month.Clicked) -> None:
        self._month.choose(event.day)
        self._show_keys()

    def action_play(self) -> None:
        self.close(
            r.Daily(self._month.day.isoformat(), self._suits, revision=self._connection.state.revision)
        )

    def action_copy(self) -> None:
        if self._result:
            self.app.copy_to_clipboard(self._result)
            self.note.update("Copied, if your terminal allows it.")
