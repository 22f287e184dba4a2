"""The terminal table: keys and clicks in, the shared table's state out."""

import asyncio
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import ClassVar, TypeVar

from textual import events, work
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.message import Message
from textual.widgets import Static

from eightsuits.rules import DEAL, FOUNDATION, EightsuitsError, Move, Position
from eightsuits.rules.cards import SYMBOLS, label, run_length
from eightsuits.rules.rulebook import rules_page
from eightsuits.session import gestures
from eightsuits.session.game import Step
from eightsuits.session.sequences import sequence_length
from eightsuits.store import statistics
from eightsuits.table.dealer import FIRST_LEVEL
from eightsuits.table.guide import Hint
from eightsuits.table.reviews import review_game
from eightsuits.table.seat import Seat
from eightsuits.tui.columns import KEYS, Columns
from eightsuits.tui.screens import HELP, Choice, NewGame, Page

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
_ACTIONS = {
    "d": "deal",
    "u,ctrl+z": "undo",
    "r,ctrl+y": "redo",
    "h": "hint('coach')",
    "s": "hint('solver')",
    "w": "watch('coach')",
    "x": "watch('solver')",
    "p": "play_hint",
    "l": "review",
    "g": "go_back",
    "e": "finish",
    "n,f2": "new_game",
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
_ASCII = str.maketrans({symbol: suit.lower() for suit, symbol in SYMBOLS.items()})


class TerminalTable(App[None]):
    CSS = """
    Screen, ModalScreen { background: #0f4a35; color: white; }
    #heading, #footer { height: auto; background: #0a2e21; }
    Columns { height: 1fr; }
    #message { height: auto; min-height: 2; max-height: 5; }
    VerticalScroll { scrollbar-size: 0 0; }
    NewGame Horizontal { height: 11; margin-top: 1; }
    NewGame #game { width: 30; }
    NewGame #about { height: 3; }
    NewGame Vertical:focus-within Label { text-style: bold reverse; }
    NewGame OptionList { background: transparent; }
    """
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [*_ACTIONS.items(), ("ctrl+c", "interrupt")]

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

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.columns, self.message)
        actions = {
            keys.partition(",")[0].replace("question_mark", "?"): action for keys, action in _ACTIONS.items()
        }
        yield Static("  ".join(f"[@click=app.{actions[item[0]]}]{item}[/]" for item in _FOOTER), id="footer")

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

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return len(self.screen_stack) == 1 or action in ("interrupt", "focus_next", "focus_previous")

    def _post_news(self) -> None:
        self.post_message(self.News())

    def on_terminal_table_news(self) -> None:
        self._redraw()

    def _tick(self) -> None:
        before, self.ticked = self.ticked, time.monotonic()
        if self.app_focus:
            self.table.set_clock(self.table.session.tally.seconds + min(self.ticked - before, 2), self.shown)
        self.table.refresh()
        self._redraw()

    def say(self, text: str) -> None:
        self.message.update(text.translate(_ASCII) if self.ascii_only else text)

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
        self.heading.update(text.translate(_ASCII) if self.ascii_only else text)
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

    def _play(self, choose: Callable[[Position], Step]) -> None:
        self._try(lambda: self.table.play(choose, self.shown))

    async def _waiting_for(self, words: str, slow: Callable[[], _Result]) -> _Result | None:
        self.say(words)
        try:
            return await asyncio.to_thread(slow)
        except EightsuitsError as error:
            self.say(str(error))
            return None

    def on_key(self, event: events.Key) -> None:
        if (
            len(self.screen_stack) == 1
            and event.character
            and event.character in KEYS[: len(self.columns.view.columns)]
        ):
            self.columns.cursor = KEYS.index(event.character)
            self.action_pick_or_put()

    def on_columns_pointed(self, event: Columns.Pointed) -> None:
        self.columns.cursor = event.target
        if self.columns.lifted:
            self.action_pick_or_put()
        elif event.cards and event.source == event.target:
            self._play(lambda position: gestures.click(position, event.source, event.cards))
        elif event.cards:
            self._play(
                lambda position: gestures.drop(position, Move(event.source, event.target, event.cards))
            )

    def action_move_cursor(self, step: int) -> None:
        self.columns.cursor = (self.columns.cursor + step) % len(self.columns.view.columns)
        self.columns.refresh()

    def _in_hand(self) -> tuple[int, int]:
        return self.columns.lifted or (
            self.columns.cursor,
            run_length(self.columns.view.columns[self.columns.cursor].up),
        )

    def action_lift_more(self, more: int) -> None:
        source, cards = self._in_hand()
        if cards:
            self.columns.lifted = (
                source,
                max(min(cards + more, sequence_length(self.table.position, source)), 1),
            )
            self.exact = True
            self.columns.refresh()

    def action_pick_or_put(self) -> None:
        (source, cards), target = self._in_hand(), self.columns.cursor
        if not self.columns.lifted:
            self.columns.lifted, self.exact = (source, cards) if cards else None, False
            self.columns.refresh()
        elif source == target:
            self.action_put_back()
        else:
            if not self.exact and self.columns.view.columns[target].up:
                fitting = (
                    lift.cards
                    for lift in gestures.lifts(self.table.position, source)
                    if target in lift.targets
                )
                cards = next(fitting, cards)
            self._play(lambda position: gestures.drop(position, Move(source, target, cards)))

    def action_put_back(self) -> None:
        self.columns.lifted = self.columns.hinted = None
        self._try(lambda: self.say(""))

    def action_send(self) -> None:
        source, cards = self._in_hand()
        if source != self.columns.cursor:
            self.action_pick_or_put()
        else:
            self._play(lambda position: gestures.click(position, source, cards))

    def action_to_foundation(self) -> None:
        self._play(lambda _: (Move(self._in_hand()[0], FOUNDATION),))

    def action_deal(self) -> None:
        self._play(lambda _: (DEAL,))

    def action_undo(self) -> None:
        self._try(lambda: self.table.undo(self.shown))

    def action_redo(self) -> None:
        self._try(lambda: self.table.redo(self.shown))

    def action_finish(self) -> None:
        self._try(lambda: self.seat.guide.finish(self.shown))

    def action_restart(self) -> None:
        if self._try(lambda: self.table.restart(self.shown)):
            self.say("Restarted. b takes that back.")

    def action_take_back(self) -> None:
        self._try(lambda: self.table.take_back(self.shown))

    def action_daily(self) -> None:
        if self._try(
            lambda: self.seat.dealer.daily(date.today().isoformat(), self.table.position.variant.suits)
        ):
            self.say("Today's deal. b goes back to your last game.")

    def action_new_game(self) -> None:
        self.push_screen(
            NewGame(self.table.position.variant, self.table.session.tally.level or FIRST_LEVEL), self._deal
        )

    async def _deal(self, choice: Choice | None) -> None:
        if not choice:
            return
        before = self.table.session.tally.id
        await self._waiting_for("Dealing...", partial(self.seat.dealer.new_game, *choice))
        if self.table.session.tally.id != before:
            self._try(lambda: None)
            self.say("A new game. b goes back to your last one.")

    async def _ask(self, adviser: str) -> Hint | None:
        guide, asked = self.seat.guide, self.shown
        hint = await self._waiting_for(
            f"The {adviser} is thinking...", guide.coach_hint if adviser == "coach" else guide.solver_hint
        )
        if hint is None or asked != self.shown:
            return None
        sees = (
            "Coach (sees only what you see)" if adviser == "coach" else "Solver (looks at the hidden cards)"
        )
        self.say(f"{sees}: {hint.reason} {' '.join(map(str, hint.moves[:8]))}")
        self.hint, self.columns.hinted = hint, next(iter(hint.moves), None)
        self.columns.refresh()
        return hint

    @work(exclusive=True, group="help")
    async def action_hint(self, adviser: str) -> None:
        await self._ask(adviser)

    def _follow(self, hint: Hint, revision: int) -> None:
        self.table.play(lambda _: hint.moves[:1], revision)

    def action_play_hint(self) -> None:
        if self.hint and self.hint.moves:
            self._try(partial(self._follow, self.hint, self.shown))

    @work(exclusive=True, group="help")
    async def action_watch(self, adviser: str) -> None:
        while (hint := await self._ask(adviser)) and hint.moves and (hint.winning or adviser == "coach"):
            asked = self.shown
            await asyncio.sleep(0.5)
            if not self._change(partial(self._follow, hint, asked)) or self.table.position.won:
                return

    @work(exclusive=True, group="help")
    async def action_review(self) -> None:
        game = self.table.session.tally.id
        if found := await self._waiting_for(
            "Going over the game...", lambda: review_game(self.table, self.seat.thinker, game)
        ):
            self.rescue = found.last_winnable if found.last_winnable != found.length else None
            self.say("g goes back to the last position that could be won." * (self.rescue is not None))
            slips = [
                f"Move {at + 1}: the coach, seeing what you saw, "
                f"rates its plan at {better:.0%} and yours at {played:.0%}. {advice.reason}"
                for at, played, better, advice in found.slips
            ]
            self._read("\n\n".join([found.summary, *slips]))

    def action_go_back(self) -> None:
        if (moves := self.rescue) is not None:
            self._try(lambda: self.table.go_back_to(moves, self.shown))

    def _read(self, text: str) -> None:
        self.push_screen(Page(text.translate(_ASCII) if self.ascii_only else text))

    def action_view_column(self) -> None:
        down, up = self.columns.view.columns[self.columns.cursor]
        self._read(
            f"Column {self.columns.cursor + 1}, from its buried end:\n\n"
            + " ".join(["##"] * down + [*map(label, up)])
        )

    def action_help(self) -> None:
        game = self.table.position.variant.game
        self._read(
            "\n".join(
                [HELP, game.name, *(f"\n{heading}: {text}" for heading, text in rules_page(game).items())]
            )
        )

    def action_statistics(self) -> None:
        with self.table.lock:
            rows = [statistics.cells(entry) for entry in statistics.statistics(self.table.db)]
        entries = (
            ", ".join(f"{h.lower()} {cell}" for h, cell in zip(statistics.HEADINGS[1:], row[1:], strict=True))
            for row in rows
        )
        self._read(
            "\n\n".join(f"{row[0]}\n{entry}" for row, entry in zip(rows, entries, strict=True))
            or "No games yet."
        )

    def action_interrupt(self) -> None:
        self.exit(return_code=130)
