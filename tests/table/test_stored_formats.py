"""Files as each release wrote them. They are never edited: a new format adds new ones."""

import sqlite3
from contextlib import closing

import pytest

from eightsuits.store.database import FILE_NAME
from eightsuits.store.statistics import daily_results, statistics
from eightsuits.table.seat import Seat
from support import ROOT, won_game


@pytest.mark.parametrize("name", ["format-1.sql", "format-1.jsonl"])
def test_it_opens_whole(home, name):
    stored = ROOT / "tests" / "stored" / name
    if stored.suffix == ".sql":
        home.mkdir()
        with closing(sqlite3.connect(home / FILE_NAME)) as sql:
            sql.executescript(stored.read_text())
    with closing(Seat(home)) as seat, stored.open("rb") as file:
        table = seat.table
        if stored.suffix == ".jsonl":
            table.import_(file)
        assert (table.session.moves, table.session.score, table.settings["theme"]) == (70, 427, "dark")
        table.redo()
        assert table.session.record().moves == won_game("big-spider").moves[:73]
        results = [(entry["game"], entry["won"], entry["lost"]) for entry in statistics(table.db)]
        assert results == [("big-spider", 0, 0), ("big-spider", 0, 1), ("freds-spider", 1, 0)]
        assert daily_results(table.db) == {"2026-12-31": "played"}
