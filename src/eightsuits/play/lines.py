"""What is known about winning one game, so that hints stay on one line and searches are not repeated."""

from collections.abc import Sequence

from eightsuits.formats.records import Record
from eightsuits.rules import IllegalMove, Move, Position

_MOST_POSITIONS = 6000
_REJOIN_WITHIN = 16


class Lines:
    """Each winnable position has a next move and a distance to the win that the move reduces."""

    def __init__(self, known_win: Record | None = None) -> None:
        self._known_win = known_win
        self._reset()

    def _reset(self) -> None:
        self._next: dict[Position, tuple[Move, int]] = {}
        self.lost: set[Position] = set()
        if self._known_win:
            self._add(self._known_win.start, self._known_win.moves)

    def verdict(self, position: Position) -> str:
        if position.won or position in self._next:
            return "winnable"
        return "unwinnable" if position in self.lost or position.status == "lost" else "unknown"

    def line(self, position: Position, most: int = 10**6) -> tuple[Move, ...]:
        moves: list[Move] = []
        while len(moves) < most and position in self._next:
            moves.append(self._next[position][0])
            position = position.play(moves[-1])
        return tuple(moves)

    def learn(self, position: Position, moves: Sequence[Move]) -> None:
        """`moves` lead from the position to the win, or to a position known to be winnable."""
        if len(self._next) + len(self.lost) > _MOST_POSITIONS:
            moves = (*moves, *self.line(position.play_all(moves)))
            self._reset()
        self._add(position, moves)

    def _add(self, start: Position, moves: Sequence[Move]) -> None:
        *positions, end = Record(start, tuple(moves)).positions()
        if self.verdict(end) != "winnable":
            return
        distance = 0 if end.won else self._next[end][1]
        for position, move in zip(positions[::-1], moves[::-1], strict=True):
            distance += 1
            if position not in self._next or distance < self._next[position][1]:
                self._next[position] = (move, distance)
            distance = self._next[position][1]

    def follow(self, before: Position, step: Sequence[Move], after: Position) -> None:
        """Carry what is known across a step, without searching."""
        if before in self.lost:
            self.lost.add(after)
        elif self.verdict(after) == "unknown":
            self._rejoin(after, [move for move in self.line(before, _REJOIN_WITHIN) if move not in step])

    def _rejoin(self, position: Position, rest_of_line: Sequence[Move]) -> None:
        """The step may be one of the line's own made early, or one that a single move mends."""
        reached = position
        for count, move in enumerate(rest_of_line, 1):
            try:
                reached = reached.play(move)
            except IllegalMove:
                break
            if reached in self._next:
                self.learn(position, rest_of_line[:count])
                return
        for move in position.legal_moves():
            if position.play(move) in self._next:
                self.learn(position, [move])
                return
