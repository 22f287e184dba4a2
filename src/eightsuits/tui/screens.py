"""The terminal table's panels."""

from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, Label, OptionList, Static

from eightsuits.formats.text import plain
from eightsuits.rules import GAMES, EightsuitsError, Variant
from eightsuits.rules.deals import read_number
from eightsuits.rules.games import COLLECTING
from eightsuits.solver.answers import LEVELS

HELP = """\
1-9 0 - = \\   Pick up from a column, then put down on another
Left Right    Choose a column            Space   Pick up, or put down
Up Down       More or fewer cards        Enter   Send to the best place
f             Send to a foundation       Esc     Put back, or stop watching
Mouse         Click to send cards to their best place, or drag them

d  Deal           u  Undo            r  Redo          e  Finish
h  Coach hint: sees only what you see                 w  Watch the coach
s  Solver hint: looks at the hidden cards             x  Show me the win
p  Play the hinted move              l  Where did I lose it?
n  New game       a  Daily deal      R  Restart       b  Take that back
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


class Choice(NamedTuple):
    variant: Variant
    level: str | None
    number: int | None


class _Options(OptionList):
    """The chosen line is marked with a sign as well as a colour."""

    BINDINGS: ClassVar[list[BindingType]] = [("enter", "screen.deal")]

    def __init__(self, names: list[str], chosen: int) -> None:
        super().__init__(*names, markup=False, compact=True)
        self.names, self.highlighted = names, chosen

    def on_option_list_option_highlighted(self) -> None:
        for index, name in enumerate(self.names):
            self.replace_option_prompt_at_index(index, ("> " if index == self.highlighted else "  ") + name)


class NewGame(ModalScreen[Choice | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape", "dismiss"),
        ("right", "app.focus_next"),
        ("left", "app.focus_previous"),
    ]

    def __init__(self, variant: Variant, level: str) -> None:
        super().__init__()
        self.lists = {
            "Game": _Options([game.name for game in GAMES.values()], list(GAMES).index(variant.game.id)),
            "Suits": _Options(["1", "2", "4"], variant.suits // 2),
            "Winnable": _Options([*LEVELS, "any shuffle"], LEVELS.index(level)),
            "Collect": _Options(list(COLLECTING), COLLECTING.index(variant.collect)),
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
        yield Label("[@click=screen.deal]Deal[/]  [@click=screen.dismiss]Back[/]")

    def _choice(self) -> Choice:
        game, suits, level, collect = (options.highlighted or 0 for options in self.lists.values())
        number = plain(self.query_one(Input).value).strip()
        variant = Variant(list(GAMES.values())[game], 2**suits, COLLECTING[collect])
        return Choice(variant, (*LEVELS, None)[level], read_number(number) if number else None)

    def on_option_list_option_highlighted(self) -> None:
        game = list(GAMES.values())[self.lists["Game"].highlighted or 0]
        warning = " With four suits, hardly any shuffle can be won." * Variant(game).rarely_winnable
        self.query_one("#about", Static).update(game.summary + warning)

    def on_input_submitted(self) -> None:
        self.action_deal()

    def action_deal(self) -> None:
        try:
            self.dismiss(self._choice())
        except EightsuitsError as error:
            self.query_one("#about", Static).update(str(error))
