"""What the runner needs of a place to work on deals, and this computer's processes as one."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, NamedTuple

from eightsuits.solver.cores import all_cores

Line = dict[str, Any]
_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more


class Pool(NamedTuple):
    """`room` is how many deals to give out at once. `failures` mean that a worker has died."""

    submit: Callable[[int], Future[Line]]
    room: Callable[[], int]
    failures: tuple[type[BaseException], ...]


@contextlib.contextmanager
def processes(work: Callable[[int], Line], jobs: int | None) -> Iterator[Pool]:
    count, others = jobs or all_cores(), set(multiprocessing.active_children())
    if sys.platform == "win32":
        count = min(count, _MOST_ON_WINDOWS)
    executor = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield Pool(lambda number: executor.submit(work, number), lambda: count * 2, (BrokenExecutor,))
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
