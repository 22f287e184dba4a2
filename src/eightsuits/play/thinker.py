"""A table's line to the worker process."""

import contextlib
import itertools
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from typing import Any

from eightsuits.rules import EightsuitsError

_MOST_CRASHES = 3
_EXCUSES = {
    "starting": "The {} is still getting ready. That takes some seconds, the first time only.",
    "missing": "The {} needs Numba, which is not installed here. The game goes on without it.",
    "crashed": "The {} has stopped unexpectedly. The game goes on without it.",
}


class Unavailable(EightsuitsError):
    """The solver or the coach cannot answer now."""


class Thinker:
    """`state` says for "solver" and "coach" whether it is starting, ready, missing or crashed."""

    def __init__(self) -> None:
        self.state = {"solver": "starting", "coach": "starting"}
        self.on_change: Callable[[], None] = lambda: None
        self.process: subprocess.Popen[bytes] | None = None
        self._jobs: dict[int, Future[Any]] = {}
        self._numbers = itertools.count()
        self._lock = threading.RLock()
        self._changed = threading.Condition()
        self._crashes = 0
        self._closed = False

    def start(self) -> None:
        with self._lock:
            if self.process or self._closed:
                return
            self.state = dict.fromkeys(self.state, "starting")
            # -P keeps whatever lies in the player's current folder from being imported.
            command = [sys.executable, "-P", "-m", "eightsuits.play.worker"]
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
            threading.Thread(target=self._listen, args=(self.process,), daemon=True).start()

    def revive(self) -> None:
        if 0 < self._crashes < _MOST_CRASHES:
            self.start()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self.process:
                self.process.kill()

    def excuse(self, part: str) -> str | None:
        state = self.state[part]
        return None if state == "ready" else _EXCUSES[state].format(part)

    def await_ready(self, part: str, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.state[part] != "starting", seconds)

    def ask(self, name: str, *arguments: object, **options: object) -> Future[Any]:
        """Call "solver.solve" or the like. Cancelling the future stops the work."""
        with self._lock:
            if excuse := self.excuse(name.partition(".")[0]):
                raise Unavailable(excuse)
            number = next(self._numbers)
            future = self._jobs[number] = Future()
            self._send(number, name, arguments, options)
        future.add_done_callback(lambda done: self._send(number) if done.cancelled() else None)
        return future

    def _send(self, *message: object) -> None:
        with self._lock, contextlib.suppress(OSError, ValueError):
            if self.process and self.process.stdin:
                self.process.stdin.write(pickle.dumps(message))
                self.process.stdin.flush()

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), process:
            while True:
                kind, subject, value = pickle.load(process.stdout)
                if kind == "state":
                    self._announce({subject: value})
                else:
                    _settle(self._jobs.pop(subject), value if kind == "done" else Unavailable(value))
        with self._lock:
            self.process, self._crashes = None, self._crashes + 1
            self.state = dict.fromkeys(self.state, "crashed")
            jobs, self._jobs = self._jobs, {}
        self._announce({})
        for job in jobs.values():
            _settle(job, Unavailable(_EXCUSES["crashed"].format("solver")))

    def _announce(self, states: dict[str, str]) -> None:
        with self._changed:
            self.state |= states
            self._changed.notify_all()
        if not self._closed:
            self.on_change()


def _settle(job: Future[Any], outcome: object) -> None:
    with contextlib.suppress(InvalidStateError):
        if isinstance(outcome, Exception):
            job.set_exception(outcome)
        else:
            job.set_result(outcome)
