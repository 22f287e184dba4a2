"""The review, as a page: the graph, the costliest decisions and the solver's verdict."""

from collections.abc import Callable
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Label, Static

from eightsuits.coach.answers import Point
from eightsuits.rules import EightsuitsError
from eightsuits.table import requests
from eightsuits.table.answers import Moment, Review, State
from eightsuits.table.service import Table
from eightsuits.words.graph import graph_key, text_graph

_SHOW, _TRY = "1234", "abc"


class ReviewScreen(ModalScreen[Moment | requests.Change | None]):
    """It closes with a moment to step through on the table, or with a request."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape,q", "dismiss")]

    def __init__(self, table: Table, state: State, spelled: Callable[[str], str], ascii_only: bool) -> None:
        super().__init__()
        self.table, self.state, self.spelled, self.ascii_only = table, state, spelled, ascii_only
        self.text, self.moments = Static("Going over the game...", markup=False), list[Moment]()

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield self.text
        yield Label("Up and Down scroll. Esc closes.")

    @work
    async def on_mount(self) -> None:
        try:
            for quick in (True, False):
                review = (await self.table.handle(requests.AskReview(self.state.id, quick))).review
                self.moments = review.moments
                self.text.update(self.spelled(self._page(review)))
        except EightsuitsError as error:
            self.text.update(str(error))

    def _page(self, review: Review) -> str:
        points = [Point(point.at, point.chance, point.cause) for point in review.chances]
        accuracy = "" if review.accuracy is None else f"Accuracy {review.accuracy}%. "
        parts = [
            accuracy + (review.par if review.complete else "Looking deeper..."),
            "\n".join(text_graph(points, min(self.size.width or 80, 100) - 2, 6, self.ascii_only))
            + f"\n{graph_key(self.ascii_only)}",
            f"{review.overview} {review.caution}",
        ]
        for index, moment in enumerate(review.moments):
            keys = f"[{_SHOW[index]}] Step through it  " * bool(moment.plan)
            keys += f"[{_TRY[index]}] Try again from here" if moment.kind == "slip" else ""
            keys += "[g] Go back there" * (moment.kind == "lost" and self.state.can_undo)
            parts.append(f"{moment.label}. {moment.words}\n{keys}".rstrip())
        return "\n\n".join(parts)

    def on_key(self, event: events.Key) -> None:
        state = self.state
        for index, moment in enumerate(self.moments):
            if event.key == _SHOW[index] and moment.plan:
                self.dismiss(moment)
            elif moment.kind == "slip" and event.key == _TRY[index]:
                self.dismiss(requests.TryFrom(state.id, moment.at, revision=state.revision))
            elif moment.kind == "lost" and event.key == "g":
                self.dismiss(requests.GoBack(moment.at, revision=state.revision))
            else:
                continue
            event.stop()
