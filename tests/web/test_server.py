import contextlib
import http.client
import json
import random
import re
import signal
import socket
import threading

import pytest

from eightsuits import DEAL, Record, Variant, read_record
from eightsuits.web import pictures
from eightsuits.web.actions import CHANGES, QUESTIONS
from served import Server, run, until
from support import begin, random_game, with_unseen_shuffled, won_game

GAME = won_game("big-spider")


def test_no_acknowledged_move_is_lost_to_sigkill(server):
    long_game = random_game(Record(GAME.start.play_all(GAME.moves[:-25])), 5, 6000)
    assert len(long_game.moves) == 6000
    server.post("open", text=str(Record(long_game.start)))
    rng, saved = random.Random(1), 0
    for _ in range(12):
        revision, acknowledged = server.state()["revision"], saved
        threading.Timer(rng.uniform(0.02, 0.2), server.process.kill).start()
        with contextlib.suppress(OSError, http.client.HTTPException, json.JSONDecodeError):
            while True:
                revision = server.play(long_game.moves[acknowledged], revision=revision)["state"]["revision"]
                acknowledged += 1
        server.kill()
        server.start()
        moves = read_record(server.record()).moves
        assert len(moves) in (acknowledged, acknowledged + 1)
        saved = len(moves)
        assert moves == long_game.moves[:saved]
    assert saved > 12


def test_a_second_start_finds_the_running_table(server):
    second = run("serve", "--no-browser")
    assert (second.returncode, server.url in second.stdout) == (0, True)


def test_a_taken_port(tmp_path):
    with contextlib.ExitStack() as stack:
        first, second = (Server(tmp_path / name, port=None) for name in "ab")
        stack.callback(first.kill)
        stack.callback(second.kill)
        assert first.state()["run"] != second.state()["run"]
        taken = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        refused = run("serve", "--no-browser", "--port", taken)
        assert (refused.returncode, f"Port {taken} can't be used" in refused.stderr) == (2, True)


def test_ctrl_c_ends_it_quietly_even_with_a_page_waiting(server):
    state = server.state()
    waiting = http.client.HTTPConnection("127.0.0.1", server.port)
    waiting.request("GET", f"/api/state?after={state['run']}-{state['news']}")
    server.process.send_signal(signal.SIGINT)
    assert (server.process.communicate(timeout=20)[0], server.process.returncode) == ("", 130)


def test_guards_and_bad_requests_leave_the_game_as_it_was(server):
    before = server.state()
    deal = json.dumps({"revision": before["revision"]})
    for status, body, headers in [
        (403, deal, {"Host": f"rebound.example:{server.port}"}),
        (403, deal, {"Origin": "http://elsewhere.example"}),
        (403, deal, {"Origin": None}),
        (415, deal, {"Content-Type": "text/plain"}),
        (400, "{", {}),
        (400, "[]", {}),
        (400, "[" * 99_999, {}),
        (400, '{"revision": "0"}', {}),
        (409, '{"revision": 77}', {}),
        (413, deal + " " * 2**20, {}),
    ]:
        response = server.request("POST", "/api/deal", body, headers)
        assert (response.status, bool(json.loads(response.body)["error"])) == (status, True)
    assert server.request("GET", "/api/state", headers={"Host": "rebound.example"}).status == 403
    assert server.request("GET", "/api/export", headers={"Sec-Fetch-Site": "cross-site"}).status == 403
    assert server.request("GET", "/../app.py").status == 404
    assert "Line 2: Move 1" in server.post("open", text="deal: 24\nmoves: 1-2")["error"]
    assert (server.state()["revision"], server.state()["frame"]) == (before["revision"], before["frame"])


def test_no_value_in_any_field_is_a_server_fault(server):
    names = [
        "source",
        "target",
        "cards",
        "moves",
        "id",
        "day",
        "suits",
        "changes",
        "game",
        "deal",
        "text",
        "file",
        "kind",
        "skip",
        "first",
    ]
    for action in (*CHANGES, *QUESTIONS):
        for value in (None, -7, 10**30, 99, "\ud800\0", [], {"a": []}, 1.5):
            assert server.post(action, **dict.fromkeys(names, value))["status"] in (200, 400, 422)


def test_headers(server):
    response = server.request("GET", "/main.js")
    assert response.getheader("content-type").startswith("text/javascript")
    assert response.getheader("cache-control") == "no-cache"
    assert "default-src 'self'" in response.getheader("content-security-policy")
    assert not [name for name, _ in response.getheaders() if name.lower().startswith("access-control")]


def test_the_page_is_told_nothing_of_hidden_cards(seat):
    def told(position):
        begin(seat, Record(position))
        return pictures.state(seat) | {"id": None, "revision": None}

    position = GAME.start.play_all(GAME.moves[:30])
    assert told(position) == told(with_unseen_shuffled(position, 1))


@pytest.fixture
def lan(home):
    server = Server(home, "--lan")
    server.secret = re.search(r"key=([\w-]+)", server.greeting)[1]
    yield server
    server.kill()


def test_lan_needs_the_secret(lan):
    """127.0.0.2 stands in for this computer's address on the network."""
    deal = json.dumps({"revision": lan.state()["revision"]})

    def status(method, path, cookie=None):
        return lan.request(
            method, path, deal if method == "POST" else None, {"Cookie": cookie}, "127.0.0.2"
        ).status

    for cookie in (None, "eightsuits-key=wrong", "eightsuits-key=é"):
        for path in ("/", "/?key=wrong", "/api/state", "/api/export", "/manifest.json", "/main.js"):
            assert status("GET", path, cookie) == 403
        assert status("POST", "/api/deal", cookie) == 403
    cookie = (
        lan.request("GET", f"/?key={lan.secret}", address="127.0.0.2").getheader("set-cookie").split(";")[0]
    )
    assert status("POST", "/api/deal", cookie) == 200
    assert lan.state()["moves"] == 1
    lan.kill()
    lan.start()
    assert status("GET", "/api/state", cookie) == 200


def test_without_lan_no_other_address_answers(server):
    with pytest.raises(ConnectionRefusedError):
        server.request("GET", "/", address="127.0.0.2")


def test_it_plays_without_numba(home, tmp_path):
    (tmp_path / "numba.py").write_text("raise ModuleNotFoundError(\"No module named 'numba'\", name='numba')")
    server = Server(home, environment={"PYTHONPATH": str(tmp_path)})
    try:
        server.post("open", text=str(Record.numbered(Variant.of(), 24)))
        until(lambda: server.state()["outlook"] == "missing")
        assert server.play(DEAL)["state"]["moves"] == 1
        assert "needs Numba" in server.post("hint", kind="coach")["error"]
        assert server.post("new", game="freds-spider", level="easy")["state"]["outlook"] == "winnable"
    finally:
        server.kill()
