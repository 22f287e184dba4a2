"""The site's Python, run here with a stand-in for the browser's storage."""

import asyncio
import json

from eightsuits.engine.protocol import NoEngine
from eightsuits.site.host import Host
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
