"""The deep network's gradient. The forward pass is that of `deep_network`, but keeps every round."""

from typing import NamedTuple

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels.coach import deep_network as deep
from eightsuits.kernels.coach import features, network, run_features
from eightsuits.kernels.coach.deep_network import HALVES, ROUNDS, add_products
from eightsuits.kernels.coach.run_features import ABOVE, ADDRESSES, MOST_RUNS, POSTS, READS, RELATIONS
from eightsuits.kernels.compiler.decorators import Floats, Ints, Struct, Structs, helper, inline
from eightsuits.kernels.simd import lanes
from eightsuits.kernels.simd.lanes import LANES
from training import compiled, endings
from training.slopes import add_to, weighted_error

# The rows of the working space: blocks with a row for each run, then single rows.
_STATES = 0  # by round and half
_MESSAGES = _STATES + (ROUNDS + 1) * HALVES * MOST_RUNS  # by round
_MAIL = _MESSAGES + ROUNDS * MOST_RUNS
_STATE_SLOPES = _MAIL + ROUNDS * MOST_RUNS
_MESSAGE_SLOPES = _STATE_SLOPES + HALVES * MOST_RUNS
_MAIL_SLOPES = _MESSAGE_SLOPES + MOST_RUNS
_POSTED = _MAIL_SLOPES + MOST_RUNS
_POOLED = _POSTED + ADDRESSES
_FIRST, _SECOND, _THIRD = range(_POOLED + HALVES, _POOLED + HALVES + 3)
_FOURTH = _THIRD + HALVES
_SLOPE = _FOURTH + 1 - _POOLED  # from a single row to that of its slopes
_ZERO = _FOURTH + 1 + _SLOPE
WORK_ROWS = _ZERO + 1


class Weights(NamedTuple):
    forward: Floats
    backward: Floats  # the same with each square transposed
    slopes: Floats


class Buffers(NamedTuple):
    work: Floats
    cards: Ints
    board: Ints
    unseen: Ints
    rules: Ints
    piles: Ints
    masks: Ints
    slots: Ints
    active: Ints
    runs: Ints


@inline
def _fired(work: Floats, row: int) -> object:
    return lanes.where_positive(lanes.load(work, row), lanes.load(work, row))


@inline
def _states(turn: int, half: int) -> int:
    return _STATES + (turn * HALVES + half) * MOST_RUNS


@helper
def _describe(ending: Struct, buffers: Buffers) -> tuple[int, int]:
    """Returns the numbers of features and of runs."""
    _, cards, board, unseen, rules, piles, masks, slots, active, runs = buffers
    endings.restore(ending, cards, board, unseen, rules, piles)
    count = features.of_unseen(unseen, rules, active)
    for place in range(rules[b.COLUMNS]):
        count += features.of_column(board[place], piles, masks[place], active[count:])
    count += features.of_board(board, masks, slots, unseen, rules, active[count:])
    union = masks[features.ANY_COLUMN]
    return count, run_features.describe(board, ending.dealing != 0, union, unseen, rules, piles, runs)


@helper
def _deliver(runs: Ints, count: int, work: Floats, sent: int, got: int, backward: bool) -> None:
    """Slopes go the other way from messages: from readers to posters, last run first."""
    post, read = (READS, POSTS) if backward else (POSTS, READS)
    deep.fill(work, _POSTED, ADDRESSES, lanes.load(work, _ZERO))
    deep.fill(work, got, count, lanes.load(work, _ZERO))
    for step in range(count):
        run = count - 1 - step if backward else step
        deep.add_part(work, got + run, _POSTED + runs[run, read + ABOVE], ABOVE)
        for relation in range(RELATIONS):
            deep.add_part(work, _POSTED + runs[run, post + relation], sent + run, relation)
    for run in range(count):
        for relation in range(RELATIONS):
            if relation != ABOVE:
                deep.add_part(work, got + run, _POSTED + runs[run, read + relation], relation)


@helper
def _runs_forward(weights: Floats, runs: Ints, count: int, work: Floats) -> None:
    for half in range(HALVES):
        for run in range(count):
            state = deep.first_state(weights, runs[run], half, lanes.load(work, _ZERO))
            lanes.store(work, _states(0, half) + run, state)
    for turn in range(ROUNDS):
        messages, mail = _MESSAGES + turn * MOST_RUNS, _MAIL + turn * MOST_RUNS
        deep.fill(work, messages, count, lanes.load(weights, deep.POSTING_BIAS + turn))
        for half in range(HALVES):
            square = deep.POSTING + (turn * HALVES + half) * LANES
            add_products(weights, square, work, _states(turn, half), messages, count)
        for run in range(count):
            lanes.store(work, messages + run, _fired(work, messages + run))
        _deliver(runs, count, work, messages, mail, False)
        for half in range(HALVES):
            for run in range(count):
                lanes.store(work, _states(turn + 1, half) + run, lanes.load(work, _states(turn, half) + run))
            square = deep.READING + (turn * HALVES + half) * LANES
            add_products(weights, square, work, mail, _states(turn + 1, half), count)
    for half in range(HALVES):
        lanes.store(work, _POOLED + half, lanes.load(work, _ZERO))
        for run in range(count):
            add_to(work, _POOLED + half, _fired(work, _states(ROUNDS, half) + run))


@helper
def _top_forward(weights: Floats, head: int, work: Floats) -> float:
    deep.layer(weights, network.SECOND, network.SECOND_BIAS, work, _FIRST, 1, _SECOND)
    for half in range(HALVES):
        squares = deep.THIRD + half * (HALVES + 1) * LANES
        deep.layer(weights, squares, deep.THIRD_BIAS + half, work, _POOLED, HALVES + 1, _THIRD + half)
    deep.layer(weights, deep.FOURTH, deep.FOURTH_BIAS, work, _THIRD, HALVES, _FOURTH)
    odds = lanes.dot(lanes.load(work, _FIRST), lanes.load(weights, network.HEADS + head * 2))
    odds += lanes.dot(_fired(work, _SECOND), lanes.load(weights, network.HEADS + head * 2 + 1))
    return float(odds + lanes.dot(_fired(work, _FOURTH), lanes.load(weights, deep.HEADS + head)))


@helper
def _square_back(
    weights: Weights, square: int, work: Floats, inputs: int, back: int, to: int, count: int
) -> None:
    """From the slopes of a square's outputs, at `back`, add to its own and to its inputs', at `to`."""
    for row in range(count):
        slope, firing = lanes.load(work, back + row), lanes.positives(lanes.load(work, inputs + row))
        while firing:
            unit = lanes.trailing_zeros(firing)
            add_to(weights.slopes, square + unit, lanes.scale(slope, work[inputs + row, unit]))
            firing &= firing - 1
    for row in range(count):
        slope, total = lanes.load(work, back + row), lanes.load(work, _ZERO)
        nonzero = lanes.positives(slope) | lanes.positives(lanes.scale(slope, np.float32(-1)))
        while nonzero:
            unit = lanes.trailing_zeros(nonzero)
            total = lanes.add(
                total, lanes.scale(lanes.load(weights.backward, square + unit), work[back + row, unit])
            )
            nonzero &= nonzero - 1
        add_to(work, to + row, lanes.where_positive(lanes.load(work, inputs + row), total))


@helper
def _layer_back(
    weights: Weights, squares: int, bias: int, work: Floats, inputs: int, count: int, output: int
) -> None:
    add_to(weights.slopes, bias, lanes.load(work, output + _SLOPE))
    for row in range(inputs, inputs + count):
        _square_back(weights, squares + (row - inputs) * LANES, work, row, output + _SLOPE, row + _SLOPE, 1)


@helper
def _top_back(weights: Weights, head: int, error: np.float32, work: Floats) -> None:
    deep.fill(work, _POOLED + _SLOPE, _SLOPE, lanes.load(work, _ZERO))
    direct = network.HEADS + head * 2
    add_to(weights.slopes, direct, lanes.scale(lanes.load(work, _FIRST), error))
    lanes.store(work, _FIRST + _SLOPE, lanes.scale(lanes.load(weights.forward, direct), error))
    for layer, row in (_SECOND, direct + 1), (_FOURTH, deep.HEADS + head):
        add_to(weights.slopes, row, lanes.scale(_fired(work, layer), error))
        slope = lanes.scale(lanes.load(weights.forward, row), error)
        lanes.store(work, layer + _SLOPE, lanes.where_positive(lanes.load(work, layer), slope))
    _layer_back(weights, deep.FOURTH, deep.FOURTH_BIAS, work, _THIRD, HALVES, _FOURTH)
    for half in range(HALVES):
        squares = deep.THIRD + half * (HALVES + 1) * LANES
        _layer_back(weights, squares, deep.THIRD_BIAS + half, work, _POOLED, HALVES + 1, _THIRD + half)
    _layer_back(weights, network.SECOND, network.SECOND_BIAS, work, _FIRST, 1, _SECOND)


@helper
def _runs_back(weights: Weights, runs: Ints, count: int, work: Floats) -> None:
    for half in range(HALVES):
        for run in range(count):
            state, slope = (
                lanes.load(work, _states(ROUNDS, half) + run),
                lanes.load(work, _POOLED + half + _SLOPE),
            )
            lanes.store(work, _STATE_SLOPES + half * MOST_RUNS + run, lanes.where_positive(state, slope))
    for turn in range(ROUNDS - 1, -1, -1):
        messages, mail = _MESSAGES + turn * MOST_RUNS, _MAIL + turn * MOST_RUNS
        deep.fill(work, _MAIL_SLOPES, count, lanes.load(work, _ZERO))
        for half in range(HALVES):
            square, slopes = deep.READING + (turn * HALVES + half) * LANES, _STATE_SLOPES + half * MOST_RUNS
            _square_back(weights, square, work, mail, slopes, _MAIL_SLOPES, count)
        _deliver(runs, count, work, _MAIL_SLOPES, _MESSAGE_SLOPES, True)
        for run in range(count):
            slope = lanes.where_positive(
                lanes.load(work, messages + run), lanes.load(work, _MESSAGE_SLOPES + run)
            )
            lanes.store(work, _MESSAGE_SLOPES + run, slope)
            add_to(weights.slopes, deep.POSTING_BIAS + turn, slope)
        for half in range(HALVES):
            square, slopes = deep.POSTING + (turn * HALVES + half) * LANES, _STATE_SLOPES + half * MOST_RUNS
            _square_back(weights, square, work, _states(turn, half), _MESSAGE_SLOPES, slopes, count)
    for half in range(HALVES):
        for run in range(count):
            slope = lanes.load(work, _STATE_SLOPES + half * MOST_RUNS + run)
            for feature in range(POSTS):
                add_to(weights.slopes, deep.RUN_ROWS + runs[run, feature] * HALVES + half, slope)


@compiled
def evaluate(batch: Structs, weights: Weights, buffers: Buffers, learning: bool, odds: Floats) -> None:
    """Fill `odds`. If `learning`, also add the gradient of the mean cross-entropy to `weights.slopes`."""
    work, active, runs = buffers.work, buffers.active, buffers.runs
    for index in range(len(batch)):
        head, (count, run_count) = int(batch[index].dealing != 0), _describe(batch[index], buffers)
        lanes.store(work, _FIRST, network.add_rows(lanes.load(work, _ZERO), weights.forward, active, count))
        _runs_forward(weights.forward, runs, run_count, work)
        odds[index] = _top_forward(weights.forward, head, work)
        if learning:
            error = weighted_error(network.chance(odds[index]), batch[index].worth)
            _top_back(weights, head, np.float32(error / len(batch)), work)
            _runs_back(weights, runs, run_count, work)
            for feature in range(count):
                add_to(weights.slopes, active[feature], lanes.load(work, _FIRST + _SLOPE))
