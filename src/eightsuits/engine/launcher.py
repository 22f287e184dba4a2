"""Starting worker processes quietly."""

import contextlib
import os
import signal
import sys
from collections.abc import Iterator
from multiprocessing import get_context
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from eightsuits.engine import worker

_WORKER_ENVIRONMENT = {
    # Whatever lies in the player's current folder must not be imported.
    "PYTHONSAFEPATH": "1",
    # Otherwise glibc keeps the searches' freed buffers, and the worker grows to over 600 MB.
    "MALLOC_MMAP_THRESHOLD_": "131072",
}


@contextlib.contextmanager
def interrupts_held() -> Iterator[None]:
    """Workers started meanwhile inherit this, so Ctrl-C cannot make them print a traceback as they start."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def spawn_worker() -> tuple[BaseProcess, Connection]:
    context, added = get_context("spawn"), _WORKER_ENVIRONMENT.keys() - os.environ.keys()
    ours, theirs = context.Pipe()
    process = context.Process(target=worker.main, args=(theirs,), daemon=True)
    os.environ.update({name: _WORKER_ENVIRONMENT[name] for name in added})
    try:
        # multiprocessing needs a real standard error, and the terminal table has replaced it.
        with theirs, contextlib.redirect_stderr(sys.__stderr__):
            if os.name == "posix":
                from multiprocessing import resource_tracker

                # Starting it would let interrupts through again.
                resource_tracker.ensure_running()
            with interrupts_held():
                process.start()
    finally:
        for name in added:
            del os.environ[name]
    return process, ours
