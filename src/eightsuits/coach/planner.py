"""Finds the plans that a view allows, and ranks them by the network alone."""

from typing import NamedTuple

import numpy as np

from eightsuits.coach import buffers
from eightsuits.coach.effort import Effort
from eightsuits.coach.network_files import network_name, shipped_network
from eightsuits.kernels import board, planning
from eightsuits.kernels.planning import PlanLimits
from eightsuits.rules import DEAL, Move, View
from eightsuits.solver.packing import pack_view, unpack_moves
from eightsuits.words.advice import without_circles


class Ending(NamedTuple):
    """The best plan of one kind (see `kernels.planning`). `merit` is in log-odds, less the plan's costs."""

    kind: int
    merit: float


class Planner:
    """One search of a view. `endings` has what it found, best first."""

    def __init__(self, view: View, effort: Effort) -> None:
        self._view, self._effort = view, effort
        cards, self._rules = pack_view(view)
        self._root = np.empty(board.BOARD, np.int64)
        self._piles = buffers.new_piles(effort.width)
        board.load(self._root, cards, self._rules, self._piles)
        weights = shipped_network(network_name(view.variant))
        self._evaluator = buffers.new_evaluator(weights, buffers.unseen_counts(view))
        if self._search(effort.width, board.PROMISING) in (planning.NO_ENDING, planning.SUIT_ONLY):
            self._search(effort.width * 4, board.ANY_SPLIT)
        found = [
            Ending(kind, value - planning.deal_penalty(kind))
            for kind, value in enumerate(self._plans.values.tolist())
            if value > planning.NO_PLAN
        ]
        showing = [ending for ending in found if ending.kind != planning.SUIT_ONLY]
        self.endings = sorted(showing or found, key=lambda ending: -ending.merit)

    def _search(self, width: int, which: int) -> int:
        self._plans = buffers.new_plan_buffers(width)
        limits = PlanLimits(width, self._effort.patience, which)
        return planning.plan(self._root, limits, self._plans, self._evaluator, self._rules, self._piles)

    def moves(self, kind: int) -> tuple[Move, ...]:
        line = np.empty(planning.LONGEST_PLAN, np.int64)
        length = board.trace(int(self._plans.endings[kind, board.TRAIL]), self._plans.trail, line)
        return without_circles(self._view, unpack_moves(line[:length])) + (DEAL,) * planning.is_deal(kind)
