"""The screen of the game that is being played."""

from collections.abc import Coroutine

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.screen import Screen

from eightsuits.rules import EightsuitsError
from eightsuits.rules.cards import label
from eightsuits.table.messages import requests as r
from eightsuits.table.messages.refusals import WouldGiveUp, WouldUndo
from eightsuits.table.messages.state import Changed, State
from eightsuits.tui.board.board import Board
from eightsuits.tui.card_question import Naming
from eightsuits.tui.connection import Connection
from eightsuits.tui.offers import keys_for, offer_text
from eightsuits.tui.panels.panel import Question
from eightsuits.tui.stepper import Stepper
from eightsuits.tui.widgets.heading import Heading
from eightsuits.tui.widgets.keys import Key, Keys
from eightsuits.tui.widgets.message import Message
from eightsuits.words import terminal as words

_FOOTER = (
    *(Key("tab", "Menu"), Key("d", "Deal"), Key("u", "Undo"), Key("h", "Hint")),
    *(Key("n", "New game"), Key("question_mark", "Help"), Key("q", "Quit")),
)


class GameScreen(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = "GameScreen > Keys { background: $felt-edge; }"

    def __init__(self, connection: Connection, ascii_only: bool) -> None:
        super().__init__()
        self.connection, self.ascii_only = connection, ascii_only
        self._heading, self.message = Heading(), Message()
        self._board = Board(self.state.frame, self.state.settings)
        self.columns = self._board.columns
        self.said = ""
        self._footer, self.naming = Keys(*_FOOTER), Naming()
        self.coach_waits = False  # its plan ended at a card that is still to be named
        self.stepper: Stepper | None = None

    @property
    def state(self) -> State:
        return self.connection.state

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._board, self.message, self._footer)

    def on_mount(self) -> None:
        self.set_interval(0.25, self._draw_heading)
        self.show(moved_on=True)

    def show(self, moved_on: bool) -> None:
        self._board.use(self.state.settings)
        self._draw_heading()
        if moved_on:
            self.naming.rank, self.naming.correcting = "", None
            self.clear()
        else:
            self.draw_hand()

    def _draw_heading(self) -> None:
        self._heading.show_game(self.state, self.connection.seconds)

    def draw_hand(self) -> None:
        """After the cursor or the hand has changed, which the message may speak of."""
        marks_joins = self.state.settings.show_joins and not self.stepper
        self.columns.goes_on = self.state.goes_on if marks_joins else {}
        self._draw_message()
        self.columns.redraw()

    def _draw_message(self) -> None:
        """What was said stands in front of the table's offer, unless that warns of a loss."""
        lines, keys = [self.said], []
        offer = next(iter(self.state.offers), None)
        if offer and (offer.kind in ("unsaved", "take-back") or not self.said):
            lines, keys = [offer_text(offer), self.said], keys_for(offer.choices) or [Key("escape", "Close")]
        if self.stepper:
            keys = self.stepper.keys
        if question := self.naming.question(self.state):
            lines, keys = [self.said, question.text], self.naming.keys(question)
            self.columns.cursor = question.column
        # While a card is being named, letters such as q and d are cards.
        self._footer.show(_FOOTER[:1] if question else _FOOTER)
        self.message.show("\n".join(filter(None, lines)) or self._guidance(), keys, read_on="pagedown")

    def _guidance(self) -> str:
        held, joins = self.columns.cards_in_hand(), self.columns.joins()
        if self.columns.lifted and held:
            text = words.how_to_put_down(label(held[0]) + f" to {label(held[-1])}" * (len(held) > 1))
        else:
            text = words.how_to_pick_up(len(self.state.frame.columns))
        if joins:
            in_suit = {card[1] == held[0][1] for card in joins}
            text += f"\n{words.joins(label(held[0]), True in in_suit, False in in_suit)}"
        return text

    def say(self, text: str) -> None:
        self.said = text
        self.draw_hand()

    def clear(self) -> None:
        """Show the game itself, with no cards in hand and no plan."""
        self.stepper = None
        self._board.show(self.state.frame)
        self.say("")

    def step_through(self, stepper: Stepper | None, by: int = 0) -> None:
        self.stepper = stepper
        if stepper:
            stepper.go(by)
            self._board.show(stepper.frame or self.state.frame, stepper.move)
            self.say(stepper.text)

    def start_help(self, work: Coroutine[object, object, object]) -> None:
        """It runs while keys are heard, until other help, a panel or any change takes over."""
        self.run_worker(work, group="help", exclusive=True)

    def stop_help(self) -> None:
        self.workers.cancel_group(self, "help")

    async def ask(self, request: r.Request[r.Answer]) -> r.Answer | None:
        """A refusal is shown, and gives None."""
        try:
            return await self.connection.ask(request)
        except EightsuitsError as error:
            if isinstance(error, WouldGiveUp) and isinstance(request, r.Change):
                self._ask_first(error, request)
            elif isinstance(error, WouldUndo) and isinstance(request, r.NameCard):
                anyway: dict[Key, r.Change] = {
                    Key("y", "Correct it anyway"): replace(request, ask_first=False)
                }
                self.app.push_screen(Question("Undo those moves?", str(error), anyway), self.switch)
            else:
                self.columns.lifted = None
                self.say(str(error))
            return None

    def _ask_first(self, refusal: WouldGiveUp, request: r.Change) -> None:
        answers = {
            Key("y", "Deal anyway"): replace(
                request, giving_up=refusal.game_id, revision=self.state.revision
            ),
            Key("c", "Continue that game"): r.Resume(refusal.game_id, revision=self.state.revision),
        }
        self.app.push_screen(Question("Give up your game?", str(refusal), answers), self.switch)

    async def change(self, request: r.Change) -> Changed | None:
        self.stop_help()
        return await self.ask(request)

    async def switch(self, request: r.Change | None) -> None:
        """A change that the cards alone don't explain."""
        if request and (answer := await self.change(request)):
            self.explain(answer)

    def explain(self, answer: Changed) -> None:
        self.say(answer.note if answer.state.offers else f"{answer.said} {answer.note}".strip())
