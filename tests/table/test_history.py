"""Who made each move, the branches that were taken back, and what a review makes of both."""

import json
import shutil
from unittest import mock

import pytest

from eightsuits import DEAL, EightsuitsError, Move, Record, Variant
from eightsuits.play.history import LONGEST_BRANCH, MOST_BRANCHES, History
from eightsuits.rules.branches import Branch
from eightsuits.store.database import FILE_NAME, Database
from eightsuits.table.messages import requests as r
from eightsuits.table.messages.frames import frame_of
from support import ROOT, thrown_away, won_game
from tables import Client, full_disk, quick_game

GAME, QUICK = won_game("big-spider"), quick_game()
CARELESS = Record.numbered(Variant.of(suits=2), 24)
STORED = ROOT / "tests" / "stored"


def machine_moves(client, game_id=None):
    return client.ask(r.AskReplay, game_id or client.state.id).machine_moves


def history_of(client):
    return client.table._core.games.current.history


def play_with_help_and_regrets(client):
    """Four moves that are taken back, the second of them the coach's; then the player's, and the coach's."""
    client.begin(QUICK, QUICK.moves[:1])
    client.ask(r.Follow, "coach")
    client.play(*QUICK.moves[2:4])
    client.ask(r.GoBack, 1)
    client.play(QUICK.moves[3])
    client.ask(r.Follow, "coach")


HELP_AND_REGRETS = History(((2, 3),), (Branch(QUICK.moves[:4], ((1, 2),)),))


def test_a_move_stays_the_machines_through_undo_and_redo_until_the_player_makes_it(client):
    client.begin(QUICK, QUICK.moves[:1])
    client.ask(r.Follow, "coach")
    client.ask(r.Follow, "coach", watching=True)
    assert machine_moves(client) == [(1, 3)]
    client.ask(r.Undo)
    assert machine_moves(client) == [(1, 2)]
    client.ask(r.Redo)
    assert machine_moves(client) == [(1, 3)]
    client.ask(r.Undo)
    client.play(QUICK.moves[2])
    client.until(lambda state: state.can_finish)
    client.ask(r.Finish)
    assert (machine_moves(client), history_of(client).undone) == ([(1, 2), (3, 6)], ())


def test_a_restart_that_is_taken_back_and_a_practice_copy_keep_the_marks(client):
    play_with_help_and_regrets(client)
    client.ask(r.Restart)
    client.ask(r.TakeBack)
    assert history_of(client) == HELP_AND_REGRETS
    client.ask(r.TryFrom, client.state.id, 3, judged=False)
    assert machine_moves(client) == [(2, 3)]


def test_a_history_is_stored_exported_and_merged_into_a_copy_that_lacks_it(client, home, tmp_path):
    play_with_help_and_regrets(client)
    export = client.ask(r.Export)
    header, game = map(json.loads, export.splitlines())
    del game["machine"], game["taken_back"]
    without = f"{json.dumps(header)}\n{json.dumps(game)}".encode()
    with Client(home) as later:
        assert history_of(later) == HELP_AND_REGRETS
    for name, imports in {"first": (export, without), "last": (without, export)}.items():
        with Client(tmp_path / name) as other:
            for data in imports:
                other.ask(r.Import, data)
        with Client(tmp_path / name) as other:
            assert (history_of(other), len(other.past())) == (HELP_AND_REGRETS, 1)


def test_a_history_made_while_the_disk_was_full_meets_another_tables_move(client, home):
    client.begin(QUICK, QUICK.moves[:1])
    with Client(home, window="two") as other:
        with full_disk():
            client.ask(r.Follow, "coach")
            client.ask(r.Follow, "coach")
        other.play(QUICK.moves[1])
        client.play(QUICK.moves[3])
    with Client(home) as later:
        assert (later.state.moves, machine_moves(later), len(later.past())) == (4, [(1, 3)], 1)


def test_a_review_says_when_an_earlier_release_did_not_note_the_machines_moves(client):
    header, game = map(json.loads, (STORED / "history.jsonl").read_bytes().splitlines())
    del game["machine"], game["taken_back"]
    game |= {"played_for": True}
    client.ask(r.Import, f"{json.dumps(header)}\n{json.dumps(game)}".encode())
    assert "did not note which" in client.ask(r.AskReview, game["id"]).review.caution


@pytest.mark.parametrize("name", ["history.sqlite3", "history.jsonl"])
def test_a_stored_history_opens_whole(home, name):
    if name.endswith("sqlite3"):
        home.mkdir()
        shutil.copy(STORED / name, home / FILE_NAME)
    with Client(home) as client:
        if name.endswith("jsonl"):
            client.ask(r.Import, (STORED / name).read_bytes())
        assert (history_of(client), client.state.notice) == (HELP_AND_REGRETS, None)


@pytest.mark.parametrize(
    "damage", [{"machine": [[-1, 2]]}, {"taken_back": [{"shared": 0, "moves": "nonsense"}]}]
)
def test_an_import_with_a_damaged_history_is_refused(client, damage):
    header, game = map(json.loads, (STORED / "history.jsonl").read_bytes().splitlines())
    with pytest.raises(EightsuitsError, match="line 2 is damaged"):
        client.ask(r.Import, f"{json.dumps(header)}\n{json.dumps(game | damage)}".encode())


def test_a_move_writes_only_the_part_of_the_history_that_it_changes(client):
    def parts_written(request, *arguments):
        with mock.patch.object(Database, "write", autospec=True, side_effect=Database.write) as write:
            request(*arguments)
        keys = [key for call in write.call_args_list for key in call.args[1]]
        return [key.rpartition("/")[2] for key in keys if key.startswith("history/")]

    client.begin(QUICK)
    assert parts_written(client.play, *QUICK.moves[:2]) == parts_written(client.ask, r.Undo) == []
    assert parts_written(client.play, QUICK.moves[3]) == ["undone"]
    assert parts_written(client.ask, r.Follow, "coach") == ["machine"]


def test_branches_are_bounded_and_small_undos_push_out_no_long_one():
    history = History().cut(GAME.moves[:100], 10)
    for cards in range(1, 3 * MOST_BRANCHES):
        history = history.cut((*GAME.moves[:10], Move(0, 1, 20 + cards)), 10)
    assert (len(history.undone), history.undone[0].moves) == (MOST_BRANCHES, GAME.moves[:100])
    assert History().cut(GAME.moves * 20, 0).undone == (Branch((GAME.moves * 20)[:LONGEST_BRANCH]),)


def test_after_losing_going_back_and_watching_the_win_the_review_is_of_the_players_own_moves(thinking):
    game = thrown_away()
    game_id = thinking.begin(game, game.moves)
    thinking.ask(r.WayBack)
    while not thinking.state.can_finish:
        thinking.ask(r.Follow, "solver", watching=True)
    length = thinking.ask(r.Finish).state.moves
    review = thinking.ask(r.AskReview, game_id, quick=True).review
    assert review.machine_moves == [(63, length)]
    assert review.result == f"Won in {length} moves, {length - 63} played for you."
    assert len(review.moments) == 3
    for moment in review.moments:
        made = tuple(Move(move.source, move.target, move.cards) for move in moment.played.moves)
        assert made == game.moves[moment.at :][: len(made)]
        assert moment.undone or moment.at + len(made) <= 63


def test_a_mistake_that_was_undone_is_told_and_a_second_try_comes_back_to_it(thinking):
    game_id = thinking.begin(CARELESS, [DEAL] * 5)
    charged = thinking.ask(r.AskReview, game_id, quick=True).review
    thinking.ask(r.GoBack, 0)
    thinking.ask(r.Follow, "coach", moves=99)
    review = thinking.ask(r.AskReview, game_id, quick=True).review
    assert (review.accuracy, review.slips, len(review.undone_chances)) == (None, [], 1)
    assert review.story == charged.story != []
    moment = max(review.moments, key=lambda moment: moment.at)
    assert (moment.undone, moment.way_on.action) == (True, "second-try")
    state = thinking.ask(r.TryFrom, game_id, moment=moment.id).state
    there = frame_of(CARELESS.start.play_all([DEAL] * moment.at))
    assert state.frame == moment.played.frames[0] == moment.plan.frames[0] == there
    back = thinking.ask(r.LeaveExercise)
    assert (back.review, back.moment) == (game_id, moment.id)
    for wrong in ("", "x-y", "2-000000000000", "-1"):
        with pytest.raises(EightsuitsError, match="no longer in the game"):
            thinking.ask(r.TryFrom, game_id, moment=wrong)


def test_the_table_says_how_play_can_go_on_from_a_replay(client):
    def way_on(game_id):
        replay = client.ask(r.AskReplay, game_id)
        return replay.way_on and (replay.way_on.action, replay.way_on_before)

    game_id = client.begin(QUICK, QUICK.moves[:3])
    assert way_on(game_id) == ("go-back", 3)
    client.ask(r.ChangeSettings, {"strict": True})
    assert way_on(game_id) is None
    client.ask(r.ChangeSettings, {"strict": False})
    client.ask(r.DealAgain)
    assert way_on(game_id) == ("play-on", 4)
