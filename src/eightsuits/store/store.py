"""The saved games as one table sees them. A change that can't be saved yet waits in memory until it can."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from pathlib import Path

from msgspec import json

from eightsuits.play.game import PlayedGame
from eightsuits.play.tally import Tally
from eightsuits.rules import EightsuitsError
from eightsuits.store import documents, opening
from eightsuits.store.copies import reconciled
from eightsuits.store.database import FAULTS, FILE_NAME, Database, is_damage
from eightsuits.store.documents import PLAYER, SPARE, TALLY, Documents
from eightsuits.store.entries import Entry, entry_of, game_of, spell_steps, start_of
from eightsuits.store.player import Player, SpareDeals
from eightsuits.store.rescuing import Contents
from eightsuits.words import storage as words

log = logging.getLogger(__name__)
_LOCK_PATIENCE = 1.0
_Stamp = tuple[int, int, int] | None


class Store:
    """Change `player`, `spare` and games inside `changing()`. Several processes may share one folder.

    `trouble` says why nothing can be saved just now, and `unread` that the file could not even be read.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.trouble: str | None = None
        self.unread = False
        self.player = Player()
        self.spare = SpareDeals()
        self.tallies: dict[str, Tally] = {}
        self._database = opening.in_memory(Contents())
        self._on_file = False  # otherwise the database is a stand-in
        self._suspect = True  # whether the file must be opened and checked before it is used
        self._stamps: tuple[_Stamp, _Stamp] = (None, None)
        self._serial = 0
        self._stored: Documents = {
            PLAYER: json.encode(self.player),
            SPARE: json.encode(self.spare),
        }  # and every tally
        self._unsaved: dict[str, PlayedGame] = {}
        self._removed: dict[str, Tally] = {}
        self._loaded: PlayedGame | None = None
        self._undo: dict[str, tuple[Tally | None, PlayedGame | None, PlayedGame | None]] | None = None
        self._open_first()

    def _open_first(self) -> None:
        try:
            self._reopen()
            # Always a write, so that a read-only file shows itself now and not at the first move.
            self._database.begin(_LOCK_PATIENCE)
            self._database.sql.execute("UPDATE documents SET key = key WHERE 0")
            self._database.roll_back()
        except FAULTS as error:
            self._note(error)
        if not self._on_file:
            if copy := opening.read_only_copy(self.path):
                self._switch_to(copy)
            self.unread = copy is None and os.path.exists(self.path)  # noqa: PTH110, as Path.exists can raise

    @property
    def has_unsaved_moves(self) -> bool:
        return any(game.tally.is_played for game in self._unsaved.values())

    def game(self, game_id: str) -> PlayedGame:
        if game := self._in_memory(game_id):
            return game
        entry = self.entry(game_id)
        if not (game := self._in_memory(game_id)):
            self._touch(game_id)
            game = game_of(entry)
            game.saved_steps, self.tallies[game_id] = len(game.steps), game.tally
        if game_id == self.player.current:
            self._loaded = game
        return game

    def entry(self, game_id: str) -> Entry:
        """A game without the cost of replaying it."""
        for last_try in (False, True):
            if game := self._in_memory(game_id):
                return entry_of(game.tally, *start_of(game), spell_steps(game.steps))
            if game_id not in self.tallies:
                break
            try:
                return documents.read_entry(self.tallies[game_id], self._database.read)
            except FAULTS as error:
                self._note(error)
                if last_try:
                    raise EightsuitsError(self.trouble) from error
                self._attempt(self._reopen)
        raise EightsuitsError(words.NO_SUCH_GAME)

    def _in_memory(self, game_id: str) -> PlayedGame | None:
        loaded = self._loaded if self._loaded and self._loaded.tally.id == game_id else None
        return self._unsaved.get(game_id) or loaded

    def put(self, game: PlayedGame) -> None:
        self._touch(game_id := game.tally.id)
        self._unsaved[game_id], self.tallies[game_id] = game, game.tally
        self._removed.pop(game_id, None)
        if game_id == self.player.current or (self._loaded and self._loaded.tally.id == game_id):
            self._loaded = game

    def remove(self, game_id: str) -> None:
        self._touch(game_id)
        self._forget(game_id)
        if (tally := self.tallies.pop(game_id, None)) and TALLY + game_id in self._stored:
            self._removed[game_id] = tally

    def abandon_changes(self) -> None:
        """Go back to what is saved."""
        changed = [*(TALLY + game_id for game_id in (*self._unsaved, *self._removed)), PLAYER, SPARE]
        self._unsaved, self._removed, self._loaded = {}, {}, None
        for key in changed:
            self._adopt(key, self._stored.get(key, b""))

    @contextmanager
    def changing(self) -> Iterator[None]:
        """A transaction: if the block raises, nothing of it stays. A block inside another joins it."""
        if self._undo is not None:
            yield
            return
        locked = self._attempt(self._lock)
        player, spare = deepcopy((self.player, self.spare))
        held = dict(self._unsaved), dict(self._removed), self._loaded
        undo = self._undo = {}
        for game_id in (*self._unsaved, *([self._loaded.tally.id] if self._loaded else [])):
            self._touch(game_id)
        try:
            yield
        except BaseException:
            self.player, self.spare = player, spare
            self._unsaved, self._removed, self._loaded = held
            for game_id, (tally, game, backup) in undo.items():
                if game and backup:
                    vars(game).update(vars(backup))
                if tally:
                    self.tallies[game_id] = game.tally if game else tally
                else:
                    self.tallies.pop(game_id, None)
            self._database.roll_back()
            raise
        finally:
            self._undo = None
        if locked and self._attempt(self._save):
            self.trouble = None

    def _touch(self, game_id: str) -> None:
        if self._undo is not None and game_id not in self._undo:
            game = self._in_memory(game_id)
            self._undo[game_id] = self.tallies.get(game_id), game, game and game.copy()

    def refresh(self) -> None:
        """Take in other processes' changes, mend the file if it needs it, and save what has been waiting."""
        if self.trouble or self._stamp() != self._stamps or not self._attempt(self._take_in_news):
            with self.changing():
                # Under the lock, so that all its documents are from one moment.
                if self.player.current in self.tallies:
                    with suppress(EightsuitsError):
                        self.game(self.player.current)

    def close(self) -> None:
        if self.trouble:
            self.refresh()
        self._database.close()

    def _attempt(self, work: Callable[[], None]) -> bool:
        """Damage is repaired and the work done again. Any other fault is left to pass."""
        for _ in range(2):
            try:
                work()
            except (*FAULTS, opening.NewerFormat) as error:
                self._note(error)
                if not is_damage(error):
                    break
            else:
                return True
        return False

    def _note(self, error: Exception) -> None:
        self._database.roll_back()
        self._suspect |= is_damage(error) or opening.cause_of(error) != words.LOCKED
        trouble = words.cannot_use(self.path.parent, opening.cause_of(error))
        if trouble != self.trouble:
            log.error("The saved games cannot be used: %r", error)
        self.trouble = trouble

    def _stamp(self) -> tuple[_Stamp, _Stamp]:
        def stamp(suffix: str) -> _Stamp:
            with suppress(OSError):
                status = Path(f"{self.path}{suffix}").stat()
                return status.st_ino, status.st_size, status.st_mtime_ns
            return None

        return stamp(""), stamp("-wal")

    def _lock(self) -> None:
        if self._database.sql.in_transaction:
            return
        patience = 0.02 if self.trouble else _LOCK_PATIENCE
        if not self._suspect:
            self._database.begin(patience)
            stamps, serial = self._stamp(), self._serial
            same_file = stamps[0] and self._stamps[0] and stamps[0][0] == self._stamps[0][0]
            if same_file:
                self._take_in_news()
            # Files that changed with no new document were changed by something other than a table.
            if same_file and (stamps == self._stamps or serial != self._serial):
                return
        self._reopen()
        self._database.begin(patience)
        self._take_in_news()

    def _reopen(self) -> None:
        self._suspect = True
        self._database.roll_back()
        if self._on_file and self.path.exists():
            # So that nothing stale is cached, and so that Windows lets a damaged file be moved.
            self._database.close()
            self._database, self._on_file = opening.in_memory(Contents()), False
            self._fall_back_on_failure()
        else:
            self._open_file()

    def _fall_back_on_failure(self) -> None:
        try:
            self._open_file()
        except FAULTS:
            self._database = opening.read_only_copy(self.path) or self._database
            raise

    def _open_file(self) -> None:
        held = [*filter(None, [self._loaded]), *self._unsaved.values()]
        former = self._database if self._on_file else None
        player = self.player if self.player.current and not self.unread else None
        played = [tally.id for tally in self.tallies.values() if tally.is_played]
        self._switch_to(opening.open_database(self.path, opening.Memory(held, player, played, former)))
        self._on_file, self._suspect, self.unread, self._stamps = True, False, False, self._stamp()

    def _switch_to(self, database: Database) -> None:
        self._database.close()
        self._database, self._serial = database, 0
        self._take_in_news()

    def _take_in_news(self) -> None:
        serial = self._database.serial()
        if serial == self._serial:
            return
        news = {
            key: body
            for key, body in self._database.since(self._serial)
            if key.startswith((TALLY, PLAYER, SPARE))
        }
        if not self._serial:
            # A game that is in memory outlives a file that has lost it.
            if (game := self._loaded) and TALLY + game.tally.id not in news:
                self._unsaved[game.tally.id] = game
            news = {key: b"" for key in self._stored if key.startswith(TALLY)} | news
        self._serial = serial
        for key in sorted(news, key=lambda key: key == PLAYER):
            if news[key] != self._stored.get(key, b""):
                self._merge(key, news[key])

    def _merge(self, key: str, body: bytes) -> None:
        """Another process has changed a document, which this one may have changed too."""
        ours, before = self._unsaved.get(key.removeprefix(TALLY)), self._stored.get(key, b"")
        player = self.player
        if body:
            self._stored[key] = body
        else:
            self._stored.pop(key, None)
        if (ours and body in (b"", documents.write_tally(ours.tally))) or (
            key == PLAYER and body == json.encode(player)
        ):
            return
        self._adopt(key, body)
        if ours:
            on_table = ours.tally.id == player.current
            theirs = game_of(documents.read_entry(self.tallies[ours.tally.id], self._database.read))
            ours.saved_steps = 0
            kept = reconciled(ours, [theirs])
            player.current = kept.tally.id if on_table else player.current
            self.put(theirs)
            self.put(kept)
        elif key == PLAYER and json.encode(player) != before:
            self._merge_player(player, json.decode(before, type=Player))

    def _merge_player(self, ours: Player, before: Player) -> None:
        player = self.player
        player.choices |= {name: it for name, it in ours.choices.items() if before.choices.get(name) != it}
        player.secret, player.welcomed = player.secret or ours.secret, player.welcomed or ours.welcomed
        player.lessons_done = sorted({*player.lessons_done, *ours.lessons_done})
        moved_on = player.revision != before.revision
        player.revision = max(player.revision, ours.revision) + moved_on
        if ours.current is None or (moved_on and ours.current not in self._unsaved):
            return
        if (
            moved_on
            and player.current not in (None, ours.current)
            and not self.tallies[ours.current].is_played
        ):
            self.remove(ours.current)
        else:
            player.current, player.level, player.closed_offers = ours.current, ours.level, ours.closed_offers
            player.take_backs = [] if moved_on else ours.take_backs
            player.set_aside = player.set_aside | ours.set_aside if moved_on else ours.set_aside

    def _adopt(self, key: str, body: bytes) -> None:
        if key == PLAYER:
            self.player = json.decode(body, type=Player)
        elif key == SPARE:
            self.spare = json.decode(body, type=SpareDeals)
        else:
            self._forget(game_id := key.removeprefix(TALLY))
            self._removed.pop(game_id, None)
            if body:
                self.tallies[game_id] = documents.read_tally(body)
            else:
                self.tallies.pop(game_id, None)

    def _forget(self, game_id: str) -> None:
        self._unsaved.pop(game_id, None)
        if self._loaded and self._loaded.tally.id == game_id:
            self._loaded = None

    def _save(self) -> None:
        self._lock()
        changes = {PLAYER: json.encode(self.player), SPARE: json.encode(self.spare)}
        for tally in self._removed.values():
            changes |= dict.fromkeys(documents.keys_of(tally), b"")
        for game_id, game in self._unsaved.items():
            changes |= documents.of_game(game, is_new=TALLY + game_id not in self._stored)
        # After trouble, only a real write shows that it is over.
        changes = {
            key: body
            for key, body in changes.items()
            if body != self._stored.get(key) or (self.trouble and key == PLAYER)
        }
        self._database.write(changes)
        serial = self._database.serial()
        self._database.commit()
        self._serial, self._stamps = serial, self._stamp()
        self._stored |= {key: body for key, body in changes.items() if key.startswith((TALLY, PLAYER, SPARE))}
        for game_id in self._removed:
            del self._stored[TALLY + game_id]
        for game in self._unsaved.values():
            game.saved_steps = len(game.steps)
        self._unsaved, self._removed = {}, {}
