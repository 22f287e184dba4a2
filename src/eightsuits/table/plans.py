"""The coach's plan for the game on the table, and the chance that goes with it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from eightsuits.coach.answers import Advice
from eightsuits.engine import jobs
from eightsuits.engine.protocol import Engine, Part, Readiness, Unavailable
from eightsuits.formats.records import Record
from eightsuits.play.game import Step
from eightsuits.rules import Position

PATIENCE = 3  # seconds that a request waits for a part of the engine to be ready, or for a search


class Guidance(NamedTuple):
    """Advice that was given at `start`, of which the player has made `made` moves."""

    start: Position
    advice: Advice
    made: int = 0
    winning: bool = False

    @property
    def rest(self) -> Step:
        return self.advice.moves[self.made :]


class Plans:
    """A player who follows a plan is kept on it, so the coach never changes its mind half-way."""

    def __init__(self, engine: Engine, on_news: Callable[[], None]) -> None:
        self._engine, self._on_news = engine, on_news
        self._along: dict[Position, Guidance] = {}
        self._metered: Position | None = None
        self._metering: asyncio.Task[None] | None = None

    def known(self, position: Position) -> Guidance | None:
        return self._along.get(position)

    async def plan(self, position: Position) -> Guidance:
        if position not in self._along:
            await self._engine.wake(Part.COACH, PATIENCE)
            advice = await self._engine.ask(jobs.Advise(position.view()))
            # An earlier answer may have come meanwhile, and the player may already be following it.
            if position not in self._along:
                steps = enumerate(Record(position, advice.moves[:-1]).positions())
                self._along = {at: Guidance(position, advice, made) for made, at in steps}
        return self._along[position]

    def chance(self, position: Position) -> float | None:
        """For the live meter. If it is not known yet, the coach is asked, and there is news when it is."""
        if guidance := self.known(position):
            return guidance.advice.chance
        if position != self._metered and self._engine.readiness(Part.COACH) == Readiness.READY:
            self.stop()
            self._metered, self._metering = position, asyncio.create_task(self._meter(position))
        return None

    async def _meter(self, position: Position) -> None:
        with suppress(Unavailable):
            await self.plan(position)
            self._metered = None
            self._on_news()

    def stop(self) -> None:
        if self._metering:
            self._metering.cancel()
