"""Files as each release wrote them. They are never edited: a new format adds new ones."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec import to_builtins

from commands import call
from eightsuits.language import Message
from eightsuits.store.database import FILE_NAME
from eightsuits.table.messages import requests as r
from support import ROOT, won_game
from tables import Client

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize("name", ["format-1.sql", "format-1.jsonl"])
def test_it_opens_whole(home, name):
    stored = STORED / name
    if stored.suffix == ".sql":
        home.mkdir()
        with closing(sqlite3.connect(home / FILE_NAME)) as sql:
            sql.executescript(stored.read_text())
    with Client(home) as client:
        state = client.ask(r.Import, stored.read_bytes()).state if stored.suffix == ".jsonl" else client.state
        assert (state.moves, state.score, state.settings.theme, state.notice) == (70, 427, "dark", None)
        client.ask(r.Redo)
        assert client.record().moves == won_game("big-spider").moves[:73]
        results = [(entry.game, entry.won, entry.lost) for entry in client.ask(r.AskStatistics).games]
        assert results == [("big-spider", 0, 0), ("big-spider", 0, 1), ("freds-spider", 1, 0)]
        assert client.ask(r.AskCalendar).days == {"2026-12-31": "played"}


def test_a_released_data_folder_shows_all_that_the_release_showed(released_home):
    shown = json.loads((STORED / "format-1.shown.json").read_text())
    stats = json.loads(call("stats", "--json").stdout)
    assert stats["daily"] == shown["daily"]
    for ours, theirs in zip(stats["games"], shown["statistics"], strict=True):
        for point, released in zip(ours.pop("chart"), theirs.pop("chart"), strict=True):
            assert point.items() >= released.items()
        assert ours.items() >= theirs.items()
    with Client(released_home) as client:
        for ours, theirs in zip(client.past(), shown["past"], strict=True):
            assert to_builtins(ours, enc_hook=Message.english).items() >= theirs.items()
            assert client.ask(r.AskRecord, ours.id).record == shown["records"][ours.id]
        state = client.state
        assert (state.game, state.level, state.outlook, state.notice) == (
            "spiderette",
            "hard",
            "winnable",
            None,
        )
        assert (state.settings.four_colours, client.ask(r.AskSecret)) == (True, "a-secret-for-phones")
        state = client.ask(r.TakeBack).state
        assert (state.deal, state.moves, state.can_redo, client.past()[0].result) == ("24", 98, True, None)


@pytest.mark.parametrize("name", ["format-2.sqlite3", "format-2.jsonl"])
def test_format_2_opens_whole(home, name):
    exported = (STORED / "format-2.jsonl").read_bytes()
    if name.endswith("sqlite3"):
        home.mkdir()
        shutil.copy(STORED / name, home / FILE_NAME)
    with Client(home) as client:
        state = client.ask(r.Import, exported).state if name.endswith("jsonl") else client.state
        assert (state.subtitle, state.moves, state.settings.theme) == ("4 suits · easy, arranged", 5, "dark")
        assert (state.notice, client.ask(r.AskLessons).lessons[0].done) == (None, True)
        for ours, theirs in zip(
            client.ask(r.Export).splitlines()[1:], exported.splitlines()[1:], strict=True
        ):
            assert json.loads(ours).items() >= json.loads(theirs).items()
        assert sorted(game.moves for game in client.past() if game.result is None) == [5, 98]


def test_the_migration_first_makes_a_backup(released_home):
    def dump(name):
        with closing(sqlite3.connect(released_home / name)) as sql:
            return sql.execute("PRAGMA user_version").fetchone()[0], list(sql.iterdump())

    before = dump(FILE_NAME)
    for _ in range(2):
        Client(released_home).close()
    assert [path.name for path in released_home.glob("backup*")] == ["backup-of-format-1.sqlite3"]
    assert (dump("backup-of-format-1.sqlite3"), dump(FILE_NAME)[0]) == (before, 2)
