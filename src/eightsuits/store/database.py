"""An SQLite file of documents, each with a checksum, since SQLite checks structure and not contents."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from eightsuits.store.documents import TALLY, Documents, checksum, game_id_in, is_intact, of_removal
from eightsuits.words import storage as words

FILE_NAME = "eightsuits.sqlite3"
VERSION = 2
# `serial` rises with every write, which lets a process ask what others have written since it last looked.
SCHEMA = """CREATE TABLE documents (
    serial INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, body BLOB NOT NULL, checksum INTEGER NOT NULL)"""
# Written with every deletion: it keeps the serial rising, and has other processes look for what is gone.
REMOVAL = "removal"
_PASSING = ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "READONLY", "PERM", "NOMEM", "PROTOCOL", "NOLFS")


class Damaged(Exception):
    """The file does not hold what was written to it."""


# A garbled schema can make SQLite's own message undecodable.
FAULTS = (OSError, sqlite3.Error, Damaged, UnicodeDecodeError)


def is_damage(error: Exception) -> bool:
    """Other faults, such as a full disk or a lock, are not the file's, and pass."""
    name = getattr(error, "sqlite_errorname", None) or ""
    return not isinstance(error, OSError) and not name.removeprefix("SQLITE_").startswith(_PASSING)


def is_lock(error: Exception) -> bool:
    """The timeout of a lock file is an OSError with no text of the system's."""
    if isinstance(error, OSError):
        return not error.strerror
    return (getattr(error, "sqlite_errorname", None) or "").startswith("SQLITE_BUSY")


def trouble_of(error: Exception, folder: Path) -> str:
    if is_lock(error):
        return words.locked(folder)
    if (getattr(error, "sqlite_errorname", None) or "").startswith(("SQLITE_IOERR", "SQLITE_FULL")):
        return words.disk_fault(folder)
    return words.cannot_use(folder, getattr(error, "strerror", None) or str(error))


def uri_of(path: PurePath) -> str:
    """`as_uri` would make a UNC path's server the URI's host, which SQLite refuses."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


def connect(path: Path | None, mode: str = "mode=rw") -> sqlite3.Connection:
    """With no path, in memory."""
    address = f"{uri_of(path.absolute())}?{mode}" if path else ":memory:"
    sql = sqlite3.connect(address, uri=True, timeout=0.1, isolation_level=None)
    sql.text_factory = bytes
    return sql


def version_of(sql: sqlite3.Connection) -> int:
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def check_structure(sql: sqlite3.Connection) -> None:
    if (verdict := sql.execute("PRAGMA integrity_check(1)").fetchone()[0]) != b"ok":
        raise Damaged(verdict)


class Database:
    def __init__(self, sql: sqlite3.Connection) -> None:
        self.sql = sql

    @classmethod
    def in_memory(cls, documents: Documents) -> "Database":
        (database := cls(connect(None))).create(documents)
        return database

    def create(self, documents: Documents) -> None:
        self.sql.execute(SCHEMA)
        self.sql.execute(f"PRAGMA user_version = {VERSION}")
        self.write(documents)

    def check(self) -> None:
        """Read everything. Raises one of FAULTS if anything is wrong."""
        if self.sql.execute("SELECT sql FROM sqlite_master LIMIT 1").fetchone() != (SCHEMA.encode(),):
            raise Damaged("The schema is not ours.")
        check_structure(self.sql)
        if not sum(1 for _ in self.since(0)):
            raise Damaged("There are no documents.")

    def begin(self, seconds: float) -> None:
        """Take the write lock, waiting at most so long for it."""
        self.sql.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")
        self.sql.execute("BEGIN IMMEDIATE")

    def commit(self) -> None:
        self.sql.execute("COMMIT")

    def roll_back(self) -> None:
        with suppress(*FAULTS):
            self.sql.rollback()

    def serial(self) -> int:
        return int(self.sql.execute("SELECT coalesce(max(serial), 0) FROM documents").fetchone()[0])

    def since(self, serial: int) -> Iterator[tuple[str, bytes]]:
        return self._select("serial > ?", serial)

    def read(self, key: str) -> bytes:
        for _, body in list(self._select("key = ?", key)):
            return body
        raise Damaged(f"{key} is missing.")

    def keys(self, prefix: str) -> list[str]:
        query = "SELECT key FROM documents WHERE key >= ? AND key < ?"
        return [key.decode() for (key,) in self.sql.execute(query, (prefix, prefix + "~"))]

    def _select(self, condition: str, value: int | str) -> Iterator[tuple[str, bytes]]:
        query = f"SELECT key, body, checksum FROM documents WHERE {condition}"
        for key, body, total in self.sql.execute(query, (value,)):
            if not is_intact(key, body, total):
                raise Damaged(f"{key!r} has the wrong checksum.")
            yield key.decode(), body

    def write(self, documents: Documents) -> None:
        first, gone = self.serial() + 1, [(key,) for key, body in documents.items() if not body]
        if gone:
            self.sql.executemany("DELETE FROM documents WHERE key = ?", gone)
            documents = {key: body for key, body in documents.items() if body} | {REMOVAL: b"1"}
        rows = (
            (serial, key, body, checksum(key.encode(), body))
            for serial, (key, body) in enumerate(documents.items(), first)
        )
        self.sql.executemany("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)", rows)

    def sweep(self, seconds: float) -> None:
        """Delete the games that an earlier release removed, which it did by emptying their documents."""
        self.begin(seconds)
        # Always a write, so that a read-only file shows itself now and not at the first move.
        self.sql.execute("UPDATE documents SET key = key WHERE 0")
        emptied = f"SELECT key FROM documents WHERE key GLOB '{TALLY}*' AND body = x''"
        for (key,) in self.sql.execute(emptied).fetchall():
            self.write(of_removal(game_id_in(key.decode()), self.keys))
        self.commit()

    def close(self) -> None:
        with suppress(*FAULTS):
            self.sql.close()
