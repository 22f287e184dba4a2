"""Stopping and resting between short slices of work."""

import threading
from concurrent.futures import CancelledError
from time import perf_counter

from eightsuits.language import msg
from eightsuits.rules import EightsuitsError

_SHORTEST_SLICE = 0.02


class Pace:
    """`rest` is the seconds to sleep for each second of work."""

    def __init__(self, stop: threading.Event | None = None, rest: float = 0.0) -> None:
        if not rest >= 0:
            raise EightsuitsError(msg("Rest must be 0 or more, not {text}.", text=str(rest)))
        self._stop, self._rest, self._since = stop or threading.Event(), rest, perf_counter()

    def pause(self) -> None:
        """Rest for the work done since the last rest. Raises CancelledError once `stop` is set."""
        worked = perf_counter() - self._since
        if self._rest and worked >= _SHORTEST_SLICE:
            self._stop.wait(worked * self._rest)
            self._since = perf_counter()
        if self._stop.is_set():
            raise CancelledError
