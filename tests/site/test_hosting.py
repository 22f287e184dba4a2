"""The site's Python, run here with stand-ins for the browser's storage and worker."""

import asyncio
import json
import pickle

import pytest

from eightsuits import deal
from eightsuits.engine import jobs
from eightsuits.engine.protocol import NoEngine, Part, Unavailable
from eightsuits.site.engine import BrowserEngine
from eightsuits.site.hosting import Host
from support import ROOT


class Storage:
    def __init__(self):
        self.rows, self.fault, self.written = {}, None, 0

    async def save(self, text):
        await asyncio.sleep(0)
        if self.fault:
            raise OSError(self.fault)
        self.written = len(text)
        self.rows = {
            key: row for key, row in (self.rows | {row[0]: row for row in json.loads(text)}).items() if row[1]
        }

    def ask(self, *requests, rows=None):
        """A new table's last answer. A function among the requests is called in its turn."""

        async def session():
            host = Host(
                json.dumps(list(self.rows.values())) if rows is None else rows, "null", self.save, NoEngine()
            )
            answer = json.loads((await host.ask("state", b""))[1])
            for request in requests:
                if callable(request):
                    request()
                    continue
                name, body = request
                body |= {"revision": answer["state"]["revision"]}
                answer = json.loads((await host.ask(name, json.dumps(body).encode()))[1])
            return answer

        return asyncio.run(session())


def new(number):
    return "new", {"game": "big-spider", "deal": str(number)}


DEAL = ("deal", {})


def test_a_move_is_stored_before_it_is_answered_at_a_cost_that_does_not_grow():
    storage = Storage()
    storage.ask(new(1), DEAL, DEAL)
    few = storage.written
    storage.ask(*[request for number in range(2, 40) for request in (new(number), DEAL, DEAL)])
    assert storage.written < few + 20
    assert storage.ask()["state"]["moves"] == 2


def test_full_storage_is_said_at_once_and_the_moves_are_stored_when_it_passes():
    storage = Storage()
    storage.ask(new(1))

    def fail(fault):
        return lambda: setattr(storage, "fault", fault)

    state = storage.ask(fail("QuotaExceededError"), DEAL)["state"]
    assert (state["saving"], state["moves"], "storage is full" in state["notice"]) == (False, 1, True)
    assert storage.ask(DEAL, fail(None), DEAL)["state"]["saving"]
    assert storage.ask()["state"]["moves"] == 2


def test_damaged_rows_are_set_aside_and_the_rest_is_kept():
    storage = Storage()
    first = storage.ask(new(1), DEAL)["state"]["id"]
    storage.ask(new(2), DEAL)
    storage.rows[f"steps/{first}/0"][1] = "3-7"
    state = storage.ask()["state"]
    assert (state["deal"], state["moves"]) == ("2", 1)
    assert "1 game could be kept. Lost: 1 game." in state["notice"]
    assert f"damaged:start/{first}" in storage.rows
    assert (
        storage.ask(("close", {"kind": "notice"}))["state"]["notice"]
        is storage.ask()["state"]["notice"]
        is None
    )


def test_what_a_browser_stored_in_format_2_opens_whole():
    rows = (ROOT / "tests" / "stored" / "browser-2.json").read_text()
    state = Storage().ask(rows=rows)["state"]
    assert (state["frame"]["columns"][8]["up"], state["outlookAnswer"]) == (["JD"], "93 cards unknown")
    assert (state["settings"]["felt"], state["notice"]) == ("wine", None)
    games = Storage().ask(("past", {}), rows=rows)["games"]
    assert [(game["along"], game["deal"], game["moves"]) for game in games] == [
        (True, None, 1),
        (False, "24", 2),
    ]


def test_what_a_newer_version_stored_is_left_alone():
    storage = Storage()
    storage.ask(new(1), DEAL)
    storage.rows["format"][1] = "3"
    before = dict(storage.rows)
    assert "newer Eightsuits" in storage.ask(new(2), DEAL)["state"]["notice"]
    assert storage.rows == before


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
