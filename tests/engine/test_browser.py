"""The engine over a stand-in for the browser's worker."""

import asyncio
import pickle

import pytest

from eightsuits import deal
from eightsuits.engine import jobs
from eightsuits.engine.protocol import Part, Unavailable
from eightsuits.site.engine import BrowserEngine


class Worker:
    """A search runs until it is interrupted or `solved` is set. Any other job ends at once."""

    def __init__(self):
        self.log, self.solved, self.interrupted, self.broken = [], False, False, False

    async def start(self):
        if self.broken:
            raise OSError

    async def run(self, job):
        self.log.append(name := type(pickle.loads(job)).__name__)
        self.interrupted = False
        while name == "Solve" and not (self.solved or self.interrupted):
            await self.start()
            await asyncio.sleep(0)
        return pickle.dumps(("cut short" if self.interrupted else name, ""))

    def interrupt(self):
        self.interrupted = True


def with_engine(scenario):
    async def session():
        engine = BrowserEngine(worker := Worker())
        engine.start(lambda: None)
        await engine.wake(Part.SOLVER, 9)
        search = asyncio.create_task(engine.ask(jobs.Solve(deal())))
        while not worker.log:
            await asyncio.sleep(0)
        async with asyncio.timeout(30):
            await scenario(engine, worker, search)

    asyncio.run(session())


@pytest.mark.parametrize("job", [jobs.Advise(deal().view()), jobs.PlayForPar(deal())], ids=["hint", "par"])
def test_a_long_search_makes_way_and_then_starts_again(job):
    async def scenario(engine, worker, search):
        assert await engine.ask(job) == type(job).__name__
        worker.solved = True
        assert (await search, worker.log) == ("Solve", ["Solve", type(job).__name__, "Solve"])

    with_engine(scenario)


def test_a_worker_that_keeps_failing_is_left_until_help_is_asked_for():
    async def scenario(engine, worker, search):
        worker.broken = True
        with pytest.raises(Unavailable):
            await search
        assert engine.readiness(Part.COACH) == "crashed"
        worker.broken = False
        await engine.wake(Part.COACH, 9)
        assert await engine.ask(jobs.Advise(deal().view())) == "Advise"

    with_engine(scenario)
