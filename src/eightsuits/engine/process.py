"""The engine as a process of its own, so that it never delays a move and a crash takes no game with it."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from eightsuits.engine.launcher import spawn_worker
from eightsuits.engine.protocol import Job, Outcome, Part, Readiness, Unavailable
from eightsuits.engine.worker import Begin, Compiled, Done, Failed, Report, Stop, Warmed
from eightsuits.words import engine as words

log = logging.getLogger(__name__)
_IDLE = 10  # seconds without a job, after which a worker that has compiled is replaced
_MOST_CRASHES = 3  # in a row; after that it waits to be asked


class _Link:
    """One worker. Its two threads only carry messages: all else happens on the event loop."""

    def __init__(self, hear: Callable[["_Link", Report | None], None]) -> None:
        self.process, self._connection = spawn_worker()
        self._sender = ThreadPoolExecutor(1)
        threading.Thread(target=self._listen, args=(asyncio.get_running_loop(), hear), daemon=True).start()

    def send(self, order: Begin | Stop) -> None:
        self._sender.submit(self._connection.send, order)

    def _listen(
        self, loop: asyncio.AbstractEventLoop, hear: Callable[["_Link", Report | None], None]
    ) -> None:
        # The loop may have closed.
        with contextlib.suppress(RuntimeError):
            try:
                while True:
                    loop.call_soon_threadsafe(hear, self, self._connection.recv())
            except (EOFError, OSError):
                self.process.join(1)
            finally:
                loop.call_soon_threadsafe(hear, self, None)


class WorkerEngine:
    """`delay` holds back the start, which would compete with the first drawing of the table."""

    def __init__(self, delay: float = 0) -> None:
        self._delay = delay
        self._readiness = dict.fromkeys(Part, Readiness.STARTING)
        self._on_change: Callable[[], None] = lambda: None
        self._changed = asyncio.Event()
        self._link: _Link | None = None
        self._jobs: dict[int, asyncio.Future[Any]] = {}
        self._asked = 0
        self._crashes, self._closed = 0, False

    @property
    def pid(self) -> int | None:
        return self._link.process.pid if self._link else None

    def start(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        asyncio.get_running_loop().call_later(self._delay, self._spawn)

    def readiness(self, part: Part) -> Readiness:
        return self._readiness[part]

    async def wake(self, part: Part, seconds: float) -> None:
        if self._readiness[part] == Readiness.CRASHED:
            self._drop_worker()
        self._spawn()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._readiness[part] == Readiness.STARTING:
                    await self._changed.wait()

    async def ask(self, job: Job[Outcome]) -> Outcome:
        link, readiness = self._link, self._readiness[job.part]
        if link is None or readiness != Readiness.READY:
            raise Unavailable.because(job.part, readiness)
        number = self._asked = self._asked + 1
        answer: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._jobs[number] = answer
        link.send(Begin(number, job))
        try:
            return await asyncio.wait_for(answer, job.timeout)
        except TimeoutError:
            log.error("%s had no answer in %s s, so the worker is replaced.", type(job).__name__, job.timeout)
            self._hear(link, None)
            raise Unavailable(words.TOO_SLOW) from None
        finally:
            if self._jobs.pop(number, None):
                link.send(Stop(number))

    def close(self) -> None:
        self._closed = True
        self._drop_worker()
        self._readiness = dict.fromkeys(Part, Readiness.CRASHED)
        self._changed.set()

    def _spawn(self) -> None:
        if self._link or self._closed:
            return
        try:
            self._link = _Link(self._hear)
        except OSError:
            log.exception("The worker could not be started.")
        self._announce(dict.fromkeys(Part, Readiness.STARTING if self._link else Readiness.CRASHED))

    def _drop_worker(self) -> None:
        if self._link:
            self._link.process.kill()
        self._link = None
        for number in list(self._jobs):
            self._fail(number)

    def _fail(self, number: int) -> None:
        if (answer := self._jobs.pop(number, None)) and not answer.done():
            answer.set_exception(Unavailable(words.FAILED))

    def _hear(self, link: _Link, report: Report | None) -> None:
        """No report means that the worker is gone."""
        if link is not self._link:
            return
        match report:
            case Warmed(part, readiness, trace):
                if trace:
                    log.error("The %s could not be made ready.\n%s", part, trace)
                self._announce({part: readiness})
            case Done(number, outcome):
                self._crashes = 0
                if (answer := self._jobs.pop(number, None)) and not answer.done():
                    answer.set_result(outcome)
            case Failed(number, trace):
                log.error("A job failed.\n%s", trace)
                self._fail(number)
            case Compiled():
                asyncio.get_running_loop().call_later(_IDLE, self._replace_if_idle, link, self._asked)
            case None:
                log.error("The worker stopped, with exit code %s.", link.process.exitcode)
                self._drop_worker()
                self._crashes += 1
                if self._crashes < _MOST_CRASHES:
                    self._spawn()
                else:
                    self._announce(dict.fromkeys(Part, Readiness.CRASHED))

    def _replace_if_idle(self, link: _Link, asked: int) -> None:
        busy = self._jobs or asked != self._asked or Readiness.STARTING in self._readiness.values()
        if link is self._link and not busy:
            self._drop_worker()
            self._spawn()

    def _announce(self, readiness: dict[Part, Readiness]) -> None:
        self._readiness |= readiness
        self._changed.set()
        self._changed = asyncio.Event()
        # On its own, so that a fault in the listener cannot break the engine.
        asyncio.get_running_loop().call_soon(self._on_change)
