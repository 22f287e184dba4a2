"""Sharing deals out among local processes or a Dask cluster."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from itertools import chain, islice
from typing import Any

from eightsuits.engine.spawning import interrupts_held
from eightsuits.rules import EightsuitsError
from eightsuits.rules.errors import quoted

Line = dict[str, Any]
_MOST_SETBACKS = 5


def results(
    work: Callable[[int], Line], deals: Iterable[int], jobs: int | None, scheduler: str | None
) -> Generator[Line, None, None]:
    """Each deal's line, once, as it is finished. The deals of a worker that dies are given out again."""
    waiting, setbacks = iter(deals), 0
    running: dict[Future[Line], int] = {}
    retry: list[int] = []
    while True:
        with _cluster(scheduler, jobs) if scheduler else _processes(jobs) as (executor, at_once, failures):
            try:
                while True:
                    for number in islice(chain(retry.copy(), waiting), at_once - len(running)):
                        retry += [number] * (number not in retry)
                        with interrupts_held():
                            running[executor.submit(work, number)] = number
                        retry.remove(number)
                    if not running:
                        return
                    for future in wait(running, 0.2, FIRST_COMPLETED).done:
                        line = future.result()
                        del running[future]
                        setbacks = 0
                        yield line
            except failures as failure:
                retry, running, setbacks = [*running.values(), *retry], {}, setbacks + 1
                if setbacks == _MOST_SETBACKS:
                    raise EightsuitsError(
                        f"The workers keep dying ({type(failure).__name__}). Finished deals are kept."
                    ) from failure


_Pool = tuple[Executor, int, tuple[type[BaseException], ...]]


@contextlib.contextmanager
def _processes(jobs: int | None) -> Iterator[_Pool]:
    from eightsuits.solver.solving import all_cores

    jobs, others = jobs or all_cores(), set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield executor, jobs * 2, (BrokenExecutor,)
    finally:
        for child in set(multiprocessing.active_children()) - others:
            child.kill()
        executor.shutdown()


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextlib.contextmanager
def _cluster(address: str, jobs: int | None) -> Iterator[_Pool]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise EightsuitsError(
            "--scheduler needs Dask: install Eightsuits with its 'cluster' extra."
        ) from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise EightsuitsError(f"No Dask scheduler answers at {quoted(address)}.") from error
    with client:
        at_once = jobs or max(2 * sum(client.nthreads().values()), 2)
        yield client.get_executor(pure=False), at_once, (KilledWorker, CancelledError, OSError)
