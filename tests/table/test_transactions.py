"""A block of changes to the store stays whole, or leaves no trace."""

import sqlite3
from contextlib import closing, contextmanager, nullcontext
from unittest import mock

import pytest
from msgspec import json

from eightsuits import DEAL, EightsuitsError, Record, deal
from eightsuits.play.game import PlayedGame
from eightsuits.store.database import FILE_NAME
from eightsuits.store.disk import DiskStorage
from eightsuits.store.documents import checksum
from eightsuits.store.store import Store
from eightsuits.table.modes import Counted
from support import won_game
from tables import full_disk


def add_game(store, number):
    game = Counted.new(Record(deal(number=number)))
    game.play((DEAL,), 1.0)
    store.player.current = game.tally.id
    store.put(game)
    return game.tally.id


@pytest.fixture
def store(home):
    with closing(Store(DiskStorage(home))) as store:
        with store.changing():
            for number in (1, 2, 3):
                add_game(store, number)
        yield store


def everything(store):
    tallies = {game_id: repr(tally) for game_id, tally in store.tallies.items()}
    games = {game_id: (store.entry(game_id), store.game(game_id).position) for game_id in tallies}
    return json.encode((store.player, store.spare)), tallies, games


def rows(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as sql:
        return sql.execute("SELECT * FROM documents").fetchall()


@contextmanager
def refused(store):
    with pytest.raises(EightsuitsError, match="No"), store.changing():
        yield
        raise EightsuitsError("No.")


def deal_in(store, game_id, put):
    (game := store.game(game_id)).play((DEAL,), 2.0)
    if put:
        store.put(game)


CHANGES = {
    "the player": lambda store, _: store.player.choices.update(theme="dark"),
    "the spare deals": lambda store, _: store.spare.dealt.append("key"),
    "a new game": lambda store, _: add_game(store, 9),
    "a removal": lambda store, game_id: store.remove(game_id),
    "a move": lambda store, game_id: deal_in(store, game_id, put=True),
    "a move that is not put": lambda store, game_id: deal_in(store, game_id, put=False),
    "an undo": lambda store, game_id: store.game(game_id).undo(),
}


@pytest.mark.parametrize("disk", [nullcontext, full_disk])
@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_block_that_raises_leaves_no_trace_and_spares_what_was_waiting(store, home, change, disk):
    first, second, _ = store.tallies
    with disk():
        with store.changing():
            store.remove(first)
            deal_in(store, second, put=True)
            add_game(store, 4)
            store.player.choices["felt"] = "wine"
        before = everything(store)
        for game_id in [*store.tallies]:
            with refused(store):
                change(store, game_id)
            assert everything(store) == before
    store.refresh()
    with closing(Store(DiskStorage(home))) as later:
        assert everything(later) == before


def test_an_inner_block_joins_the_outer(store, home):
    before = everything(store), rows(home)
    with refused(store), store.changing():
        add_game(store, 4)
    assert (everything(store), rows(home)) == before


def test_a_block_that_changes_nothing_writes_nothing(store, home):
    before = rows(home)
    with store.changing():
        for game_id in store.tallies:
            store.put(store.game(game_id))
    assert rows(home) == before


def test_a_refusal_replays_no_game_and_lets_go_of_the_lock(store, home):
    with mock.patch.object(PlayedGame, "__init__", side_effect=AssertionError):
        with refused(store):
            deal_in(store, store.player.current, put=True)
        assert store.game(store.player.current).tally.length == 1
    with closing(Store(DiskStorage(home))) as other:
        assert other.trouble is None


def keys(home, game_id):
    return [key for _, key, *_ in rows(home) if game_id in key]


def test_a_removed_game_is_deleted_whole_and_other_tables_hear_of_it(store, home):
    moves = won_game("big-spider").moves
    game = Counted.new(Record(won_game("big-spider").start, moves[:140]))
    with store.changing():
        store.put(game)
    with store.changing():
        game.undo(100)
        game.play(moves[40:41], 1.0)
        store.put(game)
    with closing(Store(DiskStorage(home))) as other:
        assert (len(keys(home, game.tally.id)), game.tally.id in other.tallies) == (6, True)
        with store.changing():
            store.remove(game.tally.id)
        other.refresh()
        assert (keys(home, game.tally.id), other.tallies.keys()) == ([], store.tallies.keys())


def test_games_that_an_earlier_release_only_emptied_are_deleted(store, home):
    key = f"tally/{(game_id := next(iter(store.tallies)))}"
    store.close()
    with closing(sqlite3.connect(home / FILE_NAME)) as sql, sql:
        emptying = "UPDATE documents SET body = x'', checksum = ? WHERE key = ?"
        sql.execute(emptying, (checksum(key.encode(), b""), key))
    with closing(Store(DiskStorage(home))) as later:
        assert (keys(home, game_id), len(later.tallies), later.player.notice) == ([], 2, None)


def test_damage_that_a_block_meets_is_mended_without_its_half_change(store, home):
    first, second, current = store.tallies
    # With no change that the files' stamps show, as when a disk rots.
    with mock.patch("eightsuits.store.disk._stamp", return_value=(1,)):
        store.refresh()
        with closing(sqlite3.connect(home / FILE_NAME)) as sql, sql:
            sql.execute("UPDATE documents SET checksum = 0 WHERE key = ?", (f"start/{first}",))
        with pytest.raises(EightsuitsError, match="checksum"), store.changing():
            deal_in(store, current, put=True)
            store.game(first)
        store.refresh()
    assert ({*store.tallies}, store.trouble) == ({second, current}, None)
    assert (len(store.game(current).steps), "Lost: 1 game." in store.player.notice_words) == (1, True)
