"""Weighing a plan by the plans that could follow each thing that may be shown at its end."""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.coach import card_samples, features, network, plan_search, second_look
from eightsuits.kernels.coach.plan_search import PlanBuffers, PlanLimits
from eightsuits.kernels.coach.second_look import Evaluators, Shortlist
from eightsuits.kernels.compiler.decorators import Floats, Ints, kernel

NOTHING_UNSEEN = -1.0  # the plan shows the last unseen card, so the network has nothing more to go on
_STUCK = 0.02  # what training makes a lost game worth, roughly
_PLANS_AHEAD = 2


class LookaheadOptions(NamedTuple):
    limits: PlanLimits  # for the plans that follow
    shortlist: Shortlist
    deals: int  # how many to sample
    seed: int


class LookaheadBuffers(NamedTuple):
    plans: PlanBuffers
    merits: Floats
    board: Ints
    unseen: Ints  # the counts as they were
    rng: Ints


@kernel
def expected_chance(
    ending: Ints,
    dealing: bool,
    options: LookaheadOptions,
    buffers: LookaheadBuffers,
    evaluators: Evaluators,
    rules: Ints,
    piles: Ints,
) -> float:
    """The mean chance after each card that may be turned, or after some sampled deals; or NOTHING_UNSEEN."""
    plans, merits, board, unseen_before, rng = buffers
    unseen, total, weights = evaluators.quick.unseen, 0.0, 0
    card_samples.copy_unseen(unseen, unseen_before)
    for sample in range(options.deals if dealing else 64):
        weight = 1 if dealing else unseen_before[sample]
        if not weight:
            continue

        # Step 1. Show the new cards. Rival plans meet the same, so that luck does not choose between them.
        b.copy_board(ending, board)
        rng[0] = options.seed + sample * 64
        if not dealing:
            card_samples.turn_first(board, sample, unseen, rules)
        card_samples.reveal(board, dealing, unseen, rng, rules, piles)
        if not card_samples.count_unseen(unseen):
            card_samples.copy_unseen(unseen_before, unseen)
            return NOTHING_UNSEEN

        # Step 2. Find the best plan from there and, if it turns a card, the next one too.
        chances, made = 0.0, 0
        while True:
            plan_search.plan(board, options.limits, plans, evaluators.quick, rules, piles)
            kind = second_look.judge(plans, options.shortlist, merits, evaluators, rules, piles)
            stuck = kind == plan_search.NO_ENDING
            chances, made = chances + (_STUCK if stuck else network.chance(merits[kind])), made + 1
            # One sampled deal would bring more luck than insight.
            if made == _PLANS_AHEAD or stuck or plan_search.is_deal(kind) or unseen[features.TOTAL] <= 2:
                break
            b.copy_board(plans.endings[kind], board)
            card_samples.reveal(board, False, unseen, rng, rules, piles)

        # Step 3. Count their mean chance, and put the cards back.
        total, weights = total + weight * (chances / made), weights + weight
        card_samples.copy_unseen(unseen_before, unseen)
    return total / weights
