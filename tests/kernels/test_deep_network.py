"""The compiled deep network against plain NumPy, with its relations worked out from the cards."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given

from eightsuits import deal
from eightsuits.coach import buffers
from eightsuits.coach.network_files import network_name, shipped_networks
from eightsuits.kernels import board
from eightsuits.kernels.coach import deep_network, network, plan_search, run_features, second_look
from eightsuits.kernels.coach.second_look import Shortlist
from eightsuits.rules.cards import RANK
from eightsuits.solver.packed import pack_view
from support import played_games


def loaded(view):
    (cards, rules), row, piles = pack_view(view), np.zeros(board.BOARD, np.int64), buffers.new_piles(8)
    board.load(row, cards, rules, piles)
    networks = shipped_networks(network_name(view.variant))
    return row, buffers.new_evaluators(*networks, buffers.unseen_counts(view)), rules, piles


def runs_of(view):
    """Column, suit, lowest rank and highest rank; each column from its open run down."""
    runs = []
    for place, column in enumerate(view.columns):
        for over, card in pairwise([None, *column.up[::-1]]):
            if over and over[1] == card[1] and RANK[over] + 1 == RANK[card]:
                runs[-1][3] += 1
            else:
                runs.append([place, card[1], RANK[card], RANK[card]])
    return runs


def who_hears_whom(runs):
    place, suit, low, high = (np.array([run[field] for run in runs]) for field in range(4))
    onto, same_suit, same_column = high[:, None] + 1 == low, suit[:, None] == suit, place[:, None] == place
    above = np.tril(same_column, -1)
    return onto, onto.T, onto & same_suit, onto.T & same_suit, above, same_column, same_suit, onto | True


@given(played_games())
def test_the_deep_network_equals_plain_numpy(record):
    view = record.position().view()
    row, (_, deep), rules, piles = loaded(view)
    odds = [deep_network.odds(row, dealing, deep, rules, piles) for dealing in (False, True)]
    assert deep_network.odds(row, True, deep, rules, piles) == odds[1]

    n, w, runs = deep_network, deep.base.weights.astype(np.float64), runs_of(view)

    def matrix(start, inputs, outputs):
        return np.hstack(w[start : start + inputs * outputs // 64].reshape(-1, inputs, 64))

    def relu(values):
        return np.maximum(values, 0)

    active = deep.runs[: len(runs), : run_features.POSTS]
    assert active.max(initial=0) < run_features.FEATURES
    states = w[n.RUN_ROWS : n.POSTING].reshape(-1, 128)[active].sum(axis=1)
    for turn in range(n.ROUNDS):
        messages = relu(relu(states) @ matrix(n.POSTING + turn * 128, 128, 64) + w[n.POSTING_BIAS + turn])
        parts = zip(who_hears_whom(runs), np.hsplit(messages, 8), strict=True)
        states += np.hstack([hears @ part for hears, part in parts]) @ matrix(n.READING + turn * 128, 64, 128)
    first = deep.base.sums[network.FIRST_LAYER]
    second = relu(relu(first) @ matrix(network.SECOND, 64, 64) + w[network.SECOND_BIAS])
    pooled = np.concatenate((relu(states).sum(axis=0), relu(first)))
    third = relu(pooled @ matrix(n.THIRD, 192, 128) + w[n.THIRD_BIAS : n.FOURTH].ravel())
    fourth = relu(third @ matrix(n.FOURTH, 128, 64) + w[n.FOURTH_BIAS])
    expected = w[network.HEADS + 2] @ first + w[network.HEADS + 3] @ second + w[n.HEADS + 1] @ fourth
    assert odds[1] == pytest.approx(expected, abs=2e-3)


def test_the_shortlist_is_judged_again_at_the_same_cost():
    row, evaluators, rules, piles = loaded(deal("big-spider", 24).view())

    def judged(shortlist, move_cost):
        plans = buffers.new_plan_buffers(8, splits=2)
        limits = plan_search.PlanLimits(8, 8, board.PROMISING, move_cost)
        plan_search.plan(row, limits, plans, evaluators.quick, rules, piles)
        merits = np.empty_like(plans.values)
        best = second_look.judge(plans, shortlist, merits, evaluators, rules, piles)
        return plans, merits, best

    plans, merits, best = judged(Shortlist(3, 100.0), 0.25)
    kinds = np.flatnonzero(merits > plan_search.NO_PLAN)
    assert set(kinds) == set(np.argsort(-plans.values)[:3])
    assert best in kinds
    for kind in kinds:
        ending, line = plans.endings[kind], np.empty(plan_search.LONGEST_PLAN, np.int64)
        moves = board.trace(int(ending[board.TRAIL]), plans.trail, line)
        odds = deep_network.odds(ending, bool(plan_search.is_deal(kind)), evaluators.deep, rules, piles)
        assert merits[kind] == pytest.approx(odds - 0.25 * moves, abs=1e-4)

    plans, merits, best = judged(Shortlist(3, 0.0), 0.25)
    assert np.flatnonzero(merits > plan_search.NO_PLAN).tolist() == [best] == [plans.values.argmax()]
