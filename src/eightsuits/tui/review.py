"""Looking back over a game on a board of its own. The game on the table is untouched until it closes."""

import asyncio
from collections.abc import Iterator
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType

from eightsuits.rules import EightsuitsError
from eightsuits.table.messages import requests as r
from eightsuits.table.messages.answers import Moment, Replay, Review
from eightsuits.tui.board.board import Board
from eightsuits.tui.connection import Connection
from eightsuits.tui.looks import pace
from eightsuits.tui.panels.panel import BACK, Panel
from eightsuits.tui.stepper import Stepper
from eightsuits.tui.widgets.heading import Heading
from eightsuits.tui.widgets.keys import Key
from eightsuits.tui.widgets.message import Message
from eightsuits.tui.widgets.timeline import Timeline
from eightsuits.words import terminal as words

_MOMENTS, _TRIES = "1234", "abc"
_FAR = 10**9
_TALL = 34  # in fewer rows the graph makes way for a plan's cards


class ReviewScreen(Panel[r.Change]):
    """Without `judged` it only replays. It shows either a place on the timeline or a moment's plan."""

    DEFAULT_CSS = """
    ReviewScreen > Keys { background: $felt-edge; }
    ReviewScreen Message VerticalScroll { max-height: 21vh; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        ("left,left_square_bracket", "step(-1)"),
        ("right,right_square_bracket", "step(1)"),
        ("pageup", "step(-10)"),
        ("pagedown", "step(10)"),
        ("home", "seek(0)"),
        ("end,0", f"seek({_FAR})"),
        ("up", "read_on(-1)"),
        ("down", "read_on(1)"),
        ("space", "play"),
        ("l", "ask_again"),
        ("t", "try"),
        ("g", "go_back"),
        *((key, f"visit({index})") for index, key in enumerate(_MOMENTS)),
        *((key, f"try_moment({index})") for index, key in enumerate(_TRIES)),
    ]

    def __init__(
        self, connection: Connection, game_id: str, judged: bool, replay: Replay, ascii_only: bool
    ) -> None:
        super().__init__("")
        self._connection, self._game_id, self._judged, self._replay = connection, game_id, judged, replay
        self._revision, self._frames = connection.state.revision, dict(enumerate(replay.frames))
        self._at, self._playing, self._refused = 0, False, False
        self._review: Review | None = None
        self._summary = words.REPLAY
        self._moment: Moment | None = None
        self._stepper: Stepper | None = None
        self._heading, self._timeline, self._message = Heading(), Timeline(ascii_only), Message()
        self._board = Board(replay.frames[0], connection.state.settings, has_cursor=False)

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._board, self._timeline, self._message, self.keys)

    async def on_mount(self) -> None:
        await self._seek(_FAR if self._judged else 0)
        if self._judged:
            self._judge()

    def on_resize(self) -> None:
        self._show()

    @work
    async def _judge(self) -> None:
        self._summary, self._refused = "Going over the game...", False
        self._show()
        try:
            for quick in (True, False):
                self._review = review = (await self._connection.ask(r.AskReview(self._game_id, quick))).review
                self._summary = " ".join(filter(None, (review.par, review.overview, review.caution)))
                self._show()
        except EightsuitsError as error:
            self._summary, self._refused = str(error), True
            self._show()

    def action_ask_again(self) -> None:
        """The coach may only have been getting ready."""
        if self._refused:
            self._judge()

    @property
    def _moments(self) -> list[Moment]:
        return self._review.moments if self._review else []

    @property
    def _can_go_back(self) -> bool:
        state = self._connection.state
        return self._game_id == state.id and state.can_undo

    @property
    def _back_to(self) -> int | None:
        """At the end of the game, going back means to where the solver says that it was lost."""
        if self._at < self._replay.length:
            return self._at
        return next((moment.at for moment in self._moments if moment.kind == "lost"), None)

    def _show(self) -> None:
        review, stepper, length = self._review, self._stepper, self._replay.length
        self._heading.show(
            f"{'Review' if self._judged else 'Replay'} · {self._replay.title}",
            f"After move {self._at} of {length}",
            f"Accuracy {review.accuracy}%" if review and review.accuracy is not None else "",
            "Looking deeper..." if review and not (review.complete or self._refused) else "",
            "Showing a plan, not your moves" if stepper and stepper.has_steps else "",
        )
        frame = (stepper and stepper.frame) or self._frames[self._at]
        self._board.show(frame, stepper.move if stepper else None)
        graphed = review and (not stepper or self.app.size.height >= _TALL)
        self._timeline.show(self._at, length, review.chances if review and graphed else [])
        # The words make way for the cards once the player moves along the timeline.
        summary = self._summary if self._at == length or not review else ""
        self._message.show(stepper.text if stepper else summary, self._moment_keys(), read_on="down")
        self.keys.show(self._keys())

    def _moment_keys(self) -> Iterator[Key]:
        if self._review:
            yield Key("0", "Summary")
        yield from map(Key, _MOMENTS, (moment.label for moment in self._moments))
        if self._refused:
            yield Key("l", "Ask again")

    def _keys(self) -> Iterator[Key]:
        yield from (Key("left", "Earlier"), Key("right", "Later"))
        if not self._stepper:
            yield Key("space", "Stop" if self._playing else "Play")
        if self._moment and self._moment.kind == "slip":
            yield Key("t", "Try again from here")
        elif not self._can_go_back:
            yield Key("t", "Play on from here")
        elif (at := self._back_to) is not None:
            yield Key("g", "Go back here" if at == self._at else f"Back to move {at}")
        yield BACK

    async def _seek(self, wanted: int, moment: Moment | None = None) -> None:
        at = min(max(wanted, 0), self._replay.length)
        if at not in self._frames:
            # Frames come in pages, and the player may go either way from here.
            first = max(at - len(self._replay.frames) // 2, 0)
            try:
                page = await self._connection.ask(r.AskReplay(self._game_id, first))
                self._frames |= dict(enumerate(page.frames, first)) if at <= page.length else {}
            except EightsuitsError as error:
                self._summary = str(error)
        # Another window may have undone the moves.
        self._at, self._moment = at if at in self._frames else self._at, moment
        self._stepper = Stepper(f"{moment.label}. {moment.words}", moment.plan) if moment else None
        self._show()

    def _stop(self) -> None:
        self._playing = False
        self.workers.cancel_group(self, "playing")

    async def action_seek(self, at: int) -> None:
        self._stop()
        await self._seek(at)

    async def on_timeline_clicked(self, event: Timeline.Clicked) -> None:
        await self.action_seek(event.at)

    async def action_step(self, by: int) -> None:
        if self._stepper and self._stepper.has_steps:
            self._stepper.go(by)
            self._show()
        else:
            await self.action_seek(self._at + by)

    async def action_visit(self, index: int) -> None:
        if index < len(self._moments):
            self._stop()
            await self._seek(self._moments[index].at, self._moments[index])

    def action_read_on(self, lines: int) -> None:
        self._message.read_on(lines)

    def action_play(self) -> None:
        if self._playing:
            self._stop()
            self._show()
        else:
            self._playing = True
            self._play()

    @work(group="playing")
    async def _play(self) -> None:
        length = self._replay.length
        for at in range(self._at if self._at < length else 0, length):
            await self._seek(at)
            await asyncio.sleep(pace(self._connection.state.settings))
        self._playing = False
        await self._seek(length)

    def action_try(self) -> None:
        slip = bool(self._moment and self._moment.kind == "slip")
        if slip or not self._can_go_back:
            self.close(
                r.TryFrom(self._game_id, self._at, judged=slip, revision=self._connection.state.revision)
            )

    async def action_try_moment(self, index: int) -> None:
        if index < len(self._moments) and self._moments[index].kind == "slip":
            await self.action_visit(index)
            self.action_try()

    def action_go_back(self) -> None:
        if self._can_go_back and (at := self._back_to) is not None:
            self.close(r.GoBack(at, revision=self._revision))
