"""Opening the database, whatever state the data folder is in, and writing to it safely."""

import contextlib
import json
import os
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import platformdirs

from eightsuits.rules import EightsuitsError

FILE_NAME = "eightsuits.sqlite3"
VERSION = 1
_SCHEMA = (
    "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, suits INTEGER NOT NULL, deal TEXT,
        level TEXT, daily TEXT, counts INTEGER NOT NULL,
        cursor INTEGER NOT NULL, spent INTEGER NOT NULL, undone INTEGER NOT NULL, helped INTEGER NOT NULL,
        seconds REAL NOT NULL, started REAL, result TEXT, ended REAL, clean INTEGER,
        final_score INTEGER, final_moves INTEGER, final_seconds REAL)""",
    "CREATE INDEX games_by_start ON games (started)",
    "CREATE INDEX games_by_kind ON games (game, suits, ended)",
    """CREATE TABLE starts (id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        cards TEXT NOT NULL, win TEXT NOT NULL)""",
    """CREATE TABLE steps (id TEXT REFERENCES games ON DELETE CASCADE, page INTEGER, steps TEXT NOT NULL,
        PRIMARY KEY (id, page))""",
    "CREATE TABLE ready_deals (kind TEXT NOT NULL, record TEXT NOT NULL)",
)


def data_folder() -> Path:
    chosen = os.environ.get("EIGHTSUITS_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("eightsuits", appauthor=False)


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 255 in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """`notice` tells the player when the file was damaged or cannot be written."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or data_folder()) / FILE_NAME
        self.notice: str | None = None
        self.saving = True
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._open(self.path)
            except sqlite3.DatabaseError as error:
                if not is_damage(error):
                    raise
                self._move_aside()
                self._open(self.path)
        except (OSError, sqlite3.Error) as error:
            self.carry_on_in_memory(error)

    def _open(self, path: Path | str, copy_of: Path | None = None) -> None:
        self.sql = sqlite3.connect(path, timeout=5, isolation_level=None, check_same_thread=False)
        try:
            if copy_of:
                self._copy(copy_of)
            self._prepare()
        except BaseException:
            self.sql.close()
            raise

    def _prepare(self) -> None:
        self.sql.row_factory = sqlite3.Row
        if (version := self._version()) > VERSION:
            raise EightsuitsError(
                f"{self.path} was written by a newer Eightsuits (format {version}), and was left as it is. "
                "Upgrade, or set EIGHTSUITS_HOME to another folder."
            )
        if self.sql.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            damage = sqlite3.DatabaseError("database disk image is malformed")
            damage.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
            raise damage
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.sql.execute(f"PRAGMA {pragma}")
        with self.writing():
            for statement in () if self._version() else _SCHEMA:
                self.sql.execute(statement)
            # Always a write, so that a read-only file shows itself now and not at the first move.
            self.sql.execute(f"PRAGMA user_version = {VERSION}")

    def _version(self) -> int:
        return int(self.sql.execute("PRAGMA user_version").fetchone()[0])

    def _copy(self, path: Path) -> None:
        # Plain read-only access sees the latest moves, but in a read-only folder it may not be possible.
        for mode in ("mode=ro", "immutable=1"):
            with (
                contextlib.suppress(sqlite3.Error),
                contextlib.closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as source,
            ):
                source.execute("SELECT count(*) FROM sqlite_master")
                source.backup(self.sql)
                return

    def _move_aside(self) -> None:
        aside = self.path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3")
        for suffix in ("-wal", "-shm", ""):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self.notice = (
            f"The saved games were damaged, so this is a fresh start. The old file is kept as {aside}."
        )

    def carry_on_in_memory(self, cause: Exception) -> None:
        self.saving = False
        reason = cause.strerror if isinstance(cause, OSError) else cause
        self.notice = (
            f"Nothing can be saved in {self.path.parent} ({reason}). You can play, but what you do now "
            "will be gone when Eightsuits stops."
        )
        try:
            self._open(":memory:", copy_of=self.path)
        except sqlite3.Error:
            self._open(":memory:")

    @contextlib.contextmanager
    def writing(self) -> Iterator[None]:
        self.sql.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.sql.execute("COMMIT")
        finally:
            if self.sql.in_transaction:
                self.sql.execute("ROLLBACK")

    def get(self, key: str, default: Any = None) -> Any:
        row = self.sql.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else default

    def put(self, key: str, value: object) -> None:
        self.sql.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", (key, json.dumps(value)))

    def close(self) -> None:
        self.sql.close()
