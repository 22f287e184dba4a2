"""The deep network, which gives the log-odds of winning from the end of a plan.

It is a network of the quick one's shape, plus a correction from a graph network. In that, each run on the
table has a state of 128 units, and in each round it posts messages to the runs that are related to it.
"""

from typing import NamedTuple

from eightsuits.kernels.coach import features, network, run_features
from eightsuits.kernels.coach.network import Evaluator
from eightsuits.kernels.coach.run_features import ABOVE, ADDRESSES, MOST_RUNS, POSTS, READS, RELATIONS
from eightsuits.kernels.compiler.decorators import Floats, Ints, helper, inline, kernel
from eightsuits.kernels.simd import lanes
from eightsuits.kernels.simd.lanes import LANES

ROUNDS = 4
HALVES = 2  # a state is two rows

# The rows of the weights: those of the quick shape, then these. A matrix is stored as squares, ordered by
# their outputs and then their inputs.
RUN_ROWS = network.ROWS
POSTING = RUN_ROWS + run_features.FEATURES * HALVES
READING = POSTING + ROUNDS * HALVES * LANES
POSTING_BIAS = READING + ROUNDS * HALVES * LANES
THIRD = POSTING_BIAS + ROUNDS  # from the sum of the states and the first layer
THIRD_BIAS = THIRD + HALVES * (HALVES + 1) * LANES
FOURTH = THIRD_BIAS + HALVES
FOURTH_BIAS = FOURTH + HALVES * LANES
HEADS = FOURTH_BIAS + 1
ROWS = HEADS + 2

# The rows of the working space.
_STATES = 0  # the first halves, then the second halves
_MESSAGES = HALVES * MOST_RUNS
_MAIL = _MESSAGES + MOST_RUNS  # what each run has read
_POSTED = _MAIL + MOST_RUNS
_POOLED = _POSTED + ADDRESSES
_THIRD_LAYER = _POOLED + HALVES + 1
WORK_ROWS = _THIRD_LAYER + HALVES


class DeepEvaluator(NamedTuple):
    base: Evaluator  # has the deep network's weights, and shares `unseen` with the quick one's evaluator
    runs: Ints
    work: Floats


@helper
def add_products(weights: Floats, square: int, work: Floats, inputs: int, outputs: int, count: int) -> None:
    """One square at a time for all the runs, so that it stays in the processor's nearest cache."""
    for index in range(count):
        total = network.add_product(lanes.load(work, outputs + index), weights, square, work, inputs + index)
        lanes.store(work, outputs + index, total)


@inline
def fill(work: Floats, first: int, count: int, value: object) -> None:
    for index in range(count):
        lanes.store(work, first + index, value)


@inline
def first_state(weights: Floats, run: Ints, half: int, zero: object) -> object:
    state = zero
    for feature in range(POSTS):
        state = lanes.add(state, lanes.load(weights, RUN_ROWS + run[feature] * HALVES + half))
    return state


@inline
def add_part(work: Floats, target: int, source: int, relation: int) -> None:
    """Each relation has one part of a row."""
    lanes.add_part(work, target * RELATIONS + relation, source * RELATIONS + relation)


@inline
def _deliver(runs: Ints, count: int, work: Floats) -> None:
    """A run hears only from those ABOVE it by reading before it posts."""
    for index in range(count):
        message = lanes.load(work, _MESSAGES + index)
        lanes.store(work, _MESSAGES + index, lanes.where_positive(message, message))
        add_part(work, _MAIL + index, _POSTED + runs[index, READS + ABOVE], ABOVE)
        for relation in range(RELATIONS):
            add_part(work, _POSTED + runs[index, POSTS + relation], _MESSAGES + index, relation)
    for index in range(count):
        for relation in range(RELATIONS):
            if relation != ABOVE:
                add_part(work, _MAIL + index, _POSTED + runs[index, READS + relation], relation)


@inline
def layer(
    weights: Floats, squares: int, bias: int, work: Floats, inputs: int, count: int, output: int
) -> None:
    lanes.store(work, output, lanes.load(weights, bias))
    for index in range(count):
        add_products(weights, squares + index * LANES, work, inputs + index, output, 1)


@kernel
def odds(board: Ints, dealing: bool, evaluator: DeepEvaluator, rules: Ints, piles: Ints) -> float:
    """The log-odds if a deal is made now, or else if the card that is due is turned."""
    base, runs, work = evaluator
    weights, zero = base.weights, lanes.load(base.sums, network.ZERO)

    # Step 1. The part that has the quick shape.
    network.refresh_unseen(base, rules)
    if_turning, if_dealing = network.odds(board, base, rules, piles)

    # Step 2. Each run's first state.
    union = base.masks[features.ANY_COLUMN]
    count = run_features.describe(board, dealing, union, base.unseen, rules, piles, runs)
    for half in range(HALVES):
        for index in range(count):
            lanes.store(
                work, _STATES + half * MOST_RUNS + index, first_state(weights, runs[index], half, zero)
            )

    # Step 3. Messages are made from the states, delivered, and added to the states.
    for turn in range(ROUNDS):
        fill(work, _MESSAGES, count, lanes.load(weights, POSTING_BIAS + turn))
        fill(work, _MAIL, count, zero)
        fill(work, _POSTED, ADDRESSES, zero)
        for half in range(HALVES):
            square = POSTING + (turn * HALVES + half) * LANES
            add_products(weights, square, work, _STATES + half * MOST_RUNS, _MESSAGES, count)
        _deliver(runs, count, work)
        for half in range(HALVES):
            square = READING + (turn * HALVES + half) * LANES
            add_products(weights, square, work, _MAIL, _STATES + half * MOST_RUNS, count)

    # Step 4. Two more layers, on the sum of the states and on the first layer.
    for half in range(HALVES):
        total = zero
        for index in range(count):
            state = lanes.load(work, _STATES + half * MOST_RUNS + index)
            total = lanes.add(total, lanes.where_positive(state, state))
        lanes.store(work, _POOLED + half, total)
    lanes.store(work, _POOLED + HALVES, lanes.load(base.sums, network.FIRST_LAYER))
    for half in range(HALVES):
        squares = THIRD + half * (HALVES + 1) * LANES
        layer(weights, squares, THIRD_BIAS + half, work, _POOLED, HALVES + 1, _THIRD_LAYER + half)
    layer(weights, FOURTH, FOURTH_BIAS, work, _THIRD_LAYER, HALVES, _POOLED)
    fourth = lanes.load(work, _POOLED)
    correction = lanes.dot(lanes.where_positive(fourth, fourth), lanes.load(weights, HEADS + dealing))
    return float((if_dealing if dealing else if_turning) + correction)
