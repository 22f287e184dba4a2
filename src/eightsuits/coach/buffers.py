"""The memory that the coach's kernels work in."""

import numpy as np

from eightsuits.kernels import board
from eightsuits.kernels.coach import deep_network, features, network, plan_search, run_features
from eightsuits.kernels.coach.deep_network import DeepEvaluator
from eightsuits.kernels.coach.lookahead import LookaheadBuffers
from eightsuits.kernels.coach.network import Evaluator
from eightsuits.kernels.coach.plan_search import PlanBuffers
from eightsuits.kernels.coach.second_look import Evaluators
from eightsuits.kernels.compiler.decorators import Floats, Ints
from eightsuits.kernels.simd import lanes
from eightsuits.rules import View
from eightsuits.solver.packed import CODE


def aligned_rows(count: int) -> Floats:
    """Zeroed rows of the network's width, that start on a cache line."""
    padded = np.zeros(count * lanes.LANES + 16, np.float32)
    start = -padded.ctypes.data % 64 // 4
    return padded[start : start + count * lanes.LANES].reshape(count, lanes.LANES)


def unseen_counts(view: View) -> Ints:
    unseen = np.bincount([CODE[card] for card in view.unseen_cards()], minlength=features.UNSEEN)
    unseen[features.SUITS] = view.variant.suits
    return unseen.astype(np.int64)


def new_evaluator(weights: Floats, unseen: Ints) -> Evaluator:
    return Evaluator(
        weights=weights,
        unseen=unseen,
        sums=aligned_rows(network.SUM_ROWS),
        masks=np.full((network.MASK_ROWS, network.MASK_WIDTH), network.NO_COLUMN, np.int64),
        slots=np.zeros(13, np.int64),
        active=np.zeros(features.MOST_FEATURES, np.int64),
    )


def new_evaluators(quick: Floats, deep: Floats, unseen: Ints) -> Evaluators:
    runs = np.zeros((run_features.MOST_RUNS, run_features.ROW), np.int64)
    work = aligned_rows(deep_network.WORK_ROWS)
    return Evaluators(new_evaluator(quick, unseen), DeepEvaluator(new_evaluator(deep, unseen), runs, work))


def new_piles(width: int) -> Ints:
    return np.empty(1 << (max(width, 8) * 1024).bit_length(), np.int64)


def new_plan_buffers(width: int, splits: int = 1) -> PlanBuffers:
    """Room for `splits` endings of each outline. The length of the trail is the search's budget of nodes."""
    kinds = 1 + plan_search.OUTLINES * splits
    return PlanBuffers(
        endings=np.empty((kinds, board.BOARD), np.int64),
        values=np.empty(kinds, np.float32),
        trail=np.empty(width * 2000 + 20_000, np.int64),
        parents=np.empty((plan_search.GROUPS * width, board.BOARD), np.int64),
        groups=np.empty((plan_search.GROUPS, width, board.BOARD), np.int64),
        merits=np.empty((plan_search.GROUPS, width), np.float32),
        sizes=np.zeros(plan_search.GROUPS, np.int64),
        worst=np.zeros(plan_search.GROUPS, np.int64),
        seen=np.zeros(1 << (width * 256 + 2048).bit_length(), np.int64),
        salt=np.zeros(1, np.int64),
        moves=np.empty(board.MOST_MOVES, np.int64),
        board=np.empty(board.BOARD, np.int64),
    )


def new_lookahead_buffers(width: int) -> LookaheadBuffers:
    plans = new_plan_buffers(width, splits=2)
    return LookaheadBuffers(
        plans=plans,
        merits=np.empty_like(plans.values),
        board=np.empty(board.BOARD, np.int64),
        unseen=np.empty(64, np.int64),
        rng=np.empty(1, np.int64),
    )
