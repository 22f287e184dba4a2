"""The engine in a browser, whose worker has no threads and so runs one job at a time."""

import asyncio
import contextlib
import logging
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from eightsuits.engine import jobs
from eightsuits.engine.protocol import Job, Outcome, Part, Readiness, Unavailable
from eightsuits.words import engine as words

log = logging.getLogger(__name__)
_MOST_CRASHES = 3
_SOLVERS_TURN = 0.5  # seconds for which a search is urgent; nearly all end sooner
_SLOWER = 4  # than native code, at the worst
_HINT, _NEW_SEARCH, _REVIEW, _LONG_SEARCH = range(4)


class Worker(Protocol):
    def start(self) -> Any:
        """Start it, or start it afresh. Awaiting the result waits until it is ready, or raises."""

    def run(self, job: bytes) -> Any:
        """Awaiting the result gives the pickled outcome, or raises if the worker has failed."""

    def interrupt(self) -> None:
        """Make the job that is running return soon."""


@dataclass
class _Asked:
    job: Job[Any]
    answer: asyncio.Future[Any]
    urgency: int
    interrupted: bool = False


class BrowserEngine:
    """A more urgent job interrupts the one that is running, which then starts again."""

    def __init__(self, worker: Worker) -> None:
        self._worker, self._readiness = worker, Readiness.STARTING
        self._waiting: list[_Asked] = []
        self._running: _Asked | None = None
        self._crashes = 0
        self._asked, self._changed = asyncio.Event(), asyncio.Event()
        self._on_change: Callable[[], None] = lambda: None

    def start(self, on_change: Callable[[], None]) -> None:
        self._on_change, self._serving = on_change, asyncio.create_task(self._serve())

    def readiness(self, part: Part) -> Readiness:
        return self._readiness

    async def wake(self, part: Part, seconds: float) -> None:
        if self._readiness == Readiness.CRASHED:
            self._become(Readiness.STARTING)
            self.start(self._on_change)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._readiness == Readiness.STARTING:
                    await self._changed.wait()

    async def ask(self, job: Job[Outcome]) -> Outcome:
        if self._readiness != Readiness.READY:
            raise Unavailable.because(job.part, self._readiness)
        if isinstance(job, jobs.MakeDeal) and job.rest:
            raise Unavailable(
                "Deals are not made ahead of need, which would hold up hints and drain a phone."
            )
        urgencies = {jobs.Advise: _HINT, jobs.Judge: _HINT, jobs.MakeDeal: _HINT, jobs.Solve: _NEW_SEARCH}
        asked = _Asked(job, asyncio.get_running_loop().create_future(), urgencies.get(type(job), _REVIEW))
        self._waiting.append(asked)
        self._make_way()
        try:
            outcome: Outcome = await asked.answer
            return outcome
        finally:
            self._waiting = [other for other in self._waiting if other is not asked]
            self._make_way()

    def close(self) -> None:
        self._serving.cancel()

    def _make_way(self) -> None:
        self._asked.set()
        if (running := self._running) and not running.interrupted:
            more_urgent = any(other.urgency < running.urgency for other in self._waiting)
            if more_urgent or running.answer.done():
                running.interrupted = True
                self._worker.interrupt()

    def _demote(self, asked: _Asked) -> None:
        asked.urgency = _LONG_SEARCH
        self._make_way()

    async def _serve(self) -> None:
        self._crashes = 0
        while self._crashes < _MOST_CRASHES:
            try:
                await self._worker.start()
                self._become(Readiness.READY)
                while True:
                    await self._run_next()
            except Exception as error:  # whatever the browser throws
                log.error("The engine stopped: %r", error)
                self._crashes += 1
                self._become(Readiness.STARTING if self._crashes < _MOST_CRASHES else Readiness.CRASHED)
                for asked in self._waiting:
                    _fail(asked, words.TOO_SLOW if isinstance(error, TimeoutError) else words.FAILED)

    async def _run_next(self) -> None:
        while not (waiting := [asked for asked in self._waiting if not asked.answer.done()]):
            self._asked.clear()
            await self._asked.wait()
        asked = self._running = min(waiting, key=lambda other: other.urgency)
        asked.interrupted = False
        if asked.urgency == _NEW_SEARCH:
            asyncio.get_running_loop().call_later(_SOLVERS_TURN, self._demote, asked)
        try:
            async with asyncio.timeout(asked.job.timeout * _SLOWER):
                outcome, trace = pickle.loads(bytes(await self._worker.run(pickle.dumps(asked.job))))
        finally:
            self._running = None
        self._crashes = 0
        if trace:
            log.error("A job failed.\n%s", trace)
            _fail(asked, words.FAILED)
        elif not asked.interrupted and not asked.answer.done():
            asked.answer.set_result(outcome)

    def _become(self, readiness: Readiness) -> None:
        self._readiness = readiness
        self._changed.set()
        self._changed = asyncio.Event()
        asyncio.get_running_loop().call_soon(self._on_change)


def _fail(asked: _Asked, why: str) -> None:
    if not asked.answer.done():
        asked.answer.set_exception(Unavailable(why))
