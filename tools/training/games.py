"""One game against chance, played by the quick network. Compiled."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from eightsuits.kernels import board as b
from eightsuits.kernels.coach import card_samples, features, network, plan_search
from eightsuits.kernels.coach.network import Evaluator
from eightsuits.kernels.compiler.decorators import Floats, Ints, Structs, helper
from training import compiled, endings

# An example is a row: the number of its features, the network's head, then the features.
EXAMPLE = 512
COUNT, HEAD, FEATURES = range(3)
Examples = NDArray[np.int16]
# A turn runs from one new card to the next. Its row has these chances, as the networks estimated them.
BEST, CHOSEN, LUCK = range(3)
_LUCK_SAMPLES = 24
_EXPLORATION_MARGIN = 1.0


class PlayOptions(NamedTuple):
    limits: plan_search.PlanLimits
    sure: float  # the log-odds at which a game is broken off as all but won
    exploration: float  # the share of turns that try a rival of the best plan
    handicap: int  # deals made before the first move


class PlayBuffers(NamedTuple):
    """A game is played on `board`. Each turn leaves examples in `starts` and `ends`, and a row in `turns`."""

    board: Ints
    piles: Ints
    plans: plan_search.PlanBuffers
    ending: Ints  # the board before new cards were shown
    unseen: Ints  # and the counts then
    rng: Ints
    starts: Examples
    ends: Examples
    turns: Floats
    endings: Structs  # the same boards as `ends`, for the deep network


@helper
def _append(example: Examples, active: Ints, count: int) -> None:
    for index in range(min(count, EXAMPLE - FEATURES - example[COUNT])):
        example[FEATURES + example[COUNT]] = active[index]
        example[COUNT] += 1


@helper
def _write(example: Examples, head: int, board: Ints, evaluator: Evaluator, rules: Ints, piles: Ints) -> None:
    _, unseen, _, masks, slots, active = evaluator
    example[COUNT], example[HEAD] = 0, head
    _append(example, active, features.of_unseen(unseen, rules, active))
    for place in range(rules[b.COLUMNS]):
        slots[place] = network.UNCACHED_MASKS + place
        _append(example, active, features.of_column(board[place], piles, masks[slots[place]], active))
    _append(example, active, features.of_board(board, masks, slots, unseen, rules, active))


@helper
def _uniform(rng: Ints) -> float:
    return (card_samples.random_bits(rng) & 0xFFFFFF) / 0x1000000


@helper
def _reveal(dealing: bool, buffers: PlayBuffers, baseline: Evaluator, rules: Ints) -> float:
    """Show new cards, and return how much better they are than the average of others that might have come."""
    board, total, last = buffers.board, 0.0, 0.0
    b.copy_board(board, buffers.ending)
    card_samples.copy_unseen(baseline.unseen, buffers.unseen)
    for _ in range(_LUCK_SAMPLES + 1):
        b.copy_board(buffers.ending, board)
        card_samples.copy_unseen(buffers.unseen, baseline.unseen)
        card_samples.reveal(board, dealing, baseline.unseen, buffers.rng, rules, buffers.piles)
        network.refresh_unseen(baseline, rules)
        total, last = total + last, network.chance(network.odds(board, baseline, rules, buffers.piles)[0])
    return last - total / _LUCK_SAMPLES


@helper
def _rival(best: int, values: Floats, rng: Ints) -> int:
    """One of the other endings that are nearly as good, at random."""
    chosen, count = best, 0
    for kind in range(plan_search.SUIT_ONLY + 1, len(values)):
        if (
            kind != best
            and values[kind] - plan_search.deal_penalty(kind) > values[best] - _EXPLORATION_MARGIN
        ):
            count += 1
            chosen = kind if _uniform(rng) * count < 1 else chosen
    return chosen


@compiled
def play_out(
    options: PlayOptions, buffers: PlayBuffers, evaluator: Evaluator, baseline: Evaluator, rules: Ints
) -> tuple[int, float]:
    """Play until every card is known, no plan is left or the odds pass `options.sure`.

    Returns the number of whole turns, and the chance if the game was broken off, or else 0.
    """
    board, piles, plans, count = buffers.board, buffers.piles, buffers.plans, 0
    network.clear_cache(evaluator)
    network.clear_cache(baseline)
    for _ in range(options.handicap):
        _reveal(True, buffers, baseline, rules)
    while True:
        _write(buffers.starts[count], network.TURNING, board, evaluator, rules, piles)
        if not evaluator.unseen[features.TOTAL]:
            return count, 0
        kind = plan_search.plan(board, options.limits, plans, evaluator, rules, piles)
        if kind == plan_search.NO_ENDING:
            return count, 0
        if kind == plan_search.SUIT_ONLY:
            b.copy_board(plans.endings[kind], board)
            continue
        turn = buffers.turns[count]
        turn[BEST] = network.chance(plans.values[kind])
        if plans.values[kind] > options.sure:
            return count, turn[BEST]
        if _uniform(buffers.rng) < options.exploration:
            kind = _rival(kind, plans.values, buffers.rng)
        b.copy_board(plans.endings[kind], board)
        head = network.DEALING if plan_search.is_deal(kind) else network.TURNING
        _write(buffers.ends[count], head, board, evaluator, rules, piles)
        endings.store(buffers.endings[count], board, head == network.DEALING, evaluator.unseen, rules, piles)
        turn[CHOSEN] = network.chance(plans.values[kind])
        turn[LUCK] = _reveal(plan_search.is_deal(kind), buffers, baseline, rules)
        count += 1
