"""Getting a sound database of today's format, by making, migrating or repairing the file if need be."""

import logging
import os
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from eightsuits.play.game import PlayedGame
from eightsuits.rules import EightsuitsError
from eightsuits.store import format1
from eightsuits.store.database import (
    FAULTS,
    VERSION,
    Damaged,
    Database,
    check_structure,
    connect,
    is_damage,
    version_of,
)
from eightsuits.store.documents import TALLY
from eightsuits.store.player import Player
from eightsuits.store.rescuing import Contents, read_format_2
from eightsuits.words import storage as words

log = logging.getLogger(__name__)
_LAST_LIKELY_VERSION = 255  # a higher number is damage, not the future
_COMPANIONS = ("-wal", "-shm")


class NewerFormat(EightsuitsError):
    pass


class Memory(NamedTuple):
    """What a running table can add to a file that has to be built again."""

    games: Sequence[PlayedGame] = ()
    player: Player | None = None
    played: Sequence[str] = ()  # the ids of all the games that there should be
    former: Database | None = None  # its connection, which can still read a file that was removed


def open_database(path: Path, memory: Memory) -> Database:
    """Raises one of FAULTS if the file cannot be used now."""
    with suppress(*FAULTS):
        return _sound(path)
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name("repairing.lock"), timeout=30):
        if not path.exists():
            contents = read_format_2(memory.former.sql) if memory.former else Contents()
            _rebuild(path, contents, memory, aside=None, tell=memory.former is not None)
        try:
            _migrate(path)
            return _sound(path)
        except FAULTS as error:
            if not is_damage(error):
                raise
            log.error("%s is damaged: %r", path, error)
        aside = _unused_name(path, f"damaged-{time.strftime('%Y%m%d-%H%M%S')}")
        _rebuild(path, _rescue(path, "mode=ro"), memory, aside, tell=True)
        return _sound(path)


def read_only_copy(path: Path) -> Database | None:
    """What the file holds, in memory, for as long as it can't be written. None if it can't be read."""
    # Plain read-only access sees the latest moves, but in a read-only folder it may not be possible.
    for mode in ("mode=ro", "immutable=1"):
        try:
            return in_memory(_rescue(path, mode))
        except FAULTS as error:
            if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                break
    return None


def in_memory(contents: Contents) -> Database:
    database = Database(connect(None))
    database.create(contents.documents())
    return database


def _sound(path: Path) -> Database:
    database = Database(connect(path))
    try:
        if VERSION < (version := version_of(database.sql)) <= _LAST_LIKELY_VERSION:
            raise NewerFormat(words.newer(path, version))
        if version != VERSION:
            raise Damaged(f"Its format is {version}.")
        database.check()
        # On macOS a commit reaches the disk only with fullfsync.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            database.sql.execute(f"PRAGMA {pragma}")
    except BaseException:
        database.close()
        raise
    return database


def _migrate(path: Path) -> None:
    """In one transaction, so that a failure leaves format 1 as it was."""
    with closing(Database(connect(path))) as database:
        sql = database.sql
        if version_of(sql) != 1:
            return
        database.begin(0.2)
        check_structure(sql)
        names = tuple(column[0] for column in sql.execute("SELECT * FROM games LIMIT 0").description)
        contents = format1.read_format_1(sql)
        if names != format1.COLUMNS or not contents.whole:
            raise Damaged("Part of it cannot be read.")
        backup = _unused_name(path, "backup-of-format-1")
        try:
            with closing(connect(path)) as source, closing(connect(backup, "mode=rwc")) as copy:
                source.backup(copy)
            for table in format1.TABLES:
                sql.execute(f"DROP TABLE {table}")
            database.create(contents.documents())
            database.commit()
        except FAULTS:
            backup.unlink(missing_ok=True)
            raise


def _rescue(path: Path, mode: str) -> Contents:
    with closing(connect(path, mode)) as sql:
        # This lets SQLite go on past a bad schema, or a file that is shorter than its header says.
        sql.execute("PRAGMA writable_schema = ON")
        readings = (read_format_2(sql), format1.read_format_1(sql))
    return max(readings, key=lambda contents: (contents.all_read, len(contents.games), len(contents.lost)))


def _rebuild(
    path: Path,
    contents: Contents,
    memory: Memory,
    aside: Path | None,
    tell: bool,
) -> None:
    """The new file appears whole or not at all, so an empty file always means damage."""
    contents.add(memory.games)
    if player := memory.player:
        contents.lost = {game_id for game_id in memory.played if TALLY + game_id not in contents.games}
        contents.all_read = True
    contents.player = player or contents.player or Player(welcomed=tell)
    if tell:
        settings_kept = bool(player) or (contents.settings_kept and bool(contents.games or contents.all_read))
        contents.player.notice = words.rebuilt(
            aside, contents.count_played(), len(contents.lost), contents.all_read, settings_kept
        )
    new = path.with_suffix(".new")
    new.unlink(missing_ok=True)
    try:
        with closing(Database(connect(new, "mode=rwc"))) as database:
            database.begin(0)
            database.create(contents.documents())
            database.commit()
        for suffix in (*_COMPANIONS, ""):
            with suppress(FileNotFoundError):
                old = Path(f"{path}{suffix}")
                old.rename(f"{aside}{suffix}") if aside else old.unlink()
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


def _unused_name(path: Path, stem: str) -> Path:
    named = path.with_stem(stem)
    return path.with_stem(f"{stem}-{os.urandom(3).hex()}") if named.exists() else named


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError):
        return error.strerror or words.LOCKED
    name = getattr(error, "sqlite_errorname", None) or ""
    if name.startswith("SQLITE_IOERR"):
        return words.DISK_FAULT
    return words.LOCKED if name.startswith("SQLITE_BUSY") else str(error)
