"""Inside the engine's Web Worker, which takes a pickled order and gives a pickled list of reports."""

import pickle
import threading
import time
from collections.abc import Callable

from eightsuits import coach
from eightsuits.engine.protocol import Part, Readiness
from eightsuits.engine.transport import Warmed

_LOOK_EVERY = 0.02  # seconds


class _Interruption(threading.Event):
    def __init__(self, is_wanted: Callable[[], bool]) -> None:
        super().__init__()
        self._is_wanted, self._looked = is_wanted, time.monotonic()

    def is_set(self) -> bool:
        if not super().is_set() and time.monotonic() - self._looked > _LOOK_EVERY:
            if not self._is_wanted():
                self.set()
            self._looked = time.monotonic()
        return super().is_set()


def warm_up() -> bytes:
    coach.warm_up()
    return pickle.dumps([Warmed(part, Readiness.READY) for part in Part])


def run(order: bytes, is_wanted: Callable[[], bool]) -> object:
    return pickle.loads(bytes(order)).run(_Interruption(is_wanted), lambda report: pickle.dumps([report]))
