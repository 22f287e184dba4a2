"""The terminal table: its look, its keys, and starting games."""

from datetime import date
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Static

from eightsuits.rules.cards import label
from eightsuits.store import statistics
from eightsuits.table.dealer import FIRST_LEVEL
from eightsuits.tui.helping import Helping
from eightsuits.tui.moving import Moving
from eightsuits.tui.screens import HELP, Choice, NewGame
from eightsuits.words.rulebook import rules_page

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


class TerminalTable(Moving, Helping):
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

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.columns, self.message)
        actions = {
            keys.partition(",")[0].replace("question_mark", "?"): action for keys, action in _ACTIONS.items()
        }
        yield Static("  ".join(f"[@click=app.{actions[item[0]]}]{item}[/]" for item in _FOOTER), id="footer")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return len(self.screen_stack) == 1 or action in ("interrupt", "focus_next", "focus_previous")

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
