from functools import cache
from itertools import combinations

import pytest

from eightsuits import DEAL, Move, deal
from eightsuits.coach.effort import Effort
from eightsuits.coach.options import QUICK, best_plan, chance_after, options
from eightsuits.coach.short_plans import trimmed
from eightsuits.rules import EightsuitsError, IllegalMove
from eightsuits.solver.packed import pack_moves, pack_view
from support import reference_record, with_unseen_shuffled

GAMES = [
    *(("big-spider", suits, number) for suits in (4, 2, 1) for number in (1, 2, 3)),
    *(("freds-spider", suits, number) for suits in (4, 2, 1) for number in (1, 2)),
    *(("spiderette", 2, number) for number in (1, 2, 3, 4)),
    ("freds-spider-classic", 4, 1),
    ("relaxed-spider", 2, 1),
    ("simple-simon", 2, 1),
]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: "-".join(map(str, game)))


@cache
def quick_game(game, suits, number):
    """Each position at which the coach chose, with its options."""
    position, turns = deal(game, number, suits=suits), []
    while found := options(position.view(), QUICK):
        turns.append((position, found))
        position = position.play_all(found[0].moves)
    return turns


def ending(position, moves):
    """The columns in any order that the stock can't tell apart; None unless the moves are a plan."""
    end = position
    for move in moves:
        if end.unseen < position.unseen:
            return None
        try:
            end.check(move)
        except IllegalMove:
            return None
        end = end if move == DEAL else end.play(move)
    short = len(end.stock) % len(end.columns)
    return DEAL in moves, sorted(end.columns[:short]), sorted(end.columns[short:])


def shorter_lines(moves):
    for at in range(len(moves)):
        yield moves[:at] + moves[at + 1 :]
    for (first, early), (second, late) in combinations(enumerate(moves), 2):
        if early.between_columns and early.target == late.source:
            before, between, after = moves[:first], moves[first + 1 : second], moves[second + 1 :]
            merged = late._replace(source=early.source)
            yield (*before, *between, *after)
            yield (*before, merged, *between, *after)
            yield (*before, *between, merged, *after)


@each_game
def test_no_plan_has_a_move_that_it_could_do_without(game):
    for position, found in quick_game(*game):
        for moves, _ in found:
            assert (goal := ending(position, moves))
            assert [line for line in shorter_lines(moves) if ending(position, line) == goal] == []


@pytest.mark.parametrize("plan", ["1-5 5-1 1-4x12", "3-4 1-3 3-1 1-5x12", "3-5 5-4 4-3 1-6x12"])
def test_trimming_drops_circles_and_changes_of_empty_column(plan):
    packed = pack_view(reference_record("hidden-king").position().view())
    line = pack_moves(map(Move.parse, plan.split()))
    ((source, _, cards),) = trimmed(packed, line)
    assert (source, cards) == (0, 12)


@each_game
def test_options_differ_and_come_best_first(game):
    for position, found in quick_game(*game):
        chances = [chance for _, chance in found]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        assert (chances[0] == 1) <= (position.play_all(found[0].moves).unseen == 0)
        endings = [ending(position, moves) for moves, _ in found]
        assert all(one != other for one, other in combinations(endings, 2))


@each_game
def test_the_coachs_own_plan_is_worth_its_chance(game):
    for position, ((moves, chance), *_) in quick_game(*game)[::3]:
        assert chance_after(position.view(), moves, QUICK) == chance
        assert best_plan(position.view(), QUICK) == moves


def test_there_is_a_runner_up_whenever_a_card_can_be_turned_or_a_deal_made():
    both = [
        found
        for position, found in quick_game("big-spider", 4, 1)
        if DEAL in position.legal_moves()
        and any(position.play(move).unseen < position.unseen for move in position.legal_moves()[:-1])
    ]
    assert len(both) > 5
    assert all(len(found) > 1 for found in both)


def test_moves_that_stop_short_are_finished_by_the_coach():
    position, found = next(turn for turn in quick_game("big-spider", 4, 1) if len(turn[1][0].moves) > 2)
    first = found[0].moves[0]
    assert chance_after(position.view(), [], QUICK) == found[0].chance
    assert (
        chance_after(position.view(), [first], QUICK) == options(position.play(first).view(), QUICK)[0].chance
    )


def test_moves_past_a_new_card_and_illegal_moves_are_refused():
    with pytest.raises(EightsuitsError, match="Only the last move"):
        chance_after(deal("big-spider", 1).view(), [DEAL, DEAL])
    with pytest.raises(IllegalMove):
        chance_after(deal("big-spider", 1).view(), [Move(0, 0)])


def test_options_do_not_depend_on_the_unseen_cards():
    for position, found in quick_game("big-spider", 2, 1)[::5]:
        assert options(with_unseen_shuffled(position, 1).view(), QUICK) == found


@pytest.mark.parametrize(("number", "effort"), [(248, Effort()), (80, Effort()), (30, Effort().doubled())])
def test_with_every_card_in_view_it_finds_the_solvers_win(number, effort):
    """Deal 30 takes the solver half a million nodes, more than the usual effort allows."""
    position = deal("simple-simon", number)
    ((moves, chance),) = options(position.view(), effort)
    assert (position.play_all(moves).won, chance) == (True, 1)
    assert options(position.view(), Effort(nodes=100)) == []
