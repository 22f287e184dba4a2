"""The site's Python, run here with a stand-in for the browser's storage."""

import asyncio
import json

from eightsuits.engine.protocol import NoEngine
from eightsuits.language import Message
from eightsuits.site.host import Host
from eightsuits.store.browser import rows_of
from support import ROOT


def read_answer(text):
    """In English, as the page reads it."""
    return json.loads(
        text,
        object_hook=lambda it: (
            Message(it["$msg"], it.get("many"), it.get("values", {})) if "$msg" in it else it
        ),
    )


class Storage:
    def __init__(self):
        self.rows, self.fault, self.written, self.is_cleared = {}, None, 0, False

    def clear(self):
        self.rows, self.is_cleared = {}, True

    async def save(self, text, is_whole):
        await asyncio.sleep(0)
        if self.fault:
            raise OSError(self.fault)
        if self.is_cleared and not is_whole:
            return False
        self.written, self.is_cleared = len(text), False
        self.rows = {
            key: row for key, row in (self.rows | {row[0]: row for row in json.loads(text)}).items() if row[1]
        }
        return True

    def ask(self, *requests, rows=None):
        """A new table's last answer. A function among the requests is called in its turn."""

        async def session():
            host = Host(
                json.dumps(list(self.rows.values())) if rows is None else rows, "null", self.save, NoEngine()
            )
            answer = read_answer((await host.ask("state", b""))[1])
            for request in requests:
                if callable(request):
                    request()
                    continue
                name, body = request
                body |= {"revision": answer["state"]["revision"]}
                answer = read_answer((await host.ask(name, json.dumps(body).encode()))[1])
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


def test_storage_that_is_cleared_under_the_page_gets_every_game_again():
    storage = Storage()
    storage.ask(new(1), DEAL)
    assert storage.ask(new(2), DEAL, storage.clear, DEAL)["state"]["saving"]
    assert (storage.ask()["state"]["notice"], storage.rows["format"][1]) == (None, "2")
    assert sorted(game["moves"] for game in storage.ask(("past", {}))["games"]) == [1, 2]


def test_a_deal_that_was_never_played_leaves_no_rows():
    storage = Storage()
    first = storage.ask(new(1))["state"]["id"]
    assert f"start/{first}" in storage.rows
    storage.ask(new(2), DEAL)
    assert [key for key in storage.rows if first in key] == []


def test_the_advice_that_an_earlier_release_saved_hides_no_offer():
    storage = Storage()
    storage.ask(new(1), DEAL)
    advice = "Your games are saved, but this browser may clear them one day."
    player = json.loads(storage.rows["player"][1]) | {"notice": advice}
    (storage.rows["player"],) = rows_of({"player": json.dumps(player).encode()})
    assert [offer["kind"] for offer in storage.ask(new(2))["state"]["offers"]] == ["take-back"]


def test_any_other_notice_that_a_release_saved_shows_until_it_is_closed():
    storage = Storage()
    storage.ask(new(1), DEAL)
    player = json.loads(storage.rows["player"][1]) | {"notice": "It was damaged."}
    del player["repair"]
    (storage.rows["player"],) = rows_of({"player": json.dumps(player).encode()})
    assert storage.ask()["state"]["notice"] == "It was damaged."
    assert storage.ask(("close", {"kind": "notice"}))["state"]["notice"] is None


def test_damaged_rows_are_set_aside_and_the_rest_is_kept():
    storage = Storage()
    first = storage.ask(new(1), DEAL)["state"]["id"]
    storage.ask(new(2), DEAL)
    storage.rows[f"steps/{first}/0"][1] = "3-7"
    state = storage.ask()["state"]
    assert (state["deal"], state["moves"]) == ("2", 1)
    assert "1 game could be kept. Lost: 1 game." in state["notice"]
    assert "could be kept" not in storage.rows["player"][1]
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
