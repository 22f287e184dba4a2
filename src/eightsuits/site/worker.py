"""Inside the engine's worker."""

import pickle
import threading
import time
import traceback
from collections.abc import Callable

from eightsuits import coach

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


def warm_up() -> None:
    coach.warm_up()


def run(job: bytes, is_wanted: Callable[[], bool]) -> bytes:
    """A pickled job's outcome, and the trace of its failure if it failed."""
    try:
        return pickle.dumps((pickle.loads(bytes(job)).run(_Interruption(is_wanted)), ""))
    except Exception:
        return pickle.dumps((None, traceback.format_exc()))
