"""What counts as help, and what strict mode allows."""

from contextlib import closing
from dataclasses import replace

import pytest

from eightsuits import DEAL, EightsuitsError, Move, Record, Variant
from eightsuits.engine import jobs
from eightsuits.engine.protocol import Readiness, Unavailable
from eightsuits.store.disk import DiskStorage
from eightsuits.store.store import Store
from eightsuits.table.messages import requests as r
from eightsuits.table.messages.refusals import Stale
from eightsuits.table.tasks import MOST_WAITING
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
    client.engine.holds = True
    late = client.send(r.AskHint, "coach")
    client.play(QUICK.moves[1])
    assert (client.run(late).hint, client.engine.jobs(jobs.Advise)) == (None, [])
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
    client.engine.holds = True
    client.begin(QUICK)
    for move in QUICK.moves[:2]:
        client.catch_up()
        assert client.engine.jobs() == [jobs.Solve(client.record().position())]
        client.play(move)


def test_a_refused_follow_is_no_help(client):
    client.begin(won_game("big-spider"), [DEAL])
    export = client.ask(r.Export)
    with pytest.raises(EightsuitsError, match="No win is known"):
        client.ask(r.Follow, "solver", watching=True)
    assert client.ask(r.Export) == export


def test_play_step_plays_the_hint_that_was_shown(client, monkeypatch):
    monkeypatch.setattr("eightsuits.table.help.outlook.PATIENCE", 0)
    client.engine.holds, client.engine.plan = True, lambda view: view.legal[-1:]
    client.begin(QUICK)
    asked = client.send(r.AskHint, "solver")
    client.engine.release(*client.engine.jobs(jobs.Advise))
    hint = client.run(asked).hint
    client.engine.release(*client.engine.jobs(jobs.Solve))
    assert client.until(lambda state: state.outlook == "winnable").hint == hint
    for named in (None, hint.id):
        client.ask(r.Follow, "solver", hint=named)
        assert client.record().moves == QUICK.start.legal_moves()[-1:] != QUICK.moves[:1]
        with pytest.raises(Stale):
            client.ask(r.Follow, "solver", hint=hint.id)
        client.ask(r.Undo)


def test_reviews_and_par_have_an_owner_a_bound_and_an_end(client):
    games = [client.begin(quick_game(suits)) for suits in ("SHDC", "HSDC")]
    client.ask(r.ChangeSettings, {"outlook": False})
    client.engine.holds = True
    first, second = (client.send(r.AskReview, game_id, window="a") for game_id in games)
    assert (str(first.exception()), len(client.engine.jobs())) == ("That was stopped before it was ready.", 3)
    others = [client.send(r.AskReview, games[1], window=str(n)) for n in range(MOST_WAITING)]
    assert "Too much" in str(others.pop().exception())
    client.ask(r.Stop, window="a")
    client.catch_up()
    assert (second.exception() is not None, len(client.engine.jobs())) == (True, 3)
    for task in others:
        task.cancel()
    client.catch_up()
    assert client.engine.jobs() == []


def test_reading_starts_no_work_and_saves_nothing(client):
    client.engine.holds = True
    client.ask(r.ChangeSettings, {"meter": True})
    client.catch_up()
    before = dict(client.engine.held), client.state.news, client.ask(r.Export)
    for kind in (r.Look, r.AskPast, r.AskStatistics, r.AskDraft):
        client.send(kind)
    assert (client.engine.held, client.state.news, client.ask(r.Export)) == before


def test_the_meter_leaves_no_games_behind_and_its_help_is_remembered(client, home, tmp_path):
    client.ask(r.ChangeSettings, {"meter": True})
    for game in (QUICK, quick_game("HSDC"), quick_game("DHSC")):
        client.begin(game)
        client.until(lambda state: state.chance is not None)
    client.play(quick_game("DHSC").moves[0])
    with closing(Store(DiskStorage(home))) as store, Client(tmp_path / "elsewhere") as elsewhere:
        assert list(store.tallies) == [client.state.id]
        elsewhere.ask(r.Import, client.ask(r.Export))
        elsewhere.begin(QUICK)
        assert not win_from_here(elsewhere)


def test_the_same_deal_again_gets_its_verdict_again(client):
    for _ in range(3):
        client.begin(QUICK)
        assert client.until(lambda state: state.outlook != "searching").outlook == "winnable"


@pytest.mark.parametrize(
    ("changes", "while_winnable", "when_lost"),
    [({}, False, True), ({"outlook_always": True}, True, True), ({"outlook": False}, False, False)],
)
def test_the_outlook_shows_a_no_and_nothing_after_a_win(thinking, changes, while_winnable, when_lost):
    thinking.ask(r.ChangeSettings, changes)
    thinking.begin(QUICK)
    state = thinking.until(lambda state: state.outlook != "searching")
    assert (state.shows_outlook, state.outlook) == (while_winnable, "winnable" if when_lost else None)
    win_from_here(thinking)
    assert not thinking.state.shows_outlook
    thinking.begin(Record.numbered(Variant.of("freds-spider"), 24))
    assert thinking.until(lambda state: state.outlook != "searching").shows_outlook == when_lost
    offer = thinking.offer("no-win")
    assert (offer and [choice.action for choice in offer.choices]) == (["deal-again"] if when_lost else None)


def test_an_answer_is_tied_to_its_position(thinking):
    for _ in range(5):
        thinking.begin(won_game("big-spider"))
        thinking.begin(Record.numbered(Variant.of("freds-spider"), 24))
        assert thinking.until(lambda state: state.outlook != "searching").outlook == "unwinnable"
    hint = thinking.ask(r.AskHint, "solver").hint
    assert not hint.winning
    assert hint.reason.startswith("This game can no longer be won. Here is the coach's move.")
    assert hint.headline == "I can see the hidden cards, and there is no win"


def test_a_deal_that_could_never_be_won_has_no_chance_and_no_blame(thinking):
    thinking.ask(r.ChangeSettings, {"meter": True})
    game_id = thinking.begin(Record.numbered(Variant.of("freds-spider"), 24))
    state = thinking.until(lambda state: state.outlook == "unwinnable")
    hint = thinking.ask(r.AskHint, "coach").hint
    assert (state.shows_meter, state.chance, hint.chance, hint.chance_words) == (False, None, None, "")
    thinking.play(Move(hint.moves[0].source, hint.moves[0].target), *[DEAL] * 6)
    ending = thinking.offer("ending")
    assert "could never be won" in ending.text
    assert [choice.action for choice in ending.choices] == ["deal-again", "review"]
    for quick in (True, False):
        review = thinking.ask(r.AskReview, game_id, quick).review
        assert (review.result, review.accuracy, review.story) == ("This deal could never be won.", None, [])
        assert "costly" not in review.overview and {point.chance for point in review.chances} == {0}


def test_the_solvers_hint_says_that_it_saw_hidden_cards_only_if_there_are_any(thinking):
    game = won_game("big-spider")
    for made, headline in ((0, "I can see the hidden cards, and this way wins"), (-1, "This leads to a win")):
        thinking.begin(game, game.moves[:made])
        thinking.until(lambda state: state.outlook == "winnable")
        hint = thinking.ask(r.AskHint, "solver").hint
        assert (hint.headline, 0 < len(hint.why.split()) <= 25, hint.runner_up) == (headline, True, None)


def test_a_runner_up_is_a_plan_from_the_same_table_until_the_hint_is_begun(thinking):
    thinking.begin(Record.numbered(Variant.of("freds-spider"), 13))
    hint = thinking.ask(r.AskHint, "coach").hint
    other = hint.runner_up.plan
    assert (hint.runner_up.words, other.frames[0]) == ("Next best joins fewer cards", hint.plan.frames[0])
    assert other.moves[0] != hint.moves[0] and len(other.steps) == len(other.moves)
    assert thinking.ask(r.Follow, "coach").state.hint.runner_up is None
    thinking.begin(Record.numbered(Variant.of("freds-spider"), 24))
    (caption,) = thinking.ask(r.AskHint, "coach").hint.runner_up.plan.steps
    assert caption.startswith("Deal at once, without the hint's moves.")


def test_the_review_finds_the_slip_and_the_coach_marks_bad_play(thinking):
    game = thrown_away()
    found = thinking.ask(r.AskReview, thinking.begin(game, game.moves)).review
    assert (found.last_winnable, found.proved) == (63, True)
    assert "before move 64. You then dealt." in found.summary
    careless = thinking.begin(Record.numbered(Variant.of(suits=2), 24), [DEAL] * 5)
    slips = thinking.ask(r.AskReview, careless).review.slips
    assert len(slips) == 3
    assert not any(slip.moves[0].deal for slip in slips)
