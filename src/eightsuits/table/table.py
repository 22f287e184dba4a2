"""The current game. Every change is in the database before the call that makes it returns."""

import sqlite3
import threading
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import IO, Any, TypeVar

from eightsuits.formats.layouts import is_fresh
from eightsuits.formats.records import Record
from eightsuits.play.game import Session, Step, Tally
from eightsuits.play.lines import Lines
from eightsuits.rules import EightsuitsError, Move, Position
from eightsuits.store import archive, games, settings
from eightsuits.store.database import Database

_Result = TypeVar("_Result")
_TAKE_BACKS = 10


class Stale(EightsuitsError):
    """The game has changed since the caller last saw it."""


class Table:
    """`revision` counts the changes. A change that names an older revision is refused.

    Several processes may share one database: each notices the others' changes in `refresh`.
    """

    session: Session

    def __init__(
        self, db: Database, first_game: Callable[[], tuple[Record, Tally, tuple[Move, ...]]]
    ) -> None:
        self.db, self.lock = db, threading.RLock()
        self.now: Callable[[], float] = time.time
        self.listeners: list[Callable[[], None]] = []
        self.revision, self.lines = -1, Lines()
        self._first_game = first_game
        self._write(None, lambda: None, counted=False)

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def settings(self) -> dict[str, Any]:
        return settings.settings(self.db)

    @property
    def can_take_back(self) -> bool:
        return bool(self.db.get("take_back"))

    def refresh(self) -> None:
        with self.lock:
            if self.db.get("revision", 0) != self.revision:
                self._write(None, lambda: None, counted=False)
                self.notify()

    def notify(self) -> None:
        for listener in self.listeners:
            listener()

    def play(
        self, choose: Callable[[Position], Step], revision: int | None = None, helped: bool = False
    ) -> Step:
        """Make the step that `choose` picks for the current position."""

        def change() -> Step:
            before, step = self.position, choose(self.position)
            self.session.tally.helped |= helped
            self.session.play(step, self.now())
            self.lines.follow(before, step, self.position)
            self._forget_take_backs()
            return step

        return self._write(revision, change)

    def undo(self, revision: int | None = None) -> None:
        self._write(revision, lambda: self._lenient().undo())

    def redo(self, revision: int | None = None) -> Step:
        def change() -> Step:
            self._forget_take_backs()
            return self._lenient().redo(self.now())

        return self._write(revision, change)

    def go_back_to(self, moves: int, revision: int | None = None) -> None:
        self._write(revision, lambda: self._lenient().go_back_to(moves))

    def restart(self, revision: int | None = None) -> None:
        def change() -> None:
            self._remember()
            self._lenient().restart()

        self._write(revision, change)

    def begin(
        self, record: Record, tally: Tally, win: tuple[Move, ...] = (), revision: int | None = None
    ) -> None:
        """Give up the current game for this one."""

        def change() -> None:
            self._remember()
            self.session.give_up(self.now())
            games.save(self.db, self.session)
            self._start(record, tally, win)

        self._write(revision, change)

    def take_back(self, revision: int | None = None) -> None:
        """Return to the game as it was before the last new deal or restart."""

        def change() -> None:
            *earlier, last = self.db.get("take_back") or [None]
            if last is None:
                raise EightsuitsError("There is no earlier game to go back to.")
            self.db.put("take_back", earlier)
            games.save_tally(self.db, Tally(**last))
            self._leave_for(last["id"])

        self._write(revision, change)

    def resume(self, game_id: str, revision: int | None = None) -> None:
        """Go to another unfinished game. The current one is left, not given up."""

        def change() -> None:
            if games.stored(self.db, game_id)["result"]:
                raise EightsuitsError("That game is over. You can try it again.")
            self._forget_take_backs(keep=game_id)
            self._leave_for(game_id)

        self._write(revision, change)

    def set_clock(self, seconds: float, revision: int) -> None:
        """A front end knows when its player is there, so it keeps the time. The next change saves it."""
        with self.lock:
            tally = self.session.tally
            if revision == self.revision and tally.started is not None and not self.position.won:
                tally.seconds = max(tally.seconds, seconds)

    def save_clock(self) -> None:
        self._write(None, lambda: games.save_tally(self.db, self.session.tally), counted=False)

    def mark_helped(self) -> None:
        def change() -> None:
            self._lenient().tally.helped = True
            games.save_tally(self.db, self.session.tally)

        self._write(None, change, counted=False)

    def change_settings(self, changes: object) -> None:
        self._write(None, lambda: settings.change(self.db, changes))

    def export(self, out: IO[bytes]) -> None:
        with self.lock:
            archive.export(self.db, out)

    def import_(self, file: IO[bytes]) -> int:
        """Returns how many games were added."""
        archive.verify(file)

        def change() -> int:
            added, theirs = archive.merge(self.db, file)
            if theirs and self.session.tally.started is None:
                self._forget_take_backs(keep=theirs)
                self._leave_for(theirs)
            self._load()
            return added

        return self._write(None, change)

    def _lenient(self) -> Session:
        if self.settings["strict"]:
            raise EightsuitsError(
                "Strict mode is on: no undo and no help. You can turn it off in the settings."
            )
        return self.session

    def _remember(self) -> None:
        earlier = self.db.get("take_back", [])
        # However many deals are turned down, the game that was being played stays within reach.
        self.db.put("take_back", [*earlier[:1], *earlier[1:][-_TAKE_BACKS:], asdict(self.session.tally)])

    def _forget_take_backs(self, keep: str = "") -> None:
        if earlier := self.db.get("take_back"):
            for tally in earlier:
                if tally["started"] is None and tally["id"] not in (self.session.tally.id, keep):
                    games.remove(self.db, tally["id"])
            self.db.put("take_back", [])

    def _leave_for(self, game_id: str) -> None:
        if self.session.tally.started is None and self.session.tally.id != game_id:
            games.remove(self.db, self.session.tally.id)
        self.db.put("current", game_id)
        self._load()

    def _start(self, record: Record, tally: Tally, win: tuple[Move, ...]) -> None:
        # A game taken up half-way is practice, and one whose cards were seen before is not unaided.
        counts, seen = not record.moves and is_fresh(record.start), games.was_played(self.db, record)
        self.session = Session.of(record, replace(tally, counts=counts, helped=seen))
        self.lines = Lines(Record(record.start, win) if win else None)
        games.add(self.db, self.session, win)
        self.db.put("current", self.session.tally.id)

    def _load(self) -> None:
        if current := self.db.get("current"):
            try:
                same_game = hasattr(self, "session") and self.session.tally.id == current
                self.session, win = games.load(self.db, current)
                self.lines = self.lines if same_game else Lines(win)
                return
            except ValueError as error:
                self.db.notice = f"The last game could not be opened, so here is a new one. {error}"
        self._start(*self._first_game())

    def _write(self, revision: int | None, change: Callable[[], _Result], counted: bool = True) -> _Result:
        with self.lock:
            try:
                result = self._transact(revision, change, counted)
            except sqlite3.Error as error:
                self.revision = -1
                if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                    raise EightsuitsError("Another program is holding the saved games. Try again.") from error
                if not self.db.saving:
                    raise
                self.db.carry_on_in_memory(error)
                result = self._transact(revision, change, counted)
            if counted:
                self.notify()
            return result

    def _transact(self, revision: int | None, change: Callable[[], _Result], counted: bool) -> _Result:
        with self.db.writing():
            if (latest := self.db.get("revision", 0)) != self.revision:
                self._load()
                self.revision = latest
            if revision not in (None, latest):
                raise Stale("The game has moved on in another window. This is where it stands now.")
            result = change()
            if counted:
                games.save(self.db, self.session)
                self.db.put("revision", latest + 1)
        self.revision = latest + counted
        return result
