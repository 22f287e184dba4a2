"""Inside the table's worker: the page's requests, answered only once their changes are stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from msgspec import json

from eightsuits.engine.protocol import Engine
from eightsuits.rules import EightsuitsError
from eightsuits.store.browser import BrowserStorage
from eightsuits.store.store import Store
from eightsuits.table.messages import requests as r
from eightsuits.table.messages import wire
from eightsuits.table.messages.state import Current
from eightsuits.table.service import Table
from eightsuits.words import storage as words

log = logging.getLogger(__name__)
_RETRY = 2  # seconds between tries at storage that has failed
# An earlier release saved this as a notice, where it hid other offers. Now the page gives it.
_OLD_ADVICE = "Your games are saved, but"


def _as_data(answer: object) -> str:
    return wire.encoded(answer, as_data=True).decode()


class Host:
    """It speaks JSON to the worker's script: `rows` are what is stored, and `save` stores more.

    Where nothing is stored, it starts from the documents in `first`, whose game the page already shows.
    """

    def __init__(
        self, rows: str, first: str, save: Callable[[str, bool], Awaitable[bool]], engine: Engine
    ) -> None:
        documents = {key: body.encode() for key, body in (json.decode(first) or {}).items()}
        self._storage = BrowserStorage(
            json.decode(rows), lambda rows, is_whole: save(json.encode(rows).decode(), is_whole), documents
        )
        store = Store(self._storage)
        if (store.player.old_notice or "").startswith(_OLD_ADVICE):
            store.player.old_notice = None
        self._table = Table(store, engine)

    async def serve(self, tell: Callable[[str], object]) -> None:
        """Tell of each new state, for as long as the worker lives."""
        async with self._table, asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_saving())
            async for state in self._table.states():
                await self._storage.flush()
                if state.saving == (not self._storage.trouble):
                    tell(_as_data(state))

    async def _keep_saving(self) -> None:
        while True:
            await asyncio.sleep(_RETRY)
            await self._storage.flush()

    async def ask(self, name: str, body: bytes) -> tuple[bool, str]:
        """Whether it was granted, and the answer."""
        try:
            answer = await self._answer(name, bytes(body))
        except Exception as error:
            if not isinstance(error, EightsuitsError):
                log.exception("The request %s failed.", name)
            return False, _as_data(wire.refusal_for(error)[0])
        return True, answer.decode() if isinstance(answer, bytes) else _as_data(answer)

    async def _answer(self, name: str, body: bytes) -> object:
        storage = self._storage
        others = {"import": r.Import(body), "export": r.Export(), "state": r.Look()}
        answer: object = await self._table.handle(others.get(name) or wire.read_request(name, body))
        await storage.flush()
        if name == "import" and storage.trouble:
            raise EightsuitsError(words.imported_unsaved(storage.trouble))
        if isinstance(answer, Current) and answer.state.saving == bool(storage.trouble):
            answer.state = (await self._table.handle(r.Look())).state
        return answer
