"""The terminal table's panels."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, Label, OptionList, Static

from eightsuits.formats.text import plain
from eightsuits.rules import GAMES, EightsuitsError
from eightsuits.rules.deals import read_number
from eightsuits.rules.games import COLLECTING
from eightsuits.solver.answers import LEVELS
from eightsuits.table import requests
from eightsuits.table.answers import PastGame, State
from eightsuits.table.changes import WouldGiveUp
from eightsuits.table.service import Table

HELP = """\
1-9 0 - = \\   Pick up from a column, then put down on another
Left Right    Choose a column            Space   Pick up, or put down
Up Down       More or fewer cards        Enter   Send to the best place
f             Send to a foundation       Esc     Put back, or stop watching
Mouse         Click to send cards to their best place, or drag them

d  Deal           u  Undo            r  Redo          e  Finish
h  Coach hint: sees only what you see                 w  Watch the coach
s  Solver hint: looks at the hidden cards             x  Show me the win
p  Play the hinted move, P all       [ ]  Step through a plan
m  What about my move?               l  Review        g  Back to a winnable point
L  Lessons        A  Daily par and streak
n  New game       a  Daily deal      R  Restart       b  Take that back
N  New deal of this game             c  Continue another game
v  View a column in full             t  Statistics    q  Quit

In a long column #5 is five face-down cards, Q-7 is the run from queen to seven,
and +4 is four more cards. "Can I still win?" looks at the hidden cards.
"""


class Page(ModalScreen[None]):
    """Something to read."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,q,enter,question_mark", "dismiss")]

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(self.text, markup=False)
        yield Label("Up and Down scroll. Esc closes.")


class _Options(OptionList):
    """The chosen line is marked with a sign as well as a colour."""

    BINDINGS: ClassVar[list[BindingType]] = [("enter", "screen.choose")]

    def __init__(self, names: list[str], chosen: int) -> None:
        super().__init__(*names, markup=False, compact=True)
        self.names, self.highlighted = names, chosen

    def on_option_list_option_highlighted(self) -> None:
        for index, name in enumerate(self.names):
            self.replace_option_prompt_at_index(index, ("> " if index == self.highlighted else "  ") + name)


class NewGame(ModalScreen[requests.Change | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss"),
        ("right", "app.focus_next"),
        ("left", "app.focus_previous"),
        ("c", "continue"),
        ("y", "next_step"),
    ]

    def __init__(self, table: Table, state: State) -> None:
        super().__init__()
        self.table, self.revision = table, state.revision
        self.waiting: PastGame | None = None
        self.lists = {
            "Game": _Options([game.name for game in GAMES.values()], list(GAMES).index(state.game)),
            "Suits": _Options(["1", "2", "4"], state.suits // 2),
            "Level": _Options([*LEVELS, "any shuffle"], (*LEVELS, None).index(state.last_level)),
            "Collect": _Options(list(COLLECTING), COLLECTING.index(state.collect)),
        }

    def compose(self) -> ComposeResult:
        yield Label("New game. Arrows choose, Tab moves on, Enter deals, Esc goes back.")
        with Horizontal():
            for heading, options in self.lists.items():
                with Vertical(id=heading.lower()):
                    yield Label(heading)
                    yield options
        yield Static(id="about", markup=False)
        yield Input(placeholder="Or a deal number", compact=True)
        yield Label("[@click=screen.choose]Deal[/]  [@click=screen.dismiss]Back[/]")

    def _choice(self) -> requests.NewGame:
        game, suits, level, collect = (options.highlighted or 0 for options in self.lists.values())
        chosen = (list(GAMES)[game], 2**suits, COLLECTING[collect], (*LEVELS, None)[level])
        return requests.NewGame(*chosen, self.query_one(Input).value, revision=self.revision)

    async def on_option_list_option_highlighted(self) -> None:
        choice = self._choice()
        preview = await self.table.handle(
            requests.AskPreview(choice.game, choice.suits, choice.level, choice.deal)
        )
        self.waiting = preview.at_stake
        lines = [" ".join(preview.about)]
        lines += [f"{step.reason} [y] {step.label}"] if (step := preview.suggestion) else []
        lines += [f"{preview.warning} [c] Continue it instead"] if preview.warning else []
        self.query_one("#about", Static).update("\n".join(lines))

    async def on_input_changed(self) -> None:
        await self.on_option_list_option_highlighted()

    def on_input_submitted(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        try:
            if number := plain((choice := self._choice()).deal).strip():
                read_number(number)
        except EightsuitsError as error:
            self.query_one("#about", Static).update(str(error))
        else:
            self.dismiss(choice)

    def action_next_step(self) -> None:
        self.dismiss(requests.NextStep(revision=self.revision, ask_first=True))

    def action_continue(self) -> None:
        if self.waiting:
            self.dismiss(requests.Resume(self.waiting.id, revision=self.revision))


class GiveUp(ModalScreen[requests.Change | None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,q", "dismiss"), ("y", "deal"), ("c", "continue")]

    def __init__(self, refusal: WouldGiveUp, request: requests.Change) -> None:
        super().__init__()
        self.refusal, self.request = refusal, request

    def compose(self) -> ComposeResult:
        yield Static(
            f"{self.refusal}\n\n[y] Deal anyway  [c] Continue that game  [Esc] Go back", markup=False
        )

    def action_deal(self) -> None:
        self.dismiss(replace(self.request, ask_first=False))

    def action_continue(self) -> None:
        self.dismiss(requests.Resume(self.refusal.game_id, revision=self.request.revision or 0))


class Choose(ModalScreen[requests.Change | None]):
    """A list whose every line is a request."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,q", "dismiss")]

    def __init__(
        self, title: str, entries: Mapping[str, requests.Change], spelled: Callable[[str], str]
    ) -> None:
        super().__init__()
        self.heading, self.requests = title, list(entries.values())
        self.options = _Options([*map(spelled, entries)], 0)

    def compose(self) -> ComposeResult:
        yield Label(f"{self.heading}. Arrows choose, Enter starts, Esc goes back.\n")
        yield self.options

    def action_choose(self) -> None:
        self.dismiss(self.requests[self.options.highlighted or 0])
