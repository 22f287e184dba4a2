"""Weighs the table at the end of a plan, by the network and by looking ahead."""

import math

import numpy as np

from eightsuits.coach import buffers
from eightsuits.coach.effort import Effort
from eightsuits.coach.network_files import network_name, shipped_network
from eightsuits.kernels import board, lookahead, network, planning
from eightsuits.kernels.planning import PlanLimits
from eightsuits.rules import View
from eightsuits.solver.packing import pack_view

_LOOKAHEAD_SHARE = 0.88  # of a plan's chance; the rest is the network's own estimate
# In log-odds: beyond these, looking ahead has nothing to add. The one-suit network was trained further up.
_HOPELESS, _SURE, _SURE_WITH_ONE_SUIT = -2.2, 4.0, 6.0
_ROOT_ONLY = PlanLimits(1, -1, board.PROMISING)


def log_odds(chance: float) -> float:
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))


class Scales:
    """Weighs endings of plans from one view. All of them meet the same sampled cards."""

    def __init__(self, view: View, effort: Effort, seed: int) -> None:
        weights = shipped_network(network_name(view.variant))
        self._evaluator = buffers.new_evaluator(weights, buffers.unseen_counts(view))
        inner = PlanLimits(effort.inner_width, effort.inner_patience, board.PROMISING)
        self._options = lookahead.LookaheadOptions(inner, effort.deals, seed % 2**60)
        self._buffers = buffers.new_lookahead_buffers(effort.inner_width)
        self._sure = _SURE if view.variant.suits > 1 else _SURE_WITH_ONE_SUIT
        self._piles = buffers.new_piles(effort.width)
        self._board = np.empty(board.BOARD, np.int64)

    def weigh(self, ending: View) -> float:
        """The raw log-odds of a win from a table that is about to turn a card, or else to be dealt on."""
        # Loaded afresh, so that the answer does not depend on the way to the ending.
        cards, rules = pack_view(ending)
        board.load(self._board, cards, rules, self._piles)
        self._evaluator.masks.fill(network.NO_COLUMN)
        plans, workspace = self._buffers.plans, (self._evaluator, rules, self._piles)
        kind = planning.plan(self._board, _ROOT_ONLY, plans, *workspace)
        odds = float(plans.values[kind])
        if self._options.deals and _HOPELESS < odds < self._sure:
            dealing = planning.is_deal(kind)
            ahead = lookahead.expected_chance(self._board, dealing, self._options, self._buffers, *workspace)
            if ahead != lookahead.NOTHING_UNSEEN:
                now = network.chance(odds)
                odds = log_odds(now + _LOOKAHEAD_SHARE * (ahead - now))
        return odds - planning.deal_penalty(kind)
