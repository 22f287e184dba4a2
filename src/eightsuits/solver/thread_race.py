"""Running jobs on several threads, until one of them has an answer or the time is over."""

import sys
import threading
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from eightsuits.kernels.compiler.decorators import Ints
from eightsuits.solver.budgets import stop_flag

_Answer = TypeVar("_Answer")
_POLL_SECONDS = 0.004
_HAS_THREADS = sys.platform != "emscripten"


class Job(NamedTuple, Generic[_Answer]):
    """`run` takes a stop flag, and returns None if it has no answer. A `brief` job takes milliseconds."""

    run: Callable[[Ints], _Answer | None]
    brief: bool


def race(jobs: Iterator[Job[_Answer]], threads: int, over: Callable[[], bool]) -> _Answer | None:
    """The first answer. The first job is always run.

    Kernels hear neither the clock nor Ctrl-C, so the caller's thread runs only brief jobs, and then waits to
    halt the others. A browser has no threads, so there a race can end only between jobs.
    """
    runners, job = _Runners(jobs), next(jobs, None)
    try:
        for _ in range((threads - 1) * _HAS_THREADS):
            runners.start()
        while job and (job.brief or not _HAS_THREADS):
            runners.run(job)
            runners.halt_if(over())
            job = runners.take()
        if job:
            runners.start(job)
        for thread in runners.threads:
            while thread.is_alive():
                runners.halt_if(over())
                thread.join(_POLL_SECONDS)
    finally:
        runners.halt[0] = 1
        for thread in runners.threads:
            thread.join()
    if runners.failures:
        raise runners.failures[0]
    return next(iter(runners.answers), None)


class _Runners(Generic[_Answer]):
    def __init__(self, jobs: Iterator[Job[_Answer]]) -> None:
        self._jobs, self._taking, self.halt = jobs, threading.Lock(), stop_flag()
        self.threads: list[threading.Thread] = []
        self.answers: list[_Answer] = []
        self.failures: list[Exception] = []

    def halt_if(self, over: bool) -> None:
        if over:
            self.halt[0] = 1

    def take(self) -> Job[_Answer] | None:
        with self._taking:
            return None if self.halt[0] else next(self._jobs, None)

    def run(self, job: Job[_Answer]) -> None:
        if (answer := job.run(self.halt)) is not None:
            self.answers.append(answer)
            self.halt[0] = 1

    def start(self, first: Job[_Answer] | None = None) -> None:
        thread = threading.Thread(target=self._work, args=(first,), name="solver")
        thread.start()
        self.threads.append(thread)

    def _work(self, job: Job[_Answer] | None) -> None:
        try:
            while job := job or self.take():
                self.run(job)
                job = None
        except Exception as failure:  # raised again on the caller's thread
            self.failures.append(failure)
            self.halt[0] = 1
