"""What the terminal shows of the table, and its line to it."""

import logging
import os
import secrets
import time
from collections.abc import Coroutine

from textual.app import App
from textual.widgets import Static

from eightsuits.rules import EightsuitsError
from eightsuits.rules.cards import SYMBOLS, label
from eightsuits.table import requests as r
from eightsuits.table.answers import Action, Changed, Current, Offer, State
from eightsuits.table.changes import WouldGiveUp
from eightsuits.table.service import Stale, Table
from eightsuits.tui.columns import Columns
from eightsuits.tui.presence import is_attached
from eightsuits.tui.screens import GiveUp, Page
from eightsuits.tui.stepper import Stepper
from eightsuits.words.counting import clock
from eightsuits.words.table import FAULT

log = logging.getLogger(__name__)
_ASCII = str.maketrans(
    {symbol: suit.lower() for suit, symbol in SYMBOLS.items()} | {"·": "-", "−": "-", "–": "-"}
)
_FIRST_WORDS = "Type a column's number to pick up, and another to put down. ? is help."
_KEY_FOR: dict[Action, str] = {
    "undo": "u",
    "restart": "R",
    "review": "l",
    "deal-again": "N",
    "other-games": "n",
    "finish": "e",
    "take-back": "b",
    "next-step": "y",
    "way-back": "g",
    "daily-result": "A",
    "hint": "h",
    "weigh": "m",
    "lesson-again": "z",
    "try-once-more": "z",
    "next-lesson": "j",
    "leave": "B",
    "new-to-spider": "i",
    "knows-spider": "o",
    "plays-four-suits": "k",
}


class Display:
    def __init__(self, app: App[None], table: Table, state: State, ascii_only: bool) -> None:
        self.app, self.table, self.state, self.ascii_only = app, table, state, ascii_only
        self.columns = Columns(state.frame, ascii_only)
        self.heading, self.message = Static(id="heading", markup=False), Static(id="message", markup=False)
        self.said = "" if state.offers else _FIRST_WORDS
        self.stepper: Stepper | None = None
        self._window, self._state_came, self._present = secrets.token_hex(8), time.monotonic(), False

    async def follow_states(self) -> None:
        async for state in self.table.states():
            self._show(state)

    async def tell_clock(self) -> None:
        self._present = self.app.app_focus and await is_attached(os.environ)
        await self.ask(r.Clock(away=not self._present))

    async def leave(self) -> None:
        await self.table.handle(r.Clock(away=True, window=self._window))

    def _show(self, state: State) -> None:
        moved_on = (state.revision, state.id) != (self.state.revision, self.state.id)
        self.state, self._state_came = state, time.monotonic()
        self.columns.four_colours = state.settings.four_colours
        self.draw_heading()
        if moved_on:
            self.clear()
        else:
            self.say(self.said)

    def draw_heading(self) -> None:
        state, frame = self.state, self.state.frame
        seconds = state.seconds + (time.monotonic() - self._state_came) * (state.clock_runs and self._present)
        outlook = f"Can I still win? {state.outlook_answer}  " * bool(state.outlook)
        outlook += f"Chance {state.chance_figure}  " * bool(state.chance_figure)
        deals, home = -(-frame.stock // len(frame.columns)), " ".join(map(label, frame.foundations))
        text = self.spelled(
            f"{state.name} · {state.subtitle}\n"
            f"Score {state.score}  Moves {state.moves}  {clock(seconds)}  "
            f"Deals {deals}  {outlook}Home {home or '-'}"
        )
        if text != self.heading.content:
            self.heading.update(text)

    def spelled(self, text: str) -> str:
        return text.translate(_ASCII) if self.ascii_only else text

    def say(self, text: str) -> None:
        """It stands in front of the table's offer, unless that warns of a loss."""
        self.said, offer = text, next(iter(self.state.offers), None)
        offered = _offer_text(offer) if offer and (offer.kind in ("unsaved", "take-back") or not text) else ""
        self.message.update(self.spelled("\n".join(filter(None, (offered, text)))))
        self.columns.refresh()

    def clear(self) -> None:
        """Show the game itself, with no cards in hand and no plan."""
        self.stepper = None
        self.columns.show(self.state.frame)
        self.say("")

    def step_through(self, stepper: Stepper | None, by: int = 0) -> None:
        self.stepper = stepper
        if stepper:
            stepper.go(by)
            self.columns.show(stepper.frame or self.state.frame)
            self.columns.hinted = stepper.move
            self.say(stepper.text)

    def read(self, text: str) -> None:
        self.app.push_screen(Page(self.spelled(text)))

    def start_help(self, work: Coroutine[object, object, object]) -> None:
        """It runs while keys are heard, until other help or any change takes over."""
        self.app.run_worker(work, group="help", exclusive=True)

    def stop_help(self) -> None:
        self.app.workers.cancel_group(self.app, "help")

    async def ask(self, request: r.Request[r.Answer]) -> r.Answer | None:
        """A refusal is shown, and gives None."""
        request.window = self._window
        try:
            answer = await self.table.handle(request)
        except Exception as error:
            self._refused(request, error)
            return None
        if isinstance(answer, Current):
            self._show(answer.state)
        return answer

    def _refused(self, request: r.Request[object], error: Exception) -> None:
        if isinstance(error, WouldGiveUp) and isinstance(request, r.Change):
            self.app.push_screen(GiveUp(error, request), self.switch)
            return
        if isinstance(error, Stale):
            self._show(error.state)
        if not isinstance(error, EightsuitsError):
            log.error("%r failed.", request, exc_info=error)
        self.columns.lifted = None
        self.say(str(error) if isinstance(error, EightsuitsError) else FAULT)

    async def change(self, request: r.Change) -> Changed | None:
        self.stop_help()
        return await self.ask(request)

    async def switch(self, request: r.Change | None) -> None:
        """A change that the cards alone don't explain."""
        if request and (answer := await self.change(request)) and not answer.state.offers:
            self.say(answer.said)


def _offer_text(offer: Offer) -> str:
    keys = "  ".join(f"[{_KEY_FOR[choice.action]}] {choice.label}" for choice in offer.choices)
    return "  ".join(filter(None, (offer.heading, offer.text, offer.note))) + f"\n{keys or '[Esc] Close'}"
