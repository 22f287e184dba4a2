import threading

import pytest

from eightsuits import GAMES, Variant, deal
from eightsuits.engine import jobs
from eightsuits.solver import shorter_win, solve, solve_within, timed_search
from support import endgame, reference_record, stop_at_call


@pytest.mark.parametrize("game", GAMES)
def test_a_shorter_win_is_found_and_is_always_the_same(game):
    position = deal(game, 4, suits=2)
    first = solve_within(position, 10**7).moves
    short = shorter_win(position, first)
    assert position.play_all(short).won
    assert len(short) < len(first)
    assert shorter_win(position, first) == short


def test_no_nodes_or_no_win_changes_nothing():
    position = deal("big-spider", 24)
    first = solve_within(position, 10**7).moves
    assert (shorter_win(position, first, 0), shorter_win(position, ())) == (first, ())
    assert solve(reference_record("no-moves").position(), shortest=True).verdict == "unwinnable"


def test_the_table_is_given_a_short_win():
    starts = [deal("big-spider", number) for number in range(1, 9)]
    shown = sum(len(jobs.Solve(start).run(threading.Event()).moves) for start in starts)
    assert shown < 0.92 * sum(len(solve(start, threads=1).moves) for start in starts)


def test_the_search_ends_by_itself_once_a_beam_holds_every_line():
    position = endgame(Variant.of("spider"), 4, 1, 3)
    assert position.play_all(solve(position, 10**6, shortest=True).moves).won


def test_stopping_keeps_the_best_win_so_far(monkeypatch):
    position, stop = deal("big-spider", 24), stop_at_call(monkeypatch, timed_search.ShortWins, "run", 3)
    assert position.play_all(solve(position, 10**6, stop=stop, shortest=True).moves).won
