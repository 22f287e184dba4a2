"""Whatever happens to the file, the table starts, keeps what it can and says what it could not."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from plain_english import plain_english

from eightsuits import DEAL
from eightsuits.store.database import FILE_NAME
from eightsuits.table.messages import requests as r
from support import won_game
from tables import Client, quick_game

GAME = won_game("big-spider")


def games_of(client):
    _, *lines = map(json.loads, client.ask(r.Export).splitlines())
    return {line["id"]: line for line in lines if line["started"] is not None}


def use_everything(client):
    notice = client.state.notice
    for game in client.past():
        client.ask(r.AskReplay, game.id)
    client.ask(r.AskStatistics)
    client.ask(r.AskCalendar)
    return notice, games_of(client), client.state.settings


@pytest.mark.parametrize("migrated", [False, True], ids=["format 1", "format 2"])
def test_flipped_bits(released_home, tmp_path, migrated):
    shutil.copytree(released_home, tmp_path / "sound")
    with Client(tmp_path / "sound") as client:
        _, games, settings = use_everything(client)
    data = ((tmp_path / "sound" if migrated else released_home) / FILE_NAME).read_bytes()
    # The last byte of the format's number is left out: a flip there reads as a newer release's file.
    used = [at for at, byte in enumerate(data) if (byte or at < 100) and at != 63]
    rng, noticed, kept = random.Random(2), 0, 0
    for trial, at in enumerate([*rng.sample(used[:99], 15), *rng.sample(used, 65)]):
        (folder := tmp_path / str(trial)).mkdir()
        (folder / FILE_NAME).write_bytes(
            data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :]
        )
        with Client(folder) as client:
            notice, found, chosen = use_everything(client)
            client.ask(r.NewGame, "spider")
            client.play(DEAL)
        if migrated:
            assert found.items() <= games.items(), at
        if not notice or "Nothing was lost" in notice:
            # Format 1 has no checksums, so there a flipped number can pass for another.
            assert (found, chosen) == (games, settings) if migrated else len(found) == len(games), (
                at,
                notice,
            )
        elif "damaged" in notice:
            noticed, kept = noticed + 1, kept + len(found)
            assert (f"{len(found)} game" if found else "No game") in notice
    assert noticed > 20
    assert kept / noticed > len(games) - 2


FORMAT_1_DAMAGE = {
    "a column's name": (b"final_score", b"fmnal_score", 6, "Nothing was lost"),
    "the settings": (b'"four_colours": true}', b'"four_colours": truey', 6, "Lost: your settings."),
    "a game's cards": (b"game: big-spider", b"game: big-spidxr", 5, "Lost: 1 game."),
    "text": (b"9-3 9-1 9-6", b"9-3 9\xad1 9-6", 5, "Lost: 1 game."),
}


@pytest.mark.parametrize(("old", "new", "kept", "words"), FORMAT_1_DAMAGE.values(), ids=FORMAT_1_DAMAGE)
def test_garbled_released_data_that_passes_sqlites_own_check(released_home, old, new, kept, words):
    file = released_home / FILE_NAME
    with closing(sqlite3.connect(file)) as sql:
        sql.execute("VACUUM")
    file.write_bytes(damaged := file.read_bytes().replace(old, new, 1))
    with Client(released_home) as client:
        notice, games, _ = use_everything(client)
    (aside,) = released_home.glob("damaged-*.sqlite3")
    assert (len(games), words in notice, str(aside) in notice) == (kept, True, True), notice
    assert aside.read_bytes() == damaged


@pytest.mark.parametrize("length", [0, 1, 100, 4096, 9000])
def test_a_cut_file_is_noticed_until_the_player_has_read_it(released_home, length):
    Client(released_home).close()
    file = released_home / FILE_NAME
    file.write_bytes(file.read_bytes()[:length])
    Client(released_home).close()
    with Client(released_home) as client:
        assert "damaged" in client.offer("notice").text
        assert not plain_english(client.state)
        assert client.ask(r.CloseOffer, "notice").state.notice is None
        assert client.ask(r.Deal).state.saving


@pytest.mark.parametrize(
    "garble", [lambda data: b"\xff" * len(data), lambda data: data.replace(b"9-3", b"9-4")]
)
def test_garbled_while_running_the_game_goes_on(client, home, garble):
    quick = quick_game()
    client.begin(quick, quick.moves)
    client.begin(GAME, GAME.moves[:2])
    seen = client.state.revision
    for file in (home / FILE_NAME, home / f"{FILE_NAME}-wal"):
        with file.open("r+b") as opened:
            data = garble(opened.read())
            opened.seek(0)
            opened.write(data)
    state = client.ask(r.Deal, revision=seen).state
    assert (state.moves, state.saving, "damaged" in state.notice) == (3, True, True)
    assert ("Lost: 1 game." in state.notice) == (len(use_everything(client)[1]) == 1)
    with Client(home) as later:
        assert later.record().moves == (*GAME.moves[:2], DEAL)
