"""Work that takes time. All of it has an owner, a bound and a way to be cancelled."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar, cast

from eightsuits.engine.protocol import Engine, Job
from eightsuits.rules import EightsuitsError
from eightsuits.words import table as words

log = logging.getLogger(__name__)
Outcome = TypeVar("Outcome")
Owner = TypeVar("Owner")
PATIENCE = 3  # seconds that a request waits for a part of the engine to be ready, or for a search
MOST_WAITING = 8
_REMEMBERED = 12


class Background:
    """At most one task that no request waits for. `subject` is what it is, or last was, working on."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self._on_done = on_done
        self.subject: object = None
        self.task: asyncio.Task[None] | None = None

    def start(self, subject: object, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.stop()
        self.subject, self.task = subject, asyncio.create_task(self._run(work))

    def stop(self) -> None:
        if self.task:
            self.task.cancel()
        self.subject = self.task = None

    async def _run(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        try:
            await work()
        except Exception:
            log.exception("Work in the background failed.")
        if self.task is asyncio.current_task():
            self.task = None
            self._on_done()


class Waiting(Generic[Owner]):
    """The work that requests are waiting for."""

    def __init__(self) -> None:
        self._owners: dict[asyncio.Task[Any], Owner] = {}

    async def run(self, owner: Owner, work: Callable[[], Coroutine[Any, Any, Outcome]]) -> Outcome:
        """Raises CancelledError only in a caller that was itself cancelled, and otherwise Stopped."""
        if len(self._owners) >= MOST_WAITING:
            raise EightsuitsError(words.BUSY)
        self._owners[task := asyncio.create_task(work())] = owner
        try:
            return await task
        except asyncio.CancelledError:
            if task in self._owners:
                raise
            raise Stopped(words.STOPPED) from None
        finally:
            self._owners.pop(task, None)

    def stop(self, is_meant: Callable[[Owner], bool]) -> None:
        for task in [task for task, owner in self._owners.items() if is_meant(owner)]:
            del self._owners[task]
            task.cancel()


class Stopped(EightsuitsError):
    pass


class SharedJobs:
    """Jobs that give the same answer each time. Each runs once, and only while someone waits for it."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._running: dict[object, asyncio.Task[Any]] = {}
        self._waiting: Counter[object] = Counter()
        self._answers: dict[object, Any] = {}

    def known(self, job: Job[Outcome]) -> Outcome | None:
        return self._answers.get(job)

    async def ask(self, job: Job[Outcome]) -> Outcome:
        answer = self._answers.pop(job) if job in self._answers else await self._run(job)
        self._answers = dict([*self._answers.items(), (job, answer)][-_REMEMBERED:])
        return cast(Outcome, answer)

    async def _run(self, job: Job[Outcome]) -> Outcome:
        await self._engine.wake(job.part, PATIENCE)
        if job not in self._running:
            self._running[job] = asyncio.create_task(self._engine.ask(job))
        self._waiting[job] += 1
        try:
            return cast(Outcome, await asyncio.shield(self._running[job]))
        finally:
            self._waiting[job] -= 1
            if not self._waiting[job]:
                del self._waiting[job]
                self._running.pop(job).cancel()
