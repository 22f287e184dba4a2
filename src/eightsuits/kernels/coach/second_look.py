"""A second look, by the deep network, at the best endings that a search has found."""

from typing import NamedTuple

from eightsuits.kernels.coach import deep_network, network, plan_search
from eightsuits.kernels.coach.deep_network import DeepEvaluator
from eightsuits.kernels.coach.network import Evaluator
from eightsuits.kernels.coach.plan_search import NO_PLAN, SUIT_ONLY, PlanBuffers
from eightsuits.kernels.compiler.decorators import Floats, Ints, kernel


class Evaluators(NamedTuple):
    quick: Evaluator
    deep: DeepEvaluator


class Shortlist(NamedTuple):
    """Which endings get a second look: the quick network's best, down to a margin in log-odds."""

    most: int
    margin: float


@kernel
def judge(
    plans: PlanBuffers, shortlist: Shortlist, merits: Floats, evaluators: Evaluators, rules: Ints, piles: Ints
) -> int:
    """Fill `merits` like `plans.values`, but by the deep network. Returns the best kind that shows a card."""
    values, least = plans.values, NO_PLAN
    for kind in range(len(values)):
        merits[kind] = NO_PLAN
    for _ in range(shortlist.most):
        kind, value = SUIT_ONLY, least
        for other in range(SUIT_ONLY + 1, len(values)):
            if values[other] > value and merits[other] == NO_PLAN:
                kind, value = other, values[other]
        if kind == SUIT_ONLY:
            break
        least = max(least, value - shortlist.margin)
        ending, dealing = plans.endings[kind], plan_search.is_deal(kind)
        if_turning, if_dealing = network.odds(ending, evaluators.quick, rules, piles)
        cost = (if_dealing if dealing else if_turning) - value
        merits[kind] = deep_network.odds(ending, dealing, evaluators.deep, rules, piles) - cost
    return plan_search.best_kind(merits)
