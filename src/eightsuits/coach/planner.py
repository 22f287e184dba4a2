"""Runs the coach's kernels on one view: finds plans, and weighs the best of them by looking ahead."""

import math

import numpy as np

from eightsuits.coach import buffers
from eightsuits.coach.effort import Effort
from eightsuits.coach.network_files import network_name, shipped_network
from eightsuits.kernels import board, lookahead, network, planning
from eightsuits.kernels.planning import PlanLimits
from eightsuits.rules import DEAL, Move, View
from eightsuits.solver.packing import pack_view, unpack_moves
from eightsuits.words.advice import without_circles

SHOWS_NOTHING = (planning.NO_ENDING, planning.SUIT_ONLY)
_LOOKAHEAD_SHARE = 0.88  # of a plan's chance; the rest is the network's own estimate
_HOPELESS, _SURE = -2.2, 6.0  # in log-odds: beyond these, looking ahead has nothing to add


def _odds(chance: float) -> float:
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))


class Planner:
    """A plan is known by its kind of ending (see `kernels.planning`), until the next search."""

    def __init__(self, view: View, effort: Effort, seed: int) -> None:
        self._view, self._effort = view, effort
        cards, self._rules = pack_view(view)
        self._root = np.empty(board.BOARD, np.int64)
        self._piles = np.empty(1 << (effort.width * 1024).bit_length(), np.int64)
        board.load(self._root, cards, self._rules, self._piles)
        weights = shipped_network(network_name(view.variant))
        self._evaluator = buffers.new_evaluator(weights, buffers.unseen_counts(view))
        inner = PlanLimits(effort.inner_width, effort.inner_patience, board.PROMISING)
        self._lookahead = lookahead.LookaheadOptions(inner, effort.deals, seed % 2**60)
        self._lookahead_buffers = buffers.new_lookahead_buffers(effort.inner_width)

    def search(self, width: int, patience: int, which: int = board.PROMISING) -> int:
        """The best plan, by the network alone."""
        self._plans, limits = buffers.new_plan_buffers(width), PlanLimits(width, patience, which)
        return planning.plan(self._root, limits, self._plans, self._evaluator, self._rules, self._piles)

    def network_chance(self, kind: int) -> float:
        return network.chance(max(self._plans.values[kind], -50))

    def lookahead_chance(self, kind: int) -> float:
        ahead = lookahead.expected_chance(
            self._plans.endings[kind],
            planning.is_deal(kind),
            self._lookahead,
            self._lookahead_buffers,
            self._evaluator,
            self._rules,
            self._piles,
        )
        now = self.network_chance(kind)
        return now if ahead == lookahead.NOTHING_UNSEEN else now + _LOOKAHEAD_SHARE * (ahead - now)

    def choose(self) -> int:
        """The best plan, looking ahead if it has close rivals."""
        effort = self._effort
        best = self.search(effort.width, effort.patience)
        if best in SHOWS_NOTHING:
            best = self.search(effort.width * 4, effort.patience, board.ANY_SPLIT)
        values = [
            self._plans.values[kind] - planning.deal_penalty(kind) for kind in range(planning.SUIT_ONLY)
        ]
        ranked = sorted(range(len(values)), key=lambda kind: -values[kind])[: effort.rivals]
        least = max(values[ranked[0]] - effort.margin, planning.NO_PLAN)
        rivals = [kind for kind in ranked if values[kind] > least]
        if len(rivals) < 2 or not _HOPELESS < values[rivals[0]] < _SURE:
            return best
        return max(rivals, key=lambda kind: _odds(self.lookahead_chance(kind)) - planning.deal_penalty(kind))

    def moves(self, kind: int) -> tuple[Move, ...]:
        if kind == planning.NO_ENDING:
            return ()
        line = np.empty(planning.LONGEST_PLAN, np.int64)
        length = board.trace(int(self._plans.endings[kind, board.TRAIL]), self._plans.trail, line)
        return without_circles(self._view, unpack_moves(line[:length])) + (DEAL,) * planning.is_deal(kind)
