"""A game from its first move to its last, under the graph of its chances."""

from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from eightsuits.coach.answers import Point
from eightsuits.table.messages import answers
from eightsuits.words.graph import graph_key, text_graph

_AXIS = 6  # the width of the graph's labels


class Timeline(Widget):
    DEFAULT_CSS = "Timeline { height: auto; background: $felt-edge; text-wrap: nowrap; text-overflow: clip; }"

    @dataclass
    class Clicked(Message):
        at: int

    def __init__(self, ascii_only: bool) -> None:
        super().__init__()
        self._ascii_only, self._at, self._length = ascii_only, 0, 0
        self._points: list[Point] = []

    def show(self, at: int, length: int, chances: list[answers.Point]) -> None:
        points = [Point(point.at, point.chance, point.cause) for point in chances]
        if points and points[-1].at < length:
            # The graph must span the same moves as the line under it.
            points.append(Point(length, points[-1].chance, "start"))
        regrown = bool(points) != bool(self._points)
        self._at, self._length, self._points = at, length, points
        self.refresh(layout=regrown)

    def _lines(self, width: int) -> list[str]:
        bars = max(min((self.app.size.height - 16) // 6, 5), 2)
        graph = text_graph(self._points, width, bars + 2, self._ascii_only)[:-1]
        span = max(width - _AXIS, 2)
        place = round(self._at * (span - 1) / max(self._length, 1))
        line = "move".ljust(_AXIS) + "=" * place + "O" + "─" * (span - place - 1)
        return [*graph, line, *[" " * _AXIS + graph_key(self._ascii_only)] * bool(graph)]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Text:
        return Text("\n".join(self._lines(self.size.width)))

    def on_click(self, event: events.Click) -> None:
        share = (event.x - _AXIS) / max(self.size.width - _AXIS - 1, 1)
        self.post_message(self.Clicked(round(share * self._length)))
