"""Inside the worker process: it warms up, then runs each job on a thread until its connection closes."""

import os
import signal
import threading
import traceback
from multiprocessing.connection import Connection
from typing import NamedTuple

from eightsuits import coach, solver
from eightsuits.engine.protocol import Job, Part, Readiness


class Begin(NamedTuple):
    number: int
    job: Job[object]


class Stop(NamedTuple):
    number: int


class Warmed(NamedTuple):
    part: Part
    readiness: Readiness
    trace: str = ""


class Done(NamedTuple):
    number: int
    outcome: object


class Failed(NamedTuple):
    number: int
    trace: str


class Compiled(NamedTuple):
    """The worker has compiled kernels. A new one could load them from the cache, in far less memory."""


Report = Warmed | Done | Failed | Compiled


class _Worker:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._sending = connection, threading.Lock()
        self._stops: dict[int, threading.Event] = {}

    def serve(self) -> None:
        threading.Thread(target=self._warm_up, daemon=True).start()
        while True:
            match self._connection.recv():
                case Begin(number, job):
                    self._stops[number] = threading.Event()
                    threading.Thread(target=self._run, args=(number, job), daemon=True).start()
                case Stop(number) if stop := self._stops.get(number):
                    stop.set()

    def _report(self, report: Report) -> None:
        with self._sending:
            self._connection.send(report)

    def _warm_up(self) -> None:
        for part, package in ((Part.SOLVER, solver), (Part.COACH, coach)):
            try:
                package.warm_up()
            except Exception as failure:
                readiness = Readiness.MISSING if isinstance(failure, ImportError) else Readiness.CRASHED
                self._report(Warmed(part, readiness, traceback.format_exc()))
            else:
                self._report(Warmed(part, Readiness.READY))
                self._report_compiling()

    def _report_compiling(self) -> None:
        from eightsuits.kernels.compiler import disk_cache

        if disk_cache.saved_kernels:
            self._report(Compiled())

    def _run(self, number: int, job: Job[object]) -> None:
        try:
            self._report(Done(number, job.run(self._stops[number])))
            self._report_compiling()
        except Exception:
            self._report(Failed(number, traceback.format_exc()))
        finally:
            del self._stops[number]


def main(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A library's warning would be printed over the terminal's table. Failures are reported, and logged.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        _Worker(connection).serve()
    finally:
        os._exit(0)
