"""The terminal table. It draws the table's states, and turns keys and clicks into requests."""

import asyncio
import logging
import os
import secrets
import time
from datetime import date
from typing import ClassVar

from textual import events, work
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.widgets import Static

from eightsuits.rules import GAMES, EightsuitsError
from eightsuits.rules.cards import SYMBOLS, label
from eightsuits.table import requests as r
from eightsuits.table.answers import Action, Adviser, Changed, Current, Experience, Hint, Moment, Offer, State
from eightsuits.table.changes import WouldGiveUp
from eightsuits.table.clock import BEAT
from eightsuits.table.service import Stale, Table
from eightsuits.tui.columns import KEYS, Columns
from eightsuits.tui.presence import is_attached
from eightsuits.tui.review import ReviewScreen
from eightsuits.tui.screens import HELP, Choose, GiveUp, NewGame, Page
from eightsuits.tui.stepper import Stepper, hint_text
from eightsuits.words import statistics as statistics_words
from eightsuits.words.counting import clock
from eightsuits.words.rulebook import rules_page
from eightsuits.words.table import FAULT

log = logging.getLogger(__name__)
_ACTIONS = {
    "d": "deal",
    "u,ctrl+z": "undo",
    "r,ctrl+y": "redo",
    "h": "hint('coach')",
    "s": "hint('solver')",
    "w": "watch('coach')",
    "x": "watch('solver')",
    "p": "play_hint",
    "P": "play_hint(True)",
    "left_square_bracket": "step(-1)",
    "right_square_bracket": "step(1)",
    "m": "weigh",
    "L": "lessons",
    "j": "next_lesson",
    "z": "once_more",
    "B": "leave",
    "A": "daily_card",
    "l": "review",
    "g": "go_back",
    "e": "finish",
    "n,f2": "new_game",
    "N": "deal_again",
    "c": "continue",
    "y": "next_step",
    "i": "first_deal('new-to-spider')",
    "o": "first_deal('knows-spider')",
    "k": "first_deal('plays-four-suits')",
    "a": "daily",
    "R": "restart",
    "b": "take_back",
    "t": "statistics",
    "v": "view_column",
    "question_mark": "help",
    "left": "move_cursor(-1)",
    "right": "move_cursor(1)",
    "up": "lift_more(1)",
    "down": "lift_more(-1)",
    "space": "pick_or_put",
    "enter": "send",
    "f": "to_foundation",
    "escape": "put_back",
    "q": "quit",
}
_FOOTER = ("d deal", "u undo", "r redo", "h coach", "s solver", "p play it", "n new", "? help", "q quit")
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
_ASCII = str.maketrans({symbol: suit.lower() for suit, symbol in SYMBOLS.items()} | {"·": "-", "−": "-"})
_WATCHING_PACE = 0.5


class TerminalTable(App[None]):
    CSS = """
    Screen, ModalScreen { background: #0f4a35; color: white; }
    #heading, #footer { height: auto; background: #0a2e21; }
    Columns { height: 1fr; }
    #message { height: auto; min-height: 2; max-height: 9; }
    VerticalScroll { scrollbar-size: 0 0; }
    NewGame Horizontal { height: 10; margin-top: 1; }
    NewGame #game { width: 30; }
    NewGame #about { height: 9; }
    NewGame Vertical:focus-within Label { text-style: bold reverse; }
    OptionList { background: transparent; }
    """
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [*_ACTIONS.items(), ("ctrl+c", "interrupt")]

    def __init__(self, table: Table, state: State, ascii_only: bool = False) -> None:
        super().__init__()
        self.table, self.state, self.ascii_only = table, state, ascii_only
        self.columns = Columns(state.frame, ascii_only)
        self.heading, self.message = Static(id="heading", markup=False), Static(id="message", markup=False)
        self.window, self.state_came, self.present = secrets.token_hex(8), time.monotonic(), False
        self.said = "Type a column's number to pick up, and another to put down. ? is help." * (
            not state.offers
        )
        self.adviser: Adviser | None = None  # whose hint is on show
        self.stepper: Stepper | None = None

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.columns, self.message)
        actions = {
            keys.partition(",")[0].replace("question_mark", "?"): name for keys, name in _ACTIONS.items()
        }
        yield Static("  ".join(f"[@click=app.{actions[item[0]]}]{item}[/]" for item in _FOOTER), id="footer")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return len(self.screen_stack) == 1 or action in ("interrupt", "focus_next", "focus_previous")

    # Drawing

    async def on_mount(self) -> None:
        self._follow_states()
        self.set_interval(0.25, self._draw_heading)
        self.set_interval(BEAT, self._tell_clock)
        self.watch(self, "app_focus", self._tell_clock)

    @work
    async def _follow_states(self) -> None:
        async for state in self.table.states():
            self._show(state)

    async def _tell_clock(self) -> None:
        self.present = self.app_focus and await is_attached(os.environ)
        await self.ask(r.Clock(away=not self.present))

    async def on_unmount(self) -> None:
        await self.table.handle(r.Clock(away=True, window=self.window))

    def _show(self, state: State) -> None:
        moved_on = (state.revision, state.id) != (self.state.revision, self.state.id)
        self.state, self.state_came = state, time.monotonic()
        if moved_on:
            self.said, self.adviser, self.stepper = "", None, None
            self.columns.show(state.frame)
            if state.judge_now:
                self.action_weigh()
        self.columns.four_colours = state.settings.four_colours
        self._draw_heading()
        self.say(self.said)

    def _draw_heading(self) -> None:
        state, frame = self.state, self.state.frame
        seconds = state.seconds + (time.monotonic() - self.state_came) * (state.clock_runs and self.present)
        outlook = f"Can I still win? {state.outlook_answer}  " * bool(state.outlook)
        outlook += f"Chance {state.chance_figure}  " * bool(state.chance_figure)
        deals, home = -(-frame.stock // len(frame.columns)), " ".join(map(label, frame.foundations))
        text = self._spelled(
            f"{state.name} · {state.subtitle}\n"
            f"Score {state.score}  Moves {state.moves}  {clock(seconds)}  "
            f"Deals {deals}  {outlook}Home {home or '-'}"
        )
        if text != self.heading.content:
            self.heading.update(text)

    def _spelled(self, text: str) -> str:
        return text.translate(_ASCII) if self.ascii_only else text

    def say(self, text: str) -> None:
        """It stands in front of the table's offer, but not of a warning that nothing is saved."""
        self.said, offer = text, next(iter(self.state.offers), None)
        offered = _offer_text(offer) if offer and (offer.kind in ("unsaved", "take-back") or not text) else ""
        self.message.update(self._spelled("\n".join(filter(None, (offered, text)))))
        self.columns.refresh()

    def _read(self, text: str) -> None:
        self.push_screen(Page(self._spelled(text)))

    # Asking the table

    async def ask(self, request: r.Request[r.Answer]) -> r.Answer | None:
        """A refusal is shown, and gives None."""
        request.window = self.window
        try:
            answer = await self.table.handle(request)
        except Exception as error:
            if isinstance(error, Stale):
                self._show(error.state)
            if not isinstance(error, EightsuitsError):
                log.exception("%r failed.", request)
            if isinstance(error, WouldGiveUp) and isinstance(request, r.Change):
                self.push_screen(GiveUp(error, request), self._switch)
                return None
            self.columns.lifted = None
            self.say(str(error) if isinstance(error, EightsuitsError) else FAULT)
            return None
        if isinstance(answer, Current):
            self._show(answer.state)
        return answer

    async def change(self, request: r.Change) -> Changed | None:
        """Doing anything takes over from the coach."""
        self.workers.cancel_group(self, "help")
        return await self.ask(request)

    # Moving cards

    async def on_key(self, event: events.Key) -> None:
        if len(self.screen_stack) == 1 and (key := event.character) and key in KEYS[: len(self.state.lifts)]:
            self.columns.cursor = KEYS.index(key)
            await self.action_pick_or_put()

    async def on_columns_pointed(self, event: Columns.Pointed) -> None:
        self.columns.cursor = event.target
        if self.columns.lifted:
            await self.action_pick_or_put()
        elif event.cards:
            await self._move(
                event.source, event.cards, None if event.source == event.target else event.target
            )

    async def _move(self, source: int, cards: int | None, target: int | None) -> None:
        if self.columns.frame != self.state.frame:
            await self.action_put_back()  # a step of a plan was on show, and not the game
        else:
            await self._keeping_the_plan(r.MoveCards(source, cards, target, revision=self.state.revision))

    async def _keeping_the_plan(self, request: r.Change) -> None:
        adviser = self.adviser
        if await self.change(request) and adviser == Adviser.COACH and self.state.on_plan:
            await self._hint(adviser)

    def action_move_cursor(self, step: int) -> None:
        self.columns.cursor = (self.columns.cursor + step) % len(self.state.lifts)
        self.columns.refresh()

    def action_lift_more(self, more: int) -> None:
        source, cards, _ = self.columns.in_hand()
        self.columns.lift(source, min(max(cards + more, 1), len(self.state.lifts[source])), exact=True)

    async def action_pick_or_put(self) -> None:
        source, cards, exact = self.columns.in_hand()
        if not self.columns.lifted:
            self.columns.lift(source, cards, exact=False)
        elif source == self.columns.cursor:
            await self.action_put_back()
        else:
            await self._move(source, cards if exact else None, self.columns.cursor)

    async def action_put_back(self) -> None:
        """With nothing else to put away, it closes the table's offer."""
        self.workers.cancel_group(self, "help")
        if not (self.columns.lifted or self.said) and self.state.offers and not self.state.exercise:
            await self.ask(r.CloseOffer(self.state.offers[0].kind))
        self.adviser = self.stepper = None
        self.columns.show(self.state.frame)
        self.say("")

    async def action_send(self) -> None:
        source, cards, _ = self.columns.in_hand()
        await (
            self._move(source, cards, None) if source == self.columns.cursor else self.action_pick_or_put()
        )

    async def action_to_foundation(self) -> None:
        await self._move(self.columns.in_hand().source, 1, -1)

    async def action_deal(self) -> None:
        await self.change(r.Deal(revision=self.state.revision))

    async def action_undo(self) -> None:
        await self.change(r.Undo(revision=self.state.revision))

    async def action_redo(self) -> None:
        await self.change(r.Redo(revision=self.state.revision))

    # Help

    async def _hint(self, adviser: Adviser) -> Hint | None:
        self.say(f"The {adviser} is thinking...")
        answer = await self.ask(r.AskHint(adviser, self.state.revision))
        if hint := answer.hint if answer else None:
            self.adviser = adviser if hint.moves else None
            self._step_through(Stepper(hint_text(hint), hint.plan, hint.made, playable=True))
        return hint

    @work(exclusive=True, group="help")
    async def action_hint(self, adviser: str) -> None:
        await self._hint(Adviser(adviser))

    def _step_through(self, stepper: Stepper) -> None:
        self.stepper = stepper
        self.action_step(0)

    def action_step(self, by: int) -> None:
        if self.stepper:
            self.stepper.go(by)
            self.columns.show(self.stepper.frame or self.state.frame)
            self.columns.hinted = self.stepper.move
            self.say(self.stepper.text)

    async def action_play_hint(self, whole: bool = False) -> None:
        if self.adviser:
            await self._keeping_the_plan(r.Follow(self.adviser, whole=whole, revision=self.state.revision))

    @work(exclusive=True, group="help")
    async def action_weigh(self) -> None:
        self.say("The coach is thinking...")
        if (answer := await self.ask(r.Weigh(self.state.revision))) and (found := answer.judgement):
            keys = " [z] Once more  [B] Back to my game" * bool(self.state.exercise)
            better = " The better plan:" * bool(found.better)
            self._step_through(Stepper(f"{found.verdict} {found.why}{keys}{better}", found.better))

    @work(exclusive=True, group="help")
    async def action_watch(self, adviser: str) -> None:
        while (hint := await self._hint(Adviser(adviser))) and hint.plays_on:
            request = r.Follow(Adviser(adviser), watching=True, revision=self.state.revision)
            await asyncio.sleep(_WATCHING_PACE)
            if not await self.ask(request) or self.state.status != "playing":
                return

    async def action_finish(self) -> None:
        await self.change(r.Finish(revision=self.state.revision))

    def action_review(self) -> None:
        self.push_screen(
            ReviewScreen(self.table, self.state, self._spelled, self.ascii_only), self._after_review
        )

    async def _after_review(self, choice: Moment | r.Change | None) -> None:
        if isinstance(choice, Moment):
            self._step_through(Stepper(f"{choice.label}. {choice.words}", choice.plan))
        else:
            await self._switch(choice)

    @work(exclusive=True, group="help")
    async def action_go_back(self) -> None:
        self.say("Looking for the way back...")
        if answer := await self.ask(r.WayBack(revision=self.state.revision)):
            self.say(answer.said)

    # Lessons

    async def action_lessons(self) -> None:
        if found := await self.ask(r.AskLessons()):
            entries = {
                f"{it.title}{' (done)' * it.done}: {it.summary}": r.StartLesson(
                    it.id, revision=self.state.revision
                )
                for it in found.lessons
            }
            self.push_screen(Choose("Lessons", entries, self._spelled), self._switch)

    async def action_next_lesson(self) -> None:
        await self._switch(r.StartLesson(revision=self.state.revision))

    async def action_once_more(self) -> None:
        await self._switch(r.TryOnceMore(revision=self.state.revision))

    async def action_leave(self) -> None:
        await self._switch(r.LeaveExercise(revision=self.state.revision))

    # Other games

    async def _switch(self, request: r.Change | None) -> None:
        if request and (answer := await self.change(request)) and not answer.state.offers:
            self.say(answer.said)

    async def action_restart(self) -> None:
        await self._switch(r.Restart(revision=self.state.revision))

    async def action_take_back(self) -> None:
        await self._switch(r.TakeBack(revision=self.state.revision))

    async def action_deal_again(self) -> None:
        await self._switch(r.DealAgain(revision=self.state.revision, ask_first=True))

    async def action_next_step(self) -> None:
        await self._switch(r.NextStep(revision=self.state.revision, ask_first=True))

    async def action_first_deal(self, experience: Experience) -> None:
        if any(offer.kind == "welcome" for offer in self.state.offers):
            await self._switch(r.FirstDeal(experience, revision=self.state.revision))

    async def action_daily(self) -> None:
        await self._switch(r.Daily(date.today().isoformat(), self.state.suits, revision=self.state.revision))

    def action_new_game(self) -> None:
        self.push_screen(NewGame(self.table, self.state), self._switch)

    async def action_continue(self) -> None:
        if preview := await self.ask(r.AskPreview(self.state.game)):
            entries = {
                f"{number}. {game.title} · {game.details}": r.Resume(game.id, revision=self.state.revision)
                for number, game in enumerate((game for game in preview.waiting if game.can_continue), 1)
            }
            if entries:
                self.push_screen(Choose("Your other games", entries, self._spelled), self._switch)
            else:
                self.say("You have no other game in progress.")

    @work(exclusive=True, group="help")
    async def action_daily_card(self) -> None:
        self.say("The coach is playing the deal, for par...")
        day = self.state.daily or date.today().isoformat()
        if card := await self.ask(r.AskDaily(day, self.state.suits, par=True)):
            self.say("")
            self._read(
                "\n\n".join(filter(None, (f"Daily deal {day}", card.streak_words, card.par, card.result)))
            )

    # Reading

    def action_view_column(self) -> None:
        column = self.state.frame.columns[self.columns.cursor]
        cards = " ".join(["##"] * column.down + [*map(label, column.up)])
        self._read(f"Column {self.columns.cursor + 1}, from its buried end:\n\n{cards}")

    def action_help(self) -> None:
        game = GAMES[self.state.game]
        self._read(
            "\n".join([HELP, game.name, *(f"\n{name}: {text}" for name, text in rules_page(game).items())])
        )

    async def action_statistics(self) -> None:
        if found := await self.ask(r.AskStatistics()):
            entries = [
                f"{entry.cells[0]}\n"
                + ", ".join(
                    f"{h.lower()} {cell}" for h, cell in zip(found.headings[1:], entry.cells[1:], strict=True)
                )
                for game in found.games
                for entry in (
                    game,
                    *(f for f in found.levels if (f.game, f.suits) == (game.game, game.suits)),
                )
            ]
            self._read("\n\n".join([*entries, found.note]) if entries else statistics_words.NO_GAMES)

    def action_interrupt(self) -> None:
        self.exit(return_code=130)


def _offer_text(offer: Offer) -> str:
    keys = "  ".join(f"[{_KEY_FOR[choice.action]}] {choice.label}" for choice in offer.choices)
    return "  ".join(filter(None, (offer.heading, offer.text, offer.note))) + f"\n{keys or '[Esc] Close'}"
