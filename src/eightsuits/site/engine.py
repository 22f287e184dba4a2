"""The engine in a Web Worker, which has no threads and so runs one job at a time."""

import asyncio
import pickle
from collections.abc import Awaitable
from functools import partial
from typing import Any

from eightsuits.engine.supervisor import Supervisor
from eightsuits.engine.transport import Begin, Gone, Listener, Stop

_SLOWNESS = 4  # against native code, at the worst


class _WebWorker:
    """`link` is engine-link.js. Its promises give pickled reports, or are rejected if the worker fails."""

    def __init__(self, link: Any, hear: Listener) -> None:
        self._link, self._hear = link, hear
        self._call = asyncio.create_task(self._relay(link.start()))

    def send(self, order: Begin | Stop) -> None:
        if isinstance(order, Begin):
            self._call = asyncio.create_task(self._relay(self._link.run(pickle.dumps(order))))
        else:
            self._link.interrupt()

    def kill(self) -> None:
        self._call.cancel()
        self._link.kill()

    async def _relay(self, promise: Awaitable[Any]) -> None:
        try:
            reports = pickle.loads(bytes(await promise))
        except Exception as error:  # whatever the browser throws
            reports = [Gone(repr(error))]
        for report in reports:
            self._hear(self, report)


class BrowserEngine(Supervisor):
    def __init__(self, link: Any) -> None:
        super().__init__(partial(_WebWorker, link), at_once=1, slowness=_SLOWNESS)
