"""A game being played: its start, its steps, the cursor among them, its score and its result."""

import hashlib
import uuid
from collections.abc import Iterable
from copy import copy, deepcopy
from itertools import chain

from eightsuits.dealing.starts import pattern
from eightsuits.formats.layouts import is_fresh
from eightsuits.formats.records import Record
from eightsuits.play.tally import Result, Tally
from eightsuits.rules import EightsuitsError, Move, Position
from eightsuits.solver.answers import Level

Step = tuple[Move, ...]
_CHECKPOINT = 64


def cards_key(start: Position) -> str:
    """Equal for starts with the same cards in the same places."""
    piles = (*(down + up for down, up in start.columns), start.stock)
    return hashlib.blake2b("/".join(map("".join, piles)).encode(), digest_size=8).hexdigest()


class PlayedGame:
    """A step is what one undo takes back: a move, or the several moves of one gesture.

    `win` is a known win from the start, or empty. The first `saved_steps` steps are as the store has them.
    """

    position: Position

    def __init__(self, start: Position, steps: Iterable[Step], tally: Tally, win: Step = ()) -> None:
        self.start, self.steps, self.tally, self.win = start, list(steps), tally, win
        self.saved_steps = 0
        if tally.cursor > len(self.steps):
            raise EightsuitsError(f"The game has no step {tally.cursor}.")
        # A position and a move count every so many steps make undo as quick late in a game as early.
        self._checkpoints = [(start, 0)]
        tally.cards_key, tally.pattern, tally.length = cards_key(start), pattern(start), len(self.steps)
        self._seek(tally.cursor)
        if self.can_redo:
            self.position.play_all(chain.from_iterable(self.steps[tally.cursor :]))

    @classmethod
    def new(
        cls,
        record: Record,
        level: Level | None = None,
        daily: str | None = None,
        win: Step = (),
        along: bool = False,
    ) -> "PlayedGame":
        """A game that is taken up half-way, or played along with, is practice."""
        variant, along = record.start.variant, along or bool(record.start.unknown)
        tally = Tally(
            id=uuid.uuid4().hex,
            game=variant.game.id,
            suits=variant.suits,
            deal=str(record.deal) if record.deal else None,
            level=level,
            daily=daily,
            along=along,
            counts=not along and not record.moves and is_fresh(record.start),
            cursor=len(record.moves),
            spent=_cost(record.moves),
            undone=False,
            helped=False,
            seconds=0.0,
            started=None,
            result=None,
            ended=None,
            clean=None,
            final_score=None,
            final_moves=None,
            final_seconds=None,
            measured=level is not None,
        )
        return cls(record.start, ((move,) for move in record.moves), tally, win)

    @property
    def score(self) -> int:
        return 500 - self.tally.spent + 100 * self.position.finished_suits

    @property
    def can_undo(self) -> bool:
        return self.tally.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.tally.cursor < len(self.steps)

    @property
    def clock_runs(self) -> bool:
        return self.tally.started is not None and self.position.status == "playing"

    def copy(self) -> "PlayedGame":
        """One that shares nothing changeable with this, without the cost of a replay."""
        twin = copy(self)
        twin.tally, twin.steps, twin._checkpoints = deepcopy(self.tally), [*self.steps], [*self._checkpoints]
        return twin

    def record(self) -> Record:
        moves = tuple(chain.from_iterable(self.steps[: self.tally.cursor]))
        return Record(self.start, moves, int(self.tally.deal) if self.tally.deal else None)

    def play(self, step: Step, now: float) -> None:
        position, tally = self.position.play_all(step), self.tally
        del self.steps[tally.cursor :], self._checkpoints[tally.cursor // _CHECKPOINT + 1 :]
        self.saved_steps = min(self.saved_steps, tally.cursor)
        self.steps.append(step)
        self.position, tally.moves = position, tally.moves + len(step)
        tally.cursor = tally.length = len(self.steps)
        self._note_progress()
        self._charge(step, now)

    def undo(self, steps: int = 1) -> None:
        if not 0 < steps <= self.tally.cursor:
            raise EightsuitsError("There is nothing to undo.")
        self._rewind(self.tally.cursor - steps)
        self.tally.spent += steps

    def redo(self, now: float) -> Step:
        if not self.can_redo:
            raise EightsuitsError("There is nothing to redo.")
        step = self.steps[self.tally.cursor]
        self._seek(self.tally.cursor + 1)
        self._charge(step, now)
        return step

    def go_back_to(self, moves: int) -> None:
        """Undo until at most this many moves stand."""
        steps, standing = 0, self.tally.moves
        while standing > max(moves, 0):
            steps += 1
            standing -= len(self.steps[self.tally.cursor - steps])
        if steps:
            self.undo(steps)

    def restart(self) -> None:
        """The same game from its start, with a fresh score and clock. Like an undo, it is remembered."""
        if self.can_undo:
            self._rewind(0)
        self.tally.spent, self.tally.seconds = 0, 0.0

    def give_up(self, now: float) -> None:
        if self.tally.started is not None:
            self._end(Result.LOST, now)
            self.tally.stuck = False

    def note_dead_end(self, now: float) -> None:
        tally = self.tally
        if tally.result is None and tally.started is not None and self.position.status == "lost":
            self._end(Result.LOST, now)
            tally.stuck = True

    def _rewind(self, cursor: int) -> None:
        self._seek(cursor)
        self.tally.undone = True
        self.reopen_if_stuck()

    def reopen_if_stuck(self) -> None:
        tally = self.tally
        if tally.stuck:
            tally.result = tally.ended = tally.clean = None
            tally.final_score = tally.final_moves = tally.final_seconds = None
            tally.stuck = False

    def _seek(self, cursor: int) -> None:
        while len(self._checkpoints) <= cursor // _CHECKPOINT:
            self._checkpoints.append(self._from_checkpoint(len(self._checkpoints) - 1, _CHECKPOINT))
        self.position, self.tally.moves = self._from_checkpoint(*divmod(cursor, _CHECKPOINT))
        self.tally.cursor = cursor
        self._note_progress()

    def _note_progress(self) -> None:
        was, now = (sum(len(column.down) for column in it.columns) for it in (self.start, self.position))
        self.tally.turned, self.tally.suits_finished = was - now, self.position.finished_suits

    def _from_checkpoint(self, index: int, steps: int) -> tuple[Position, int]:
        (position, made), first = self._checkpoints[index], index * _CHECKPOINT
        moves = list(chain.from_iterable(self.steps[first : first + steps]))
        return position.play_all(moves), made + len(moves)

    def _charge(self, step: Step, now: float) -> None:
        self.tally.spent += _cost(step)
        if self.tally.started is None:
            self.tally.started = now
        self.note_end(now)

    def note_end(self, now: float) -> None:
        if self.position.won:
            self._end(Result.WON, now)
        self.note_dead_end(now)

    def _end(self, result: Result, now: float) -> None:
        tally = self.tally
        if tally.result is None:
            tally.result, tally.ended = result, now
            tally.clean = result == Result.WON and tally.counts and not (tally.undone or tally.helped)
            tally.final_score, tally.final_moves, tally.final_seconds = self.score, tally.moves, tally.seconds


def _cost(moves: Iterable[Move]) -> int:
    return sum(move.between_columns for move in moves)
