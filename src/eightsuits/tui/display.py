"""Showing the shared table's state in the terminal, and keeping its clock."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from textual.app import App
from textual.message import Message
from textual.widgets import Static

from eightsuits.rules import EightsuitsError, Position
from eightsuits.rules.cards import SYMBOLS, label
from eightsuits.store import statistics
from eightsuits.table.guide import Hint
from eightsuits.table.seat import Seat
from eightsuits.tui.columns import Columns
from eightsuits.tui.screens import Page

_Result = TypeVar("_Result")
_OUTLOOKS = {
    "winnable": "yes",
    "unwinnable": "no",
    "searching": "not sure yet",
    "unknown": "not sure",
    "starting": "getting ready",
    "missing": "no solver",
    "crashed": "solver stopped",
}
_ASCII = str.maketrans({symbol: suit.lower() for suit, symbol in SYMBOLS.items()})


class Display(App[None]):
    class News(Message):
        pass

    def __init__(self, seat: Seat, ascii_only: bool = False) -> None:
        super().__init__()
        self.seat, self.table, self.ascii_only = seat, seat.table, ascii_only
        self.columns = Columns(self.table.position.view(), ascii_only)
        self.heading, self.message = Static(id="heading", markup=False), Static(id="message", markup=False)
        self.shown, self.ticked = -1, time.monotonic()
        self.hint: Hint | None = None
        self.rescue: int | None = None
        self.exact = False

    def on_mount(self) -> None:
        self.table.listeners.append(self._post_news)
        self.set_interval(1, self._tick)
        self._redraw()
        self.say(
            self.table.db.notice or "Type a column's number to pick up, and another to put down. ? is help."
        )

    def on_unmount(self) -> None:
        self.table.listeners.remove(self._post_news)
        self.table.save_clock()

    def _post_news(self) -> None:
        self.post_message(self.News())

    def on_display_news(self) -> None:
        self._redraw()

    def _tick(self) -> None:
        before, self.ticked = self.ticked, time.monotonic()
        if self.app_focus:
            self.table.set_clock(self.table.session.tally.seconds + min(self.ticked - before, 2), self.shown)
        self.table.refresh()
        self._redraw()

    def _spelled(self, text: str) -> str:
        return text.translate(_ASCII) if self.ascii_only else text

    def say(self, text: str) -> None:
        self.message.update(self._spelled(text))

    def _read(self, text: str) -> None:
        self.push_screen(Page(self._spelled(text)))

    def _redraw(self) -> None:
        with self.table.lock:
            session, chosen, columns = self.table.session, self.table.settings, self.columns
            position = session.position
            if self.shown != self.table.revision:
                self.shown, self.hint, self.rescue = self.table.revision, None, None
                columns.view, columns.four_colours = position.view(), chosen["four_colours"]
                columns.cursor = min(columns.cursor, len(position.columns) - 1)
                columns.lifted = columns.hinted = None
                self.say(self._situation(position))
            elif not self.message.content:
                self.say(self._situation(position))
            deals, home = (
                -(-len(position.stock) // len(position.columns)),
                " ".join(map(label, position.foundations)),
            )
            outlook = f"Can I still win? {_OUTLOOKS[self.seat.guide.outlook()]}  " * (
                chosen["outlook"] and not chosen["strict"]
            )
            text = (
                f"{position.variant}  Score {session.score}  Moves {session.moves}  "
                f"{statistics.clock(session.tally.seconds)}\n"
                f"{outlook}Deals {deals}  Home {home or '-'}"
            )
        self.heading.update(self._spelled(text))
        columns.refresh()

    def _situation(self, position: Position) -> str:
        if position.status == "playing":
            return "Every card is in view and a win is known: e finishes." * self.seat.guide.can_finish
        if position.won:
            return (
                f"You won, with {self.table.session.score} points! n starts a new game, l reviews this one."
            )
        return (
            "No moves are left: the game is lost. u undoes, R restarts, n deals anew, l shows where it went."
        )

    def _try(self, change: Callable[[], object]) -> bool:
        self.workers.cancel_group(self, "help")
        return self._change(change)

    def _change(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except EightsuitsError as error:
            self.columns.lifted = None
            self._redraw()
            self.say(str(error))
            return False
        self._redraw()
        return True

    async def _waiting_for(self, words: str, slow: Callable[[], _Result]) -> _Result | None:
        self.say(words)
        try:
            return await asyncio.to_thread(slow)
        except EightsuitsError as error:
            self.say(str(error))
            return None
