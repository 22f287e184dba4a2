"""Old or partial data never passes for the player's games: there is everything, or a clear failure."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from unittest import mock

import pytest

from eightsuits import DEAL, EightsuitsError
from eightsuits.store import repair
from eightsuits.store.database import FILE_NAME, uri_of
from eightsuits.table.messages import requests as r
from served import run
from support import with_little_room, won_game
from tables import Client, quick_game

GAME, QUICK = won_game("big-spider"), quick_game()
BACKUP = "backup-of-format-1.sqlite3"


@pytest.fixture
def killed_home(home, tmp_path):
    """The folder of a table that was killed, whose latest moves are only in the write-ahead log."""
    with Client(tmp_path / "live") as client:
        client.begin(GAME, GAME.moves[:2])
    with Client(tmp_path / "live") as client:
        client.play(*GAME.moves[2:5])
        client.begin(QUICK, QUICK.moves[:2])
        shutil.copytree(tmp_path / "live", home)
    assert (home / f"{FILE_NAME}-wal").stat().st_size
    return home


def test_with_no_room_to_write_the_log_is_still_read(killed_home, tmp_path):
    done = run("export", tmp_path / "games.jsonl", **with_little_room(16384))
    assert (done.returncode, "Nothing can be saved" in done.stderr) == (0, True)
    _, *games = map(json.loads, (tmp_path / "games.jsonl").read_bytes().splitlines())
    assert sorted(game["cursor"] for game in games) == [2, 5]


def test_a_log_that_cannot_be_read_is_never_skipped(killed_home):
    def connect(path, mode="mode=rw", connect=repair.connect):
        return connect(path if mode == "immutable=1" else path / "none", mode)

    with mock.patch.object(repair, "connect", connect):
        client = Client(killed_home)
        assert client.state.moves == 0
        for request in (r.Export, r.AskStatistics):
            with pytest.raises(EightsuitsError, match="can't be read just now"):
                client.ask(request)
    with client:
        assert sorted(game.moves for game in client.past()) == [2, 5]


@pytest.mark.parametrize("command", [["stats"], ["export", "games.jsonl"]], ids=" ".join)
def test_a_command_that_cannot_read_everything_exits_with_2(home, tmp_path, command):
    # A link to itself stands for any folder that can't be looked into.
    home.symlink_to(home)
    done = run(*command, cwd=tmp_path)
    assert (done.returncode, done.stdout, "can't be read just now" in done.stderr) == (2, "", True)
    assert not (tmp_path / "games.jsonl").exists()


def test_a_table_that_can_only_read_follows_one_that_can_write(client, home):
    client.begin(GAME, GAME.moves[:3])
    denied = PermissionError(13, "Denied")
    with mock.patch("eightsuits.store.disk.open_database", side_effect=denied), Client(home) as reader:
        assert (reader.state.moves, reader.state.saving) == (3, False)
        client.play(DEAL)
        assert reader.state.moves == 4


def dump(file):
    with closing(sqlite3.connect(file)) as sql:
        return list(sql.iterdump())


_DIE_IN_THE_BACKUP = """
import functools, os, sqlite3
from eightsuits.store.disk import DiskStorage
from eightsuits.store.folder import data_folder

class Dying(sqlite3.Connection):
    def backup(self, target):
        super().backup(target, pages=1, progress=lambda *_: os._exit(9))

sqlite3.connect = functools.partial(sqlite3.connect, factory=Dying)
DiskStorage(data_folder())
"""


def test_a_backup_has_its_name_only_once_it_is_whole(released_home):
    before = dump(released_home / FILE_NAME)
    assert subprocess.run([sys.executable, "-c", _DIE_IN_THE_BACKUP]).returncode == 9
    assert not (released_home / BACKUP).exists()
    Client(released_home).close()
    assert [path.name for path in released_home.glob("backup*")] == [BACKUP]
    assert dump(released_home / BACKUP) == before


@pytest.mark.parametrize("earlier", [b"", b"of an earlier migration"])
def test_the_backup_that_the_manual_names_is_the_latest(released_home, earlier):
    before = dump(released_home / FILE_NAME)
    (released_home / BACKUP).write_bytes(earlier)
    Client(released_home).close()
    assert dump(released_home / BACKUP) == before
    assert [path.read_bytes() for path in released_home.glob("backup*-1-*")] == [earlier] * bool(earlier)


def test_every_kind_of_path_has_an_address_that_sqlite_takes(tmp_path):
    assert uri_of(PureWindowsPath(r"C:\My games\a")) == "file:///C:/My%20games/a"
    assert uri_of(PureWindowsPath(r"\\server\share\a")) == "file:////server/share/a"
    # Here two slashes at the start mean one, so a UNC path can name a real file.
    for number, path in enumerate((PureWindowsPath(f"/{tmp_path}"), PurePosixPath(tmp_path))):
        sqlite3.connect(uri_of(path / f"{number} ?#%é"), uri=True).close()
        assert (tmp_path / f"{number} ?#%é").exists()
