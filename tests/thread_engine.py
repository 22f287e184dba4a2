"""The real supervisor and jobs, on threads of this process, which loads the kernels only once."""

import asyncio
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

from eightsuits import coach
from eightsuits.engine.protocol import Part, Readiness
from eightsuits.engine.supervisor import Supervisor
from eightsuits.engine.transport import Stop, Warmed

AT_ONCE = 6


def _as_sent(message):
    return pickle.loads(pickle.dumps(message))


class _Threads:
    def __init__(self, hear):
        self._hear, self._loop = hear, asyncio.get_running_loop()
        self._threads, self._stops = ThreadPoolExecutor(AT_ONCE), {}
        coach.warm_up()
        for part in Part:
            self._report(Warmed(part, Readiness.READY))

    def send(self, order):
        if isinstance(order, Stop):
            self._stops[order.number].set()
        else:
            stop = self._stops[order.number] = threading.Event()
            self._threads.submit(_as_sent(order).run, stop, self._report)

    def kill(self):
        for stop in self._stops.values():
            stop.set()
        self._threads.shutdown()

    def _report(self, report):
        self._loop.call_soon_threadsafe(self._hear, self, _as_sent(report))


def thread_engine():
    # A job may have to compile first, on a busy machine.
    return Supervisor(_Threads, AT_ONCE, slowness=10)
