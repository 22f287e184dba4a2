"""The coach's judgement: a small network that gives the log-odds of winning.

It judges a board at the moment before something new is shown, either with a card about to be turned or
with a deal about to be made. The first layer is a sum over columns, so each column's part is remembered.
"""

import math
from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from eightsuits.kernels import board as b
from eightsuits.kernels import features, lanes
from eightsuits.kernels.compiling import Floats, Ints, helper, inline

# The rows of the weights: one for each feature, then these.
SECOND = features.FEATURES
SECOND_BIAS = SECOND + lanes.LANES
HEADS = SECOND_BIAS + 1  # for turning, then for dealing: a row on each layer
ROWS = HEADS + 4
TURNING, DEALING = 0, 1

_REMEMBERED = 2048
_FIXED, _FIRST_LAYER, _ZERO = range(_REMEMBERED, _REMEMBERED + 3)
_COLUMN = features.NOTES
SPARE_NOTES = _REMEMBERED  # the first of a row for each column, outside the remembered ones


class Judge(NamedTuple):
    weights: Floats
    sums: Floats
    notes: Ints
    slots: Ints
    found: Ints
    unseen: Ints


def new_judge(weights: Floats) -> Judge:
    sizes = (13, features.MOST_FEATURES, features.UNSEEN)
    notes = np.full((_REMEMBERED + 14, 16), -1, np.int64)
    return Judge(weights, lanes.rows(_ZERO + 1), notes, *(np.zeros(size, np.int64) for size in sizes))


@inline
def chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


@inline
def _sum(total: object, weights: Floats, found: Ints, count: int) -> object:
    for index in range(count):
        total = lanes.add(total, lanes.load(weights, found[index]))
    return total


@helper
def take_stock(judge: Judge, rules: Ints) -> None:
    """Call this whenever `judge.unseen` has changed."""
    count = features.of_unseen(judge.unseen, rules, judge.found)
    lanes.store(judge.sums, _FIXED, _sum(lanes.load(judge.sums, _ZERO), judge.weights, judge.found, count))


@inline
def forget(judge: Judge) -> None:
    """Call this whenever the piles or the weights have changed."""
    for slot in range(_REMEMBERED):
        judge.notes[slot, _COLUMN] = -1


@inline
def second_layer(first: object, weights: Floats, spare: Floats, row: int) -> object:
    lanes.store(spare, row, first)
    second, active = lanes.load(weights, SECOND_BIAS), lanes.positives(first)
    while active:
        unit = trailing_zeros(active)
        second = lanes.add(second, lanes.scale(lanes.load(weights, SECOND + unit), spare[row, unit]))
        active ^= 1 << unit
    return lanes.where_positive(second, second)


@inline
def output(first: object, second: object, weights: Floats, head: int) -> float:
    direct = lanes.dot(first, lanes.load(weights, HEADS + head * 2))
    return float(direct + lanes.dot(second, lanes.load(weights, HEADS + head * 2 + 1)))


@inline
def odds(board: Ints, judge: Judge, rules: Ints, piles: Ints) -> tuple[float, float]:
    """The log-odds if a card is turned now, and if a deal is made now."""
    weights, sums, notes, slots, found, unseen = judge
    first = lanes.load(sums, _FIXED)
    for place in range(rules[b.COLUMNS]):
        column = board[place]
        slot = b.mixed(column) >> 24 & _REMEMBERED - 1
        if notes[slot, _COLUMN] != column:
            # An earlier column of this board may be using the slot.
            for other in range(place):
                if slots[other] == slot:
                    slots[other] = SPARE_NOTES + other
                    for note in range(features.NOTES):
                        notes[SPARE_NOTES + other, note] = notes[slot, note]
            count = features.of_column(column, piles, notes[slot], found)
            lanes.store(sums, slot, _sum(lanes.load(sums, _ZERO), weights, found, count))
            notes[slot, _COLUMN] = column
        first = lanes.add(first, lanes.load(sums, slot))
        slots[place] = slot
    first = _sum(first, weights, found, features.of_board(board, notes, slots, unseen, rules, found))
    second = second_layer(first, weights, sums, _FIRST_LAYER)
    return output(first, second, weights, TURNING), output(first, second, weights, DEALING)
