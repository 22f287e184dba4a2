"""A game in progress: its start, its steps, the cursor among them, the score and the clock."""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field

from eightsuits.formats.records import Record
from eightsuits.rules import EightsuitsError, Move, Position

Step = tuple[Move, ...]
_CHECKPOINT = 32


@dataclass(slots=True)
class Tally:
    """What is kept about a game besides its cards and steps."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    level: str | None = None
    daily: str | None = None
    counts: bool = True
    cursor: int = 0
    spent: int = 0
    undone: bool = False
    helped: bool = False
    seconds: float = 0
    started: float | None = None
    # The game's one result, fixed when it first ends.
    result: str | None = None
    ended: float | None = None
    clean: bool | None = None
    final_score: int | None = None
    final_moves: int | None = None
    final_seconds: float | None = None


class Session:
    """A step is what one undo takes back: a move, or the several moves of one gesture."""

    def __init__(self, start: Record, steps: Iterable[Step] = (), tally: Tally | None = None) -> None:
        self.start = Record(start.start, (), start.deal)
        self.tally = tally or Tally()
        self.steps: list[Step] = []
        # A position and a move count every so many steps make undo as quick late in a game as early.
        self._checkpoints = [(start.start, 0)]
        self.position, self.moves = start.start, 0
        for step in steps:
            self._append(step, self.position.play_all(step))
        if not 0 <= self.tally.cursor <= len(self.steps):
            raise EightsuitsError(f"The game has no step {self.tally.cursor}.")
        self._seek(self.tally.cursor)
        self.saved_steps = 0

    @classmethod
    def of(cls, record: Record, tally: Tally) -> "Session":
        tally.cursor, tally.spent = len(record.moves), _cost(record.moves)
        return cls(record, ((move,) for move in record.moves), tally)

    @property
    def score(self) -> int:
        return 500 - self.tally.spent + 100 * self.position.finished_suits

    @property
    def can_undo(self) -> bool:
        return self.tally.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.tally.cursor < len(self.steps)

    def record(self) -> Record:
        moves = tuple(move for step in self.steps[: self.tally.cursor] for move in step)
        return Record(self.start.start, moves, self.start.deal)

    def play(self, step: Step, now: float) -> None:
        position, cursor = self.position.play_all(step), self.tally.cursor
        del self.steps[cursor:], self._checkpoints[cursor // _CHECKPOINT + 1 :]
        self.saved_steps = min(self.saved_steps, cursor)
        self._append(step, position)
        self.tally.cursor += 1
        self._charge(step, now)

    def undo(self, steps: int = 1) -> None:
        if not 0 < steps <= self.tally.cursor:
            raise EightsuitsError("There is nothing to undo.")
        self._seek(self.tally.cursor - steps)
        self.tally.spent += steps
        self.tally.undone = True

    def redo(self, now: float) -> Step:
        if not self.can_redo:
            raise EightsuitsError("There is nothing to redo.")
        step = self.steps[self.tally.cursor]
        self._seek(self.tally.cursor + 1)
        self._charge(step, now)
        return step

    def go_back_to(self, moves: int) -> None:
        """Undo until at most this many moves stand."""
        steps, standing = 0, self.moves
        while standing > max(moves, 0):
            steps += 1
            standing -= len(self.steps[self.tally.cursor - steps])
        if steps:
            self.undo(steps)

    def restart(self) -> None:
        """The same game from its start, with a fresh score and clock. Like an undo, it is remembered."""
        self.tally.undone |= self.can_undo
        self.tally.spent, self.tally.seconds = 0, 0
        self._seek(0)

    def give_up(self, now: float) -> None:
        if self.tally.started is not None:
            self._end("lost", now)

    def _append(self, step: Step, position: Position) -> None:
        self.steps.append(step)
        self.position, self.moves = position, self.moves + len(step)
        if len(self.steps) % _CHECKPOINT == 0:
            self._checkpoints.append((position, self.moves))

    def _seek(self, cursor: int) -> None:
        position, moves = self._checkpoints[cursor // _CHECKPOINT]
        for step in self.steps[cursor - cursor % _CHECKPOINT : cursor]:
            position, moves = position.play_all(step), moves + len(step)
        self.position, self.moves, self.tally.cursor = position, moves, cursor

    def _charge(self, step: Step, now: float) -> None:
        self.tally.spent += _cost(step)
        if self.tally.started is None:
            self.tally.started = now
        if self.position.won:
            self._end("won", now)

    def _end(self, result: str, now: float) -> None:
        tally = self.tally
        if tally.result is None:
            tally.result, tally.ended = result, now
            tally.clean = result == "won" and not (tally.undone or tally.helped)
            tally.final_score, tally.final_moves, tally.final_seconds = self.score, self.moves, tally.seconds


def _cost(moves: Iterable[Move]) -> int:
    return sum(move.between_columns for move in moves)
