"""What counts as help, and what strict mode allows."""

import asyncio
from dataclasses import replace

import pytest

from eightsuits import DEAL, EightsuitsError, Record, Variant
from eightsuits.engine.protocol import Readiness, Unavailable
from eightsuits.table import requests as r
from support import thrown_away, won_game
from tables import Client, quick_game

QUICK = quick_game()


def win_from_here(client):
    client.play(*QUICK.moves[client.state.moves :])
    assert client.state.status == "won"
    return client.state.unaided


@pytest.mark.parametrize("aid", [(r.Undo,), (r.Restart,), (r.AskHint, "coach"), (r.AskHint, "solver"), None])
def test_a_win_with_undo_or_help_is_counted_apart(client, aid):
    game_id = client.begin(QUICK, QUICK.moves[:1])
    client.ask(*aid or (r.AskReview, game_id))
    assert not win_from_here(client)
    assert client.figures("won", "won_unaided") == (1, 0)


def test_a_hint_that_is_not_given_is_no_help(client):
    client.begin(QUICK, QUICK.moves[:1])
    client.engine.become(Readiness.STARTING)
    with pytest.raises(Unavailable, match="still getting ready"):
        client.ask(r.AskHint, "coach")
    client.engine.become(Readiness.READY)
    client.engine.going.clear()
    late = client.loop.create_task(client.table.handle(r.AskHint("coach", client.state.revision)))
    client.run(asyncio.sleep(0))
    client.play(QUICK.moves[1])
    client.engine.going.set()
    assert client.run(late).hint is None
    assert win_from_here(client)


def test_help_is_not_taken_back_with_a_new_deal(client):
    game_id = client.begin(QUICK, QUICK.moves[:1])
    client.ask(r.NewGame, "simple-simon")
    client.ask(r.AskReview, game_id)
    client.ask(r.TakeBack)
    assert not win_from_here(client)


def test_help_before_the_first_move_is_not_forgotten_by_dealing_again(client):
    client.begin(QUICK)
    client.ask(r.AskHint, "coach")
    client.begin(won_game("big-spider"), [DEAL])
    client.begin(QUICK)
    assert not win_from_here(client)


def test_a_practice_copy_of_a_game_is_help_with_it(client):
    game_id = client.begin(QUICK, QUICK.moves[:1])
    client.ask(r.Open, str(replace(QUICK, moves=QUICK.moves[:1])))
    client.ask(r.Resume, game_id)
    assert not win_from_here(client)


def test_strict_mode_gives_no_help_until_the_game_is_over_for_good(client):
    game_id = client.begin(QUICK, QUICK.moves[:1])
    state = client.ask(r.ChangeSettings, {"strict": True}).state
    assert (state.outlook, state.can_hint, state.can_review, state.can_undo) == (None, False, False, False)
    refused = [(r.Undo,), (r.Restart,), (r.GoBack, 0), (r.AskReview, game_id)]
    for request in refused + [(kind, name) for kind in (r.AskHint, r.Follow) for name in ("coach", "solver")]:
        with pytest.raises(EightsuitsError, match="Strict mode"):
            client.ask(*request)
    client.ask(r.NewGame, "simple-simon")
    with pytest.raises(EightsuitsError, match="Strict mode"):
        client.ask(r.AskReview, game_id)
    client.ask(r.TakeBack)
    assert win_from_here(client)
    assert client.ask(r.AskReview, game_id).review.length == 6


def test_autoplay_wins_a_deal_of_a_level_with_no_solver_and_sets_no_best(client, home):
    client.ask(r.NewGame, "freds-spider", 4, "manual", "hard")
    with Client(home) as later:
        seen = []
        while (state := later.state).status != "won":
            assert state.frame not in seen
            seen.append(state.frame)
            later.ask(r.Follow, "solver", watching=True)
        assert later.figures("won", "won_unaided", "best_seconds", "best_score") == (1, 0, None, None)


def test_autoplay_stops_where_the_solver_knows_no_win(client):
    client.begin(won_game("big-spider"))
    assert not client.ask(r.AskHint, "solver").hint.plays_on
    with pytest.raises(EightsuitsError, match="No win is known from here"):
        client.ask(r.Follow, "solver", watching=True)
    assert client.ask(r.Follow, "solver").state.moves == 1


def test_a_game_with_nothing_hidden_is_not_finished_for_the_player(client):
    state = client.ask(r.NewGame, "simple-simon", 4, "auto", "easy").state
    assert (state.outlook, state.can_finish) == ("winnable", False)
    with pytest.raises(EightsuitsError, match="Finish needs"):
        client.ask(r.Finish)


def test_a_finish_that_only_joins_suits_is_one_step_and_no_help(client, home):
    client.begin(QUICK, QUICK.moves[:2])
    client.until(lambda state: state.can_finish)
    assert len(client.ask(r.Finish).frames) >= 3
    with Client(home) as later:
        assert later.figures("won", "won_unaided", "fewest_moves") == (1, 1, 6)


def test_a_search_is_cancelled_when_its_position_is_left(client):
    def searches():
        client.run(asyncio.sleep(0))
        return [task for task in asyncio.all_tasks(client.loop) if "_solve" in repr(task)]

    client.engine.going.clear()
    client.begin(QUICK)
    (first,) = searches()
    client.play(QUICK.moves[0])
    assert (len(searches()), first.cancelled()) == (1, True)


def test_the_same_deal_again_gets_its_verdict_again(client):
    for _ in range(3):
        client.begin(QUICK)
        assert client.until(lambda state: state.outlook != "searching").outlook == "winnable"


def test_an_answer_is_tied_to_its_position(thinking):
    for _ in range(5):
        thinking.begin(won_game("big-spider"))
        thinking.begin(Record.numbered(Variant.of("freds-spider"), 24))
        assert thinking.until(lambda state: state.outlook != "searching").outlook == "unwinnable"
    hint = thinking.ask(r.AskHint, "solver").hint
    assert not hint.winning
    assert hint.reason.startswith("This game can no longer be won. The best move found")


def test_the_review_finds_the_slip_and_the_coach_marks_bad_play(thinking):
    game = thrown_away()
    found = thinking.ask(r.AskReview, thinking.begin(game, game.moves)).review
    assert (found.last_winnable, found.proved) == (63, True)
    assert "before move 64, where you chose to deal" in found.summary
    careless = thinking.begin(Record.numbered(Variant.of(suits=2), 24), [DEAL] * 5)
    slips = thinking.ask(r.AskReview, careless).review.slips
    assert len(slips) == 3
    assert not any(slip.moves[0].deal for slip in slips)
