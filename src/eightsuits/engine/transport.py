"""What passes between the supervisor and a worker, be that a process or a browser's Web Worker."""

import traceback
from collections.abc import Callable
from threading import Event
from typing import Any, NamedTuple, Protocol

from eightsuits.engine.protocol import Job, Part, Readiness


class Begin(NamedTuple):
    number: int
    job: Job[object]

    def run(self, stop: Event, send: Callable[["Done"], Any]) -> Any:
        """In the worker. An outcome that can't be sent is a failure too."""
        try:
            return send(Done(self.number, self.job.run(stop)))
        except Exception:
            return send(Done(self.number, None, traceback.format_exc()))


class Stop(NamedTuple):
    """The job is to return soon. It is still reported."""

    number: int


class Warmed(NamedTuple):
    part: Part
    readiness: Readiness
    trace: str = ""


class Done(NamedTuple):
    number: int
    outcome: object
    trace: str = ""  # of its failure


class Compiled(NamedTuple):
    """The worker has compiled kernels. A new one could load them from the cache, in far less memory."""


class Gone(NamedTuple):
    cause: str


Report = Warmed | Done | Compiled | Gone


class Transport(Protocol):
    """The line to one worker, which starts when this is made. It passes on reports from the event loop."""

    def send(self, order: Begin | Stop) -> None: ...

    def kill(self) -> None: ...


Listener = Callable[[Transport, Report], None]
