"""Everything that a table asks of an engine. `run` is called in the engine, which alone loads Numba."""

from concurrent.futures import CancelledError
from dataclasses import dataclass
from os import cpu_count
from threading import Event, Timer
from typing import ClassVar

from eightsuits import coach, solver
from eightsuits.coach.answers import Advice, Slip, Stretch
from eightsuits.engine.protocol import Part
from eightsuits.formats.records import Record
from eightsuits.rules import Position, Variant, View
from eightsuits.solver.answers import Level, Review, Solution

_GRACE = 30  # the worker has low priority, and a busy computer can keep it waiting
_THREADS = max((cpu_count() or 1) - 1, 1)


@dataclass(frozen=True)
class Solve:
    part: ClassVar[Part] = Part.SOLVER
    position: Position
    seconds: float = 20
    timeout: float = 20 + _GRACE

    def run(self, stop: Event) -> Solution:
        return solver.solve(self.position, self.seconds, threads=_THREADS, stop=stop)


@dataclass(frozen=True)
class FindLastWinnable:
    part: ClassVar[Part] = Part.SOLVER
    record: Record
    seconds: float = 4
    timeout: float = 4 + _GRACE

    def run(self, stop: Event) -> Review:
        return solver.review(self.record, self.seconds, stop=stop)


@dataclass(frozen=True)
class MakeDeal:
    """A won game, or None if `seconds` were not enough. It rests `rest` times as long as it works."""

    part: ClassVar[Part] = Part.SOLVER
    variant: Variant
    level: Level
    seconds: float
    rest: float = 0

    @property
    def timeout(self) -> float:
        return self.seconds + 4 * _GRACE  # the first one compiles

    def run(self, stop: Event) -> Record | None:
        from eightsuits.dealing import making

        making.warm_up()
        (timer := Timer(self.seconds, stop.set)).start()
        try:
            return making.fresh_deal(self.variant, self.level, stop=stop, rest=self.rest)
        except CancelledError:
            return None
        finally:
            timer.cancel()


@dataclass(frozen=True)
class Advise:
    part: ClassVar[Part] = Part.COACH
    view: View
    timeout: float = _GRACE

    def run(self, stop: Event) -> Advice:
        return coach.advise(self.view, stop=stop)


@dataclass(frozen=True)
class FindSlips:
    part: ClassVar[Part] = Part.COACH
    stretches: list[Stretch]
    timeout: float = 2 * _GRACE

    def run(self, stop: Event) -> list[Slip]:
        return coach.second_opinions(self.stretches, stop=stop)
