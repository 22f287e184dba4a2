"""The store in a browser: a database in memory, whose changed documents are copied to lasting storage."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

from eightsuits.store.database import VERSION, Database, checksum, connect, is_intact
from eightsuits.store.documents import PLAYER, SPARE, TALLY, Documents
from eightsuits.store.player import Player
from eightsuits.store.rescuing import Contents, whole_games
from eightsuits.store.store import Store
from eightsuits.words import storage as words

log = logging.getLogger(__name__)
Row = tuple[str, str, int]  # a key, a body and their checksum. An empty body removes the document.
FORMAT, _ASIDE = "format", "damaged:"


class _Recording(Database):
    def __init__(self, documents: Documents) -> None:
        super().__init__(connect(None))
        self.changed: Documents = {}
        self.begin(0)
        self.create(documents)
        self.commit()
        self.changed = {}

    def write(self, documents: Documents) -> None:
        super().write(documents)
        self.changed |= documents


def rows_of(documents: Documents) -> list[Row]:
    return [(key, body.decode(), checksum(key.encode(), body)) for key, body in documents.items()]


class MirroredStore(Store):
    """`rows` are what is stored, or None if storage is refused. `save` stores more, all or none, or raises.

    `first` stands in for an empty storage. Nothing is saved until `flush` has returned with no `trouble`.
    """

    def __init__(
        self,
        rows: Sequence[Any] | None,
        save: Callable[[list[Row]], Awaitable[object]],
        first: Documents | None = None,
    ) -> None:
        self._save_rows, self._flushing = save, asyncio.Lock()
        self._own_trouble: str | None = None
        self._flush_trouble: str | None = None
        stored = {str(key): (str(body).encode(errors="replace"), total) for key, body, total in rows or ()}
        first = {} if rows else first or {}
        stored |= {key: (body, checksum(key.encode(), body)) for key, body in first.items()}
        version = stored.pop(FORMAT, (b"", 0))[0]
        is_newer = version.isdigit() and int(version) > VERSION
        self._barred = words.STORAGE_REFUSED if rows is None else words.NEWER_IN_BROWSER if is_newer else None
        self._recording = _opened({} if is_newer else stored)
        if not rows:
            self._recording.changed |= first | {FORMAT: str(VERSION).encode()}
        super().__init__(Path())
        self.unread = is_newer

    @property
    def trouble(self) -> str | None:
        return self._barred or self._flush_trouble or self._own_trouble

    @trouble.setter
    def trouble(self, trouble: str | None) -> None:
        self._own_trouble = trouble

    async def flush(self) -> None:
        async with self._flushing:
            changed, self._recording.changed = self._recording.changed, {}
            if self._barred or not changed:
                return
            try:
                await self._save_rows(rows_of(changed))
            except Exception as error:  # whatever the browser throws
                if not self._flush_trouble:
                    log.error("The games cannot be stored: %r", error)
                self._recording.changed = changed | self._recording.changed
                self._flush_trouble = words.browser_cannot_save(full="Quota" in repr(error))
            else:
                self._flush_trouble = None

    def _stamp(self) -> tuple[tuple[int, int, int], None]:
        """No other process can change this database."""
        return (1, 0, 0), None

    def _reopen(self) -> None:
        if self._database is not self._recording:
            self._switch_to(self._recording)
        self._on_file, self._suspect, self._stamps = True, False, self._stamp()


def _opened(stored: dict[str, tuple[bytes, Any]]) -> _Recording:
    """The whole games in what is stored. The rest is set aside under other keys, and the player is told."""
    live = {key: row for key, row in stored.items() if not key.startswith(_ASIDE)}
    intact = {key: body for key, (body, total) in live.items() if is_intact(key.encode(), body, total)}
    contents = whole_games(intact, Contents())
    contents.lost |= {
        key.removeprefix(TALLY) for key in live if key.startswith(TALLY) and key not in contents.games
    }
    damaged = [key for key in live if key.partition("/")[2][:32] in contents.lost]
    is_whole = not live or contents.whole
    if not is_whole:
        contents.player = contents.player or Player(welcomed=True)
        contents.player.notice = words.mended(
            contents.count_played(), len(contents.lost), contents.settings_kept
        )
    documents = contents.documents()
    spare = {SPARE: intact[SPARE]} if SPARE in intact else {}
    database = _Recording(documents | spare)
    if not is_whole:
        aside = {_ASIDE + key: live[key][0] for key in damaged}
        database.changed = aside | dict.fromkeys(damaged, b"") | {PLAYER: documents[PLAYER]}
    return database
