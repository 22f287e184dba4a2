"""The terminal table: its look, and what each key does."""

from collections.abc import Callable, Coroutine
from datetime import date
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.widgets import Static

from eightsuits.table import requests as r
from eightsuits.table.answers import Adviser, Experience, State
from eightsuits.table.clock import BEAT
from eightsuits.table.service import Table
from eightsuits.tui import helping, moving, pages
from eightsuits.tui.columns import KEYS, Columns
from eightsuits.tui.display import Display

Command = Callable[[Display], Coroutine[object, object, object]]


def _playing(kind: type[r.Change]) -> Command:
    return lambda display: helping.play(display, kind(revision=display.state.revision))


def _switching(kind: type[r.Change]) -> Command:
    return lambda display: display.switch(kind(revision=display.state.revision, ask_first=True))


async def _daily(display: Display) -> None:
    await display.switch(
        r.Daily(date.today().isoformat(), display.state.suits, revision=display.state.revision)
    )


async def _first_deal(display: Display, experience: Experience) -> None:
    if any(offer.kind == "welcome" for offer in display.state.offers):
        await display.switch(r.FirstDeal(experience, revision=display.state.revision))


# The next key waits for these.
_COMMANDS: dict[str, Command] = {
    "left": partial(moving.move_cursor, step=-1),
    "right": partial(moving.move_cursor, step=1),
    "up": partial(moving.lift_more, more=1),
    "down": partial(moving.lift_more, more=-1),
    "space": moving.pick_or_put,
    "enter": moving.send,
    "f": moving.to_foundation,
    "escape": moving.put_back,
    "d": _playing(r.Deal),
    **dict.fromkeys(("u", "ctrl+z"), _playing(r.Undo)),
    **dict.fromkeys(("r", "ctrl+y"), _playing(r.Redo)),
    "e": _playing(r.Finish),
    "p": partial(helping.play_hint, whole=False),
    "P": partial(helping.play_hint, whole=True),
    "left_square_bracket": partial(helping.step, by=-1),
    "right_square_bracket": partial(helping.step, by=1),
    "l": helping.review,
    "R": _switching(r.Restart),
    "b": _switching(r.TakeBack),
    "N": _switching(r.DealAgain),
    "y": _switching(r.NextStep),
    "j": _switching(r.StartLesson),
    "z": _switching(r.TryOnceMore),
    "B": _switching(r.LeaveExercise),
    "a": _daily,
    "i": partial(_first_deal, experience="new-to-spider"),
    "o": partial(_first_deal, experience="knows-spider"),
    "k": partial(_first_deal, experience="plays-four-suits"),
    **dict.fromkeys(("n", "f2"), pages.new_game),
    "c": pages.other_games,
    "L": pages.lessons,
    "t": pages.statistics,
    "v": pages.column,
    "question_mark": pages.keys_and_rules,
}
# These wait for the engine, while keys are still heard.
_HELP: dict[str, Command] = {
    "h": partial(helping.hint, adviser=Adviser.COACH),
    "s": partial(helping.hint, adviser=Adviser.SOLVER),
    "w": partial(helping.watch, adviser=Adviser.COACH),
    "x": partial(helping.watch, adviser=Adviser.SOLVER),
    "m": helping.weigh,
    "g": helping.way_back,
    "A": pages.daily_card,
}
_FOOTER = ("d deal", "u undo", "r redo", "h coach", "s solver", "p play it", "n new", "? help")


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
    BINDINGS: ClassVar[list[BindingType]] = [
        *((key, f"press({key!r})") for key in _COMMANDS | _HELP),
        ("q", "quit"),
        ("ctrl+c", "interrupt"),
    ]

    def __init__(self, table: Table, state: State, ascii_only: bool = False) -> None:
        super().__init__()
        self.shown = Display(self, table, state, ascii_only)

    def compose(self) -> ComposeResult:
        yield from (self.shown.heading, self.shown.columns, self.shown.message)
        links = [
            f"[@click=app.press('{item[0].replace('?', 'question_mark')}')]{item}[/]" for item in _FOOTER
        ]
        yield Static("  ".join([*links, "[@click=app.quit]q quit[/]"]), id="footer")

    def on_mount(self) -> None:
        self.run_worker(self.shown.follow_states())
        self.set_interval(0.25, self.shown.draw_heading)
        self.set_interval(BEAT, self.shown.tell_clock)
        self.watch(self, "app_focus", self.shown.tell_clock)

    async def on_unmount(self) -> None:
        await self.shown.leave()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return len(self.screen_stack) == 1 or action in ("interrupt", "focus_next", "focus_previous")

    async def action_press(self, key: str) -> None:
        if key in _HELP:
            self.shown.start_help(_HELP[key](self.shown))
        else:
            await _COMMANDS[key](self.shown)

    async def on_key(self, event: events.Key) -> None:
        key, columns = event.character, self.shown.columns
        if len(self.screen_stack) == 1 and key and key in KEYS[: len(columns.frame.columns)]:
            columns.cursor = KEYS.index(key)
            await moving.pick_or_put(self.shown)

    async def on_columns_pointed(self, event: Columns.Pointed) -> None:
        await moving.point(self.shown, event)

    def action_interrupt(self) -> None:
        self.exit(return_code=130)
