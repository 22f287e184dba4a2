"""Saving, and what happens when it fails."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from eightsuits import DEAL, EightsuitsError, Record
from eightsuits.store.database import FILE_NAME
from eightsuits.table.messages import requests as r
from support import ROOT, random_game, won_game
from tables import Client, full_disk, quick_game

GAME, QUICK = won_game("big-spider"), quick_game()


def test_history_survives_in_both_directions_across_pages(client, home):
    client.begin(GAME, GAME.moves[:140])
    client.ask(r.GoBack, 60)
    branch = random_game(Record(client.record().position()), 3, 10).moves
    client.play(*branch)
    client.ask(r.Undo)
    with Client(home) as later:
        assert (later.state.frame, later.state.score) == (client.state.frame, client.state.score)
        assert not later.ask(r.Redo).state.can_redo
        assert later.record().moves == GAME.moves[:60] + branch


def test_a_move_writes_as_little_late_in_a_game_as_early(client, home):
    def bytes_written_by(move):
        with closing(sqlite3.connect(home / FILE_NAME)) as sql:
            (before,) = sql.execute("SELECT max(serial) FROM documents").fetchone()
            client.play(move)
            return sql.execute(
                "SELECT sum(length(body)) FROM documents WHERE serial > ?", (before,)
            ).fetchone()[0]

    game = random_game(Record(GAME.start.play_all(GAME.moves[:-25])), 5, 5001)
    client.ask(r.Open, str(Record(game.start, game.moves[:5000])))
    assert bytes_written_by(game.moves[5000]) < 1500


def test_moves_made_on_a_full_disk_are_saved_when_it_has_room(client, home):
    first = client.begin(GAME, GAME.moves[:3])
    with full_disk():
        state = client.ask(r.Deal).state
        assert (state.saving, state.offers[0].kind, "disk is full" in state.notice) == (
            False,
            "unsaved",
            True,
        )
        client.begin(QUICK, QUICK.moves)
        client.ask(r.ChangeSettings, {"theme": "dark"})
        assert "could not be saved" in client.table.unsaved
    assert client.until(lambda state: state.saving).notice is None
    assert client.table.unsaved is None
    with Client(home) as later:
        assert later.record(first).moves == (*GAME.moves[:3], DEAL)
        assert (later.state.status, later.state.settings.theme) == ("won", "dark")


@contextmanager
def locked(home, *pragmas):
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as sql:
        for statement in (*pragmas, "BEGIN EXCLUSIVE"):
            sql.execute(statement)
        yield


def test_a_lock_at_the_start_passes(client, home):
    client.begin(GAME, GAME.moves[:3])
    client.close()
    with locked(home):
        later = Client(home)
        later.play(*GAME.moves[3:6])
        assert "another program is holding" in later.state.notice
    with later, Client(home) as other:
        assert later.state.saving
        assert other.record().moves == GAME.moves[:6]


def test_a_file_that_cannot_even_be_read_at_the_start_comes_back(client, home):
    game_id = client.begin(GAME, GAME.moves[:3])
    client.close()
    with locked(home, "PRAGMA locking_mode = EXCLUSIVE"):
        later = Client(home)
        assert not later.state.saving
        with pytest.raises(EightsuitsError, match="can't be read just now"):
            later.ask(r.Export)
    with later:
        assert (later.state.id, later.state.moves, later.state.saving) == (game_id, 3, True)


def test_a_lock_on_released_data_only_delays_its_migration(released_home):
    with locked(released_home):
        client = Client(released_home)
        client.ask(r.TakeBack)
        client.play(*GAME.moves[98:104])
        assert not client.state.saving
    with client:
        assert client.state.saving
    with Client(released_home) as later:
        assert (later.record().moves, len(later.past())) == (GAME.moves[:104], 6)


def test_two_tables_that_part_while_nothing_can_be_saved_both_keep_their_moves(client, home):
    client.begin(GAME, GAME.moves[:3])
    with Client(home) as other:
        assert other.state.moves == 3
        with full_disk():
            client.play(GAME.moves[3])
            other.play(DEAL)
        assert client.state.saving
        assert other.state.saving
        assert {client.record(game.id).moves[3:] for game in client.past()} == {GAME.moves[3:4], (DEAL,)}


@pytest.mark.parametrize("remove", [shutil.rmtree, lambda home: (home / FILE_NAME).unlink()])
def test_a_folder_or_file_removed_in_mid_play_is_written_again(client, home, remove):
    earlier = client.begin(QUICK, QUICK.moves)
    client.begin(GAME, GAME.moves[:3])
    seen = client.state.revision
    remove(home)
    assert (
        "was removed. 2 games could be kept. Nothing was lost."
        in client.ask(r.Deal, revision=seen).state.notice
    )
    with Client(home) as later:
        assert (later.record().moves, later.record(earlier)) == ((*GAME.moves[:3], DEAL), QUICK)


def test_a_folder_that_cannot_be_made_until_later(tmp_path):
    (tmp_path / "file").touch()
    with Client(tmp_path / "file" / "home") as client:
        client.begin(GAME, [DEAL])
        assert "Nothing can be saved" in client.state.notice
        (tmp_path / "file").unlink()
        assert client.state.notice is None
    with Client(tmp_path / "file" / "home") as later:
        assert later.record().moves == (DEAL,)


def test_a_newer_format_is_refused_untouched(home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as sql:
        sql.execute("PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    with pytest.raises(EightsuitsError, match="newer Eightsuits"):
        Client(home)
    assert (home / FILE_NAME).read_bytes() == before


@contextmanager
def as_ordinary_user():
    """Permissions mean nothing to root."""
    root = os.geteuid() == 0
    os.seteuid(65534 if root else os.geteuid())
    try:
        yield
    finally:
        os.seteuid(0 if root else os.geteuid())


@pytest.mark.parametrize("migrated", [False, True])
def test_a_read_only_folder_still_opens_its_games(tmp_path, migrated):
    # Everything is imported while that is still allowed.
    with Client(tmp_path) as client:
        client.play(DEAL)
    folder = Path(tempfile.mkdtemp())
    shutil.copy(ROOT / "tests" / "stored" / "format-1.sqlite3", folder / FILE_NAME)
    if migrated:
        Client(folder).close()
    (folder / FILE_NAME).chmod(0o444)
    folder.chmod(0o555)
    with as_ordinary_user(), Client(folder) as client:
        client.ask(r.TakeBack)
        client.play(GAME.moves[98])
        assert "Nothing can be saved" in client.state.notice
        assert (client.record().moves, len(client.past())) == (GAME.moves[:99], 6)
    folder.chmod(0o755)
    shutil.rmtree(folder)
