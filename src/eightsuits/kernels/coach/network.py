"""The quick network, which gives the log-odds of winning.

It evaluates a board at the moment before something new is shown, either with a card about to be turned or
with a deal about to be made. The first layer is a sum over columns, so each column's part is cached.
"""

import math
from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.coach import features
from eightsuits.kernels.compiler.decorators import Floats, Ints, helper, inline
from eightsuits.kernels.simd import lanes

# The rows of the weights: one for each feature, then these.
SECOND = features.FEATURES
SECOND_BIAS = SECOND + lanes.LANES
HEADS = SECOND_BIAS + 1  # for turning, then for dealing: a row on each layer
ROWS = HEADS + 4
TURNING, DEALING = 0, 1

# `sums` and `masks` have a row for each slot of the column cache, then a few more.
_CACHED = 2048
_UNSEEN_SUM, FIRST_LAYER, ZERO, SUM_ROWS = range(_CACHED, _CACHED + 4)
UNCACHED_MASKS = _CACHED  # the first of a row for each of the 13 places
MASK_ROWS = UNCACHED_MASKS + 13 + 1  # the last is `features.ANY_COLUMN`
_COLUMN = features.MASKS  # after a slot's masks: the column that it holds
MASK_WIDTH = 16
NO_COLUMN = -1


class Evaluator(NamedTuple):
    """The network, the cards that it knows to be unseen, and its working space."""

    weights: Floats
    unseen: Ints
    sums: Floats  # each cached column's part of the first layer; starts as zeros
    masks: Ints  # each cached column's masks; starts as NO_COLUMN
    slots: Ints  # for each column of the present board, its row of masks
    active: Ints  # a list of features


@inline
def chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


@inline
def add_rows(total: object, weights: Floats, active: Ints, count: int) -> object:
    for index in range(count):
        total = lanes.add(total, lanes.load(weights, active[index]))
    return total


@helper
def refresh_unseen(evaluator: Evaluator, rules: Ints) -> None:
    """Call this whenever `evaluator.unseen` has changed."""
    count = features.of_unseen(evaluator.unseen, rules, evaluator.active)
    total = add_rows(lanes.load(evaluator.sums, ZERO), evaluator.weights, evaluator.active, count)
    lanes.store(evaluator.sums, _UNSEEN_SUM, total)


@inline
def clear_cache(evaluator: Evaluator) -> None:
    """Call this whenever the piles have been loaded again, or the weights have changed."""
    for slot in range(_CACHED):
        evaluator.masks[slot, _COLUMN] = NO_COLUMN


@inline
def add_product(total: object, weights: Floats, first_row: int, inputs: Floats, row: int) -> object:
    """Add `inputs[row]`, less its negative units, times the square of weights that starts at `first_row`."""
    firing = lanes.positives(lanes.load(inputs, row))
    while firing:
        unit = lanes.trailing_zeros(firing)
        total = lanes.add(total, lanes.scale(lanes.load(weights, first_row + unit), inputs[row, unit]))
        firing &= firing - 1
    return total


@inline
def second_layer(weights: Floats, inputs: Floats, row: int) -> object:
    second = add_product(lanes.load(weights, SECOND_BIAS), weights, SECOND, inputs, row)
    return lanes.where_positive(second, second)


@inline
def output(first: object, second: object, weights: Floats, head: int) -> float:
    direct = lanes.dot(first, lanes.load(weights, HEADS + head * 2))
    return float(direct + lanes.dot(second, lanes.load(weights, HEADS + head * 2 + 1)))


@inline
def _evict(slot: int, place: int, masks: Ints, slots: Ints) -> None:
    """Columns before `place` on the present board may be using the slot: their masks move out of it."""
    for other in range(place):
        if slots[other] == slot:
            slots[other] = UNCACHED_MASKS + other
            for mask in range(features.MASKS):
                masks[UNCACHED_MASKS + other, mask] = masks[slot, mask]


@inline
def odds(board: Ints, evaluator: Evaluator, rules: Ints, piles: Ints) -> tuple[float, float]:
    """The log-odds if a card is turned now, and if a deal is made now."""
    weights, unseen, sums, masks, slots, active = evaluator
    first = lanes.load(sums, _UNSEEN_SUM)
    for place in range(rules[b.COLUMNS]):
        column = board[place]
        slot = b.mixed(column) >> 24 & _CACHED - 1
        if masks[slot, _COLUMN] != column:
            _evict(slot, place, masks, slots)
            count = features.of_column(column, piles, masks[slot], active)
            lanes.store(sums, slot, add_rows(lanes.load(sums, ZERO), weights, active, count))
            masks[slot, _COLUMN] = column
        first = lanes.add(first, lanes.load(sums, slot))
        slots[place] = slot
    first = add_rows(first, weights, active, features.of_board(board, masks, slots, unseen, rules, active))
    lanes.store(sums, FIRST_LAYER, first)
    second = second_layer(weights, sums, FIRST_LAYER)
    return output(first, second, weights, TURNING), output(first, second, weights, DEALING)
