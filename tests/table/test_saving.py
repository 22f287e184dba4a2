import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from eightsuits import DEAL, EightsuitsError, Record
from eightsuits.store.database import FILE_NAME
from eightsuits.table.seat import Seat
from eightsuits.table.table import Stale
from support import begin, random_game, reference_record, won_game

GAME = won_game("big-spider")


def test_history_survives_in_both_directions_across_pages(seat, home):
    begin(seat, GAME, GAME.moves[:140])
    for _ in range(80):
        seat.table.undo()
    branch = random_game(Record(seat.table.position), 3, 10).moves
    for move in branch:
        seat.table.play(lambda _, move=move: (move,))
    seat.table.undo()
    with closing(Seat(home)) as later:
        assert (later.table.position, later.table.session.score) == (
            seat.table.position,
            seat.table.session.score,
        )
        later.table.redo()
        assert later.table.session.record().moves == GAME.moves[:60] + branch
        assert not later.table.session.can_redo


def test_a_stale_change_is_refused_and_refreshed(seat, home):
    with closing(Seat(home)) as other:
        seen = other.table.revision
        seat.table.play(lambda _: (DEAL,))
        with pytest.raises(Stale):
            other.table.play(lambda _: (DEAL,), seen)
        assert other.table.position == seat.table.position


def test_cold_starts_differ(tmp_path):
    deals = set()
    for number in range(8):
        with closing(Seat(tmp_path / "not" / "there" / str(number))) as seat:
            deals.add(seat.table.session.start.deal)
            assert seat.guide.outlook() == "winnable"
    assert len(deals) > 3


@pytest.mark.parametrize(
    "damage", [lambda data: b"not a database" * 99, lambda data: data[:4096] + b"\xff" * 9000]
)
def test_a_damaged_file_is_moved_aside(home, damage):
    Seat(home).close()
    damaged = damage((home / FILE_NAME).read_bytes())
    (home / FILE_NAME).write_bytes(damaged)
    with closing(Seat(home)) as seat:
        seat.table.play(lambda _: (DEAL,))
        (aside,) = home.glob("damaged-*.sqlite3")
        assert aside.read_bytes() == damaged
        assert str(aside) in seat.table.db.notice


def test_a_damaged_game_is_kept_and_another_dealt(seat, home):
    begin(seat, GAME, GAME.moves[:3])
    seat.table.db.sql.execute("UPDATE steps SET steps = '1-1 1-1 1-1'")
    with closing(Seat(home)) as later:
        assert "could not be opened" in later.table.db.notice
        assert later.table.db.sql.execute("SELECT count(*) FROM steps").fetchone()[0] == 1


def test_a_newer_format_is_refused_untouched(home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as sql:
        sql.execute("PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    with pytest.raises(EightsuitsError, match="newer Eightsuits"):
        Seat(home)
    assert (home / FILE_NAME).read_bytes() == before


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with closing(Seat(tmp_path / "file" / "home")) as seat:
        seat.table.play(lambda _: (DEAL,))
        assert "Nothing can be saved" in seat.table.db.notice


@contextmanager
def as_ordinary_user():
    """Permissions mean nothing to root."""
    root = os.geteuid() == 0
    os.seteuid(65534 if root else os.geteuid())
    try:
        yield
    finally:
        os.seteuid(0 if root else os.geteuid())


def test_a_read_only_folder_still_opens_its_game():
    folder = Path(tempfile.mkdtemp())
    with closing(Seat(folder)) as seat:
        begin(seat, GAME, GAME.moves[:3])
    (folder / FILE_NAME).chmod(0o444)
    folder.chmod(0o555)
    with as_ordinary_user(), closing(Seat(folder)) as seat:
        seat.table.play(lambda _: GAME.moves[3:4])
        assert "Nothing can be saved" in seat.table.db.notice
        assert seat.table.session.record().moves == GAME.moves[:4]
    folder.chmod(0o755)
    shutil.rmtree(folder)


def test_a_disk_that_stops_taking_writes_in_mid_game(seat):
    begin(seat, GAME, GAME.moves[:3])
    seat.table.db.sql.execute("PRAGMA query_only = ON")
    seat.table.play(lambda _: GAME.moves[3:4])
    assert "Nothing can be saved" in seat.table.db.notice
    assert seat.table.session.record().moves == GAME.moves[:4]


def test_new_deals_and_restarts_can_be_taken_back(seat):
    begin(seat, GAME, GAME.moves[:9])
    before = (seat.table.position, seat.table.session.score)
    seat.table.restart()
    assert (seat.table.position, seat.table.session.score) == (GAME.start, 500)
    begin(seat, reference_record("no-moves"))
    seat.table.take_back()
    seat.table.take_back()
    assert (seat.table.position, seat.table.session.score) == before
    assert (seat.table.session.tally.result, seat.table.session.tally.undone) == (None, False)
    with pytest.raises(EightsuitsError, match="no earlier game"):
        seat.table.take_back()


def test_strict_mode_allows_no_undo_or_help(seat):
    begin(seat, GAME, GAME.moves[:1])
    seat.table.change_settings({"strict": True})
    for refused in (seat.table.undo, seat.table.restart, seat.guide.solver_hint, seat.guide.coach_hint):
        with pytest.raises(EightsuitsError, match="Strict mode"):
            refused()
    assert seat.table.session.moves == 1
