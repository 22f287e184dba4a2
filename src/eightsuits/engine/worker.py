"""Inside the worker process: it warms up, then runs each job on a thread until its connection closes."""

import os
import signal
import threading
import traceback
from multiprocessing.connection import Connection

from eightsuits import coach, solver
from eightsuits.engine.protocol import Part, Readiness
from eightsuits.engine.transport import Begin, Compiled, Report, Stop, Warmed


class _Worker:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._sending = connection, threading.Lock()
        self._stops: dict[int, threading.Event] = {}

    def serve(self) -> None:
        threading.Thread(target=self._warm_up, daemon=True).start()
        while True:
            match self._connection.recv():
                case Begin(number) as order:
                    self._stops[number] = threading.Event()
                    threading.Thread(target=self._run, args=(order,), daemon=True).start()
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

    def _run(self, order: Begin) -> None:
        order.run(self._stops[order.number], self._report)
        del self._stops[order.number]
        self._report_compiling()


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
