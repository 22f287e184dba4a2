"""The compiled parts of the coach's training: one game against chance, and one step of learning."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from eightsuits.kernels import board as b
from eightsuits.kernels import features, lanes, network, planning, sampling
from eightsuits.kernels.compiling import Floats, Ints, helper
from eightsuits.kernels.network import Evaluator

# An example is a row: the number of its features, the network's head, then the features.
EXAMPLE = 512
_COUNT, _HEAD, _FEATURES = range(3)
Examples = NDArray[np.int16]
# A turn runs from one new card to the next. Its row has these chances, as the networks estimated them.
BEST, CHOSEN, LUCK = range(3)
_LUCK_SAMPLES = 24
_EXPLORATION_MARGIN = 1.0
_ZERO, _FIRST_LAYER, _FIRST_SLOPE, SCRATCH_ROWS = range(4)
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(function, nogil=True, error_model="numpy", _nrt=False, fastmath=True))


class PlayOptions(NamedTuple):
    limits: planning.PlanLimits
    sure: float  # the log-odds at which a game is broken off as all but won
    exploration: float  # the share of turns that try a rival of the best plan
    handicap: int  # deals made before the first move


class PlayBuffers(NamedTuple):
    """A game is played on `board`. Each turn leaves examples in `starts` and `ends`, and a row in `turns`."""

    board: Ints
    piles: Ints
    plans: planning.PlanBuffers
    ending: Ints  # the board before new cards were shown
    unseen: Ints  # and the counts then
    rng: Ints
    starts: Examples
    ends: Examples
    turns: Floats


class Adam(NamedTuple):
    """Each has the shape of the weights."""

    weights: Floats
    slopes: Floats
    first_moment: Floats
    second_moment: Floats
    average: Floats  # a running mean of the weights, which is what plays and is saved


@helper
def _append(example: Examples, active: Ints, count: int) -> None:
    for index in range(min(count, EXAMPLE - _FEATURES - example[_COUNT])):
        example[_FEATURES + example[_COUNT]] = active[index]
        example[_COUNT] += 1


@helper
def _write(example: Examples, head: int, board: Ints, evaluator: Evaluator, rules: Ints, piles: Ints) -> None:
    _, unseen, _, masks, slots, active = evaluator
    example[_COUNT], example[_HEAD] = 0, head
    _append(example, active, features.of_unseen(unseen, rules, active))
    for place in range(rules[b.COLUMNS]):
        slots[place] = network.UNCACHED_MASKS + place
        _append(example, active, features.of_column(board[place], piles, masks[slots[place]], active))
    _append(example, active, features.of_board(board, masks, slots, unseen, rules, active))


@helper
def _uniform(rng: Ints) -> float:
    return (sampling.random_bits(rng) & 0xFFFFFF) / 0x1000000


@helper
def _reveal(dealing: bool, buffers: PlayBuffers, baseline: Evaluator, rules: Ints) -> float:
    """Show new cards, and return how much better they are than the average of others that might have come."""
    board, total, last = buffers.board, 0.0, 0.0
    b.copy_board(board, buffers.ending)
    sampling.copy_unseen(baseline.unseen, buffers.unseen)
    for _ in range(_LUCK_SAMPLES + 1):
        b.copy_board(buffers.ending, board)
        sampling.copy_unseen(buffers.unseen, baseline.unseen)
        sampling.reveal(board, dealing, baseline.unseen, buffers.rng, rules, buffers.piles)
        network.refresh_unseen(baseline, rules)
        total, last = total + last, network.chance(network.odds(board, baseline, rules, buffers.piles)[0])
    return last - total / _LUCK_SAMPLES


@helper
def _rival(best: int, values: Floats, rng: Ints) -> int:
    """One of the other endings that are nearly as good, at random."""
    chosen, count = best, 0
    for kind in range(planning.SUIT_ONLY):
        if kind != best and values[kind] - planning.deal_penalty(kind) > values[best] - _EXPLORATION_MARGIN:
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
        kind = planning.plan(board, options.limits, plans, evaluator, rules, piles)
        if kind == planning.NO_ENDING:
            return count, 0
        if kind == planning.SUIT_ONLY:
            b.copy_board(plans.endings[kind], board)
            continue
        turn = buffers.turns[count]
        turn[BEST] = network.chance(plans.values[kind])
        if plans.values[kind] > options.sure:
            return count, turn[BEST]
        if _uniform(buffers.rng) < options.exploration:
            kind = _rival(kind, plans.values, buffers.rng)
        b.copy_board(plans.endings[kind], board)
        head = network.DEALING if planning.is_deal(kind) else network.TURNING
        _write(buffers.ends[count], head, board, evaluator, rules, piles)
        turn[CHOSEN] = network.chance(plans.values[kind])
        turn[LUCK] = _reveal(planning.is_deal(kind), buffers, baseline, rules)
        count += 1


@compiled
def unload(board: Ints, rules: Ints, piles: Ints, cards: Ints) -> int:
    """The reverse of `board.load`. Returns the number of runs."""
    cards[0], at, runs = board[b.HOME], 1, 0
    for place in range(rules[b.COLUMNS]):
        column = board[place]
        cards[at], cards[at + 1], runs = b.down(column), b.height(column), runs + b.runs(column)
        while column:
            for index in range(b.run(column)):
                cards[at + 1 + b.height(column) - index] = b.open_card(column) + index
            column = b.beneath(column, piles)
        at += 2 + cards[at + 1]
    return runs


@helper
def _add_to(slopes: Floats, row: int, slope: object) -> None:
    lanes.store(slopes, row, lanes.add(lanes.load(slopes, row), slope))


@compiled
def _add_slopes(example: Examples, target: float, weights: Floats, slopes: Floats, scratch: Floats) -> float:
    """Add the gradient of one example's cross-entropy to `slopes`, and return its squared error."""
    first, heads = lanes.load(scratch, _ZERO), network.HEADS + example[_HEAD] * 2
    for index in range(_FEATURES, _FEATURES + example[_COUNT]):
        first = lanes.add(first, lanes.load(weights, example[index]))
    second = network.second_layer(first, weights, scratch, _FIRST_LAYER)
    chance = network.chance(network.output(first, second, weights, example[_HEAD]))
    # Lopsided positions have small errors and little noise, so each counts for more.
    error = (chance - target) / math.sqrt(4 * chance * (1 - chance) + 0.02)
    _add_to(slopes, heads, lanes.scale(first, error))
    _add_to(slopes, heads + 1, lanes.scale(second, error))
    back = lanes.where_positive(second, lanes.scale(lanes.load(weights, heads + 1), error))
    _add_to(slopes, network.SECOND_BIAS, back)
    for unit in range(lanes.LANES):
        scratch[_FIRST_SLOPE, unit] = weights[heads, unit] * error
        if scratch[_FIRST_LAYER, unit] > 0:
            scratch[_FIRST_SLOPE, unit] += lanes.dot(back, lanes.load(weights, network.SECOND + unit))
            _add_to(slopes, network.SECOND + unit, lanes.scale(back, scratch[_FIRST_LAYER, unit]))
    back = lanes.load(scratch, _FIRST_SLOPE)
    for index in range(_FEATURES, _FEATURES + example[_COUNT]):
        _add_to(slopes, example[index], back)
    return (chance - target) ** 2


@compiled
def _step(adam: Adam, row: int, rate: np.float32, damping: np.float32) -> None:
    f, weights, slopes, average = np.float32, adam.weights[row], adam.slopes[row], adam.average[row]
    first, second = adam.first_moment[row], adam.second_moment[row]
    for index in range(len(weights)):
        # The small constants keep unused rows from decaying into denormal numbers, which are slow.
        slope = slopes[index] + f(1e-12)
        first[index] += (slope - first[index]) * f(0.1)
        second[index] += (slope * slope + f(1e-9) - second[index]) * f(0.002)
        weights[index] -= rate * (
            first[index] / (np.sqrt(second[index]) + damping) + weights[index] * f(0.02)
        )
        average[index] += (weights[index] - average[index]) * f(0.002)
        slopes[index] = 0


@compiled
def learn(
    batches: Ints,
    examples: Examples,
    targets: Floats,
    adam: Adam,
    scratch: Floats,
    rate: float,
    damping: float,
) -> float:
    """One step for each row of `batches`, which indexes `examples`. Returns the mean squared error."""
    loss = 0.0
    for batch in batches:
        for chosen in batch:
            loss += _add_slopes(examples[chosen], targets[chosen], adam.weights, adam.slopes, scratch)
        for row in range(network.ROWS):
            _step(adam, row, np.float32(rate), np.float32(damping))
    return loss / batches.size
