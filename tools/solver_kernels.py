"""The compiled parts of tools/tune_solver.py: examples from a win, the gradient of their loss, and Adam.

An example is a board on the winning line, and then some rivals from the same layer of the beam.
"""

from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Floats, Ints
from eightsuits.kernels.compiler.disk_cache import keep_on_disk
from eightsuits.kernels.simd import vectors as v
from eightsuits.kernels.simd.vectors import UNITS
from eightsuits.kernels.solver import traits

BOARDS = 6  # in an example
_SHARED = BOARDS  # the list of traits of the columns that all of them have
_LONGEST = 2048  # traits of an example


class Examples(NamedTuple):
    """A ring, in which the newest replace the oldest. `starts` divides an example's traits into lists."""

    traits: NDArray[np.uint16]
    starts: Ints
    depths: Floats
    deals: Ints

    @classmethod
    def room_for(cls, size: int) -> "Examples":
        return cls(
            np.zeros((size, _LONGEST), np.uint16),
            np.zeros((size, BOARDS + 2), np.int64),
            np.zeros((size, BOARDS), np.float32),
            np.zeros(size, np.int64),
        )


def _compiled(function: Any, **options: bool) -> Any:
    keep_on_disk(dispatcher := numba.njit(function, fastmath=True, error_model="numpy", **options))
    return dispatcher


def _lean(function: Any) -> Any:
    """For one that allocates nothing, and is faster without reference counts."""
    return _compiled(function, _nrt=False)


@_compiled
def seed_examples(seed: int) -> None:
    np.random.seed(seed)


@_compiled
def _whole_board(board: Ints, rules: Ints, piles: Ints, found: Ints) -> int:
    masks, dealt = np.zeros((2, traits.MASKS), np.int64), board[b.DEALT]
    for place in range(rules[b.COLUMNS]):
        traits.write_masks(board[place], rules, piles, masks[1])
        v.store(masks, 0, v.either(v.load(masks, 0), v.load(masks, 1)))
    found[0], found[1], found[2] = traits.board_traits(v.load(masks, 0), dealt, rules)
    found[3] = traits.BIASES + traits.deals_to_come(dealt, rules)
    return 4


@_compiled
def _describe(
    boards: Ints, just_dealt: bool, outlook: Ints, rules: Ints, piles: Ints, examples: Examples, at: int
) -> bool:
    """Write an example, and say whether it fitted."""
    found, count, dealt = np.empty(BOARDS * traits.MOST_TRAITS, np.int64), 0, boards[0, b.DEALT]
    alike, dug = np.ones(b.BOARD, np.bool_), np.empty(b.BOARD, np.int64)
    for which in range(BOARDS):
        for place in range(rules[b.COLUMNS]):
            alike[place] &= boards[which, place] == boards[0, place]
    starts = np.zeros(BOARDS + 2, np.int64)
    for which in range(BOARDS + 1):
        board = boards[which % BOARDS]
        if which != _SHARED:
            count += _whole_board(board, rules, piles, found[count:])
            found[count] = traits.dig_trait(board, rules, piles, dug) if just_dealt else 0
            count += just_dealt
        for place in range(rules[b.COLUMNS]):
            if alike[place] == (which == _SHARED):
                count += traits.list_traits(board[place], place, dealt, outlook, rules, piles, found[count:])
        starts[which + 1] = count
    if count > _LONGEST:
        return False
    for index in range(count):
        examples.traits[at, index] = found[index]
    for which in range(BOARDS + 2):
        examples.starts[at, which] = starts[which]
    for which in range(BOARDS):
        examples.depths[at, which] = boards[which, b.DEPTH] - boards[0, b.DEPTH]
    examples.deals[at] = traits.deals_to_come(dealt, rules)
    return True


@_compiled
def _replay(step: int, trail: Ints, known: Ints, boards: Ints, rules: Ints, piles: Ints) -> Ints:
    """The board at a step of the trail. `known` has each step's row of `boards`, then the rows used."""
    steps = []
    while step and not known[step]:
        steps.append(step)
        step = b.step_earlier(trail[step])
    board: Ints = boards[known[step]]
    for later in steps[::-1]:
        known[later] = known[-1] = known[-1] + 1
        b.copy_board(board, boards[known[later]])
        board, move = boards[known[later]], b.step_move(trail[later])
        b.play(board, move, rules, piles)
        board[b.DEPTH] += move != b.DEAL
    return board


@_compiled
def _find_layers(trail: Ints) -> Ints:
    """The first step of each layer, then the trail's length. A layer's boards are as far from a deal."""
    since, firsts = np.zeros(len(trail), np.int64), [0]
    for step in range(1, len(trail)):
        since[step] = 0 if b.step_move(trail[step]) == b.DEAL else since[b.step_earlier(trail[step])] + 1
        dealt_twice = b.step_earlier(trail[step]) >= firsts[-1]
        if since[step] != since[step - 1] or dealt_twice:
            firsts.append(step)
    return np.append(np.array(firsts), len(trail))


@_compiled
def collect(
    chosen: Ints, trail: Ints, boards: Ints, rules: Ints, piles: Ints, examples: Examples, made: int
) -> int:
    """Add an example for each chosen step of a trail from `boards[0]`. Returns how many have been made."""
    outlook, known = (
        np.empty((rules[b.STOCK_SIZE] + 1, traits.OUTLOOK), np.int64),
        np.zeros(len(trail) + 1, np.int64),
    )
    traits.read_stock(outlook, rules)
    example, layers = np.empty((BOARDS, b.BOARD), np.int64), _find_layers(trail)
    for step in chosen:
        layer = np.searchsorted(layers, step + 1)
        first, end, just_dealt = layers[layer - 1], layers[layer], b.step_move(trail[step]) == b.DEAL
        if end - first < 2:
            continue
        for which in range(BOARDS):
            if b.crowded(piles) or known[-1] + 4096 > len(boards):
                return made
            rival = np.random.randint(first, end - 1)
            board = _replay(rival + (rival >= step) if which else step, trail, known, boards, rules, piles)
            b.copy_board(board, example[which])
        at = made % len(examples.deals)
        made += _describe(example, just_dealt, outlook, rules, piles, examples, at)
    return made


@intrinsic  # type: ignore[untyped-decorator]
def _add_row(_: Any, target: Any, to: Any, source: Any, row: Any) -> Any:
    """`target[to] += source[row]`, in vector registers, which Numba would not use for so short a loop."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def address(at: int) -> Any:
            data = context.make_array(signature.args[at])(context, builder, values[at]).data
            rows = builder.bitcast(data, ir.VectorType(ir.FloatType(), UNITS).as_pointer())
            return builder.gep(rows, [values[at + 1]])

        total = builder.fadd(builder.load(address(0), align=4), builder.load(address(2), align=4))
        builder.store(total, address(0), align=4)
        return context.get_dummy_value()

    return numba.void(target, numba.int64, source, numba.int64), generate


@_lean
def add_gradient(
    examples: Examples, chosen: Ints, weights: Floats, move_cost: float, slope: Floats, scratch: Floats
) -> tuple[float, float]:
    """For the cross-entropy of picking the board that won. Returns it, and the move cost's slope."""
    loss, cost_slope, odds = 0.0, 0.0, scratch[BOARDS + 1]
    for at in chosen:
        rows, starts, outputs = examples.traits[at], examples.starts[at], traits.OUTPUTS + examples.deals[at]
        for which in range(BOARDS + 1):
            for unit in range(UNITS):
                scratch[which, unit] = 0
            for index in range(starts[which], starts[which + 1]):
                _add_row(scratch, which, weights, rows[index])
        best, total = -1e9, 0.0
        for which in range(BOARDS):
            odds[which] = -move_cost * examples.depths[at, which]
            for unit in range(UNITS):
                scratch[which, unit] = max(scratch[which, unit] + scratch[_SHARED, unit], np.float32(0))
                odds[which] += scratch[which, unit] * weights[outputs, unit]
            best = max(best, odds[which])
        for which in range(BOARDS):
            odds[which] = np.exp(odds[which] - best)
            total += odds[which]
        loss -= np.log(odds[0] / total + 1e-9)

        # From here on, each row of `scratch` holds the slope of its sums.
        for unit in range(UNITS):
            scratch[_SHARED, unit] = 0
        for which in range(BOARDS):
            error = np.float32(odds[which] / total - (which == 0))
            cost_slope -= error * examples.depths[at, which]
            for unit in range(UNITS):
                slope[outputs, unit] += error * scratch[which, unit]
                scratch[which, unit] = error * weights[outputs, unit] * (scratch[which, unit] > 0)
                scratch[_SHARED, unit] += scratch[which, unit]
        for which in range(BOARDS + 1):
            for index in range(starts[which], starts[which + 1]):
                _add_row(slope, rows[index], scratch, which)
    return loss / len(chosen), cost_slope


@_lean
def adam(weights: Floats, slope: Floats, mean: Floats, square: Floats, rates: Floats, memory: float) -> None:
    """One step, with a rate for each weight. It clears `slope`."""
    tenth, floor, recent = np.float32(0.1), np.float32(0.05), np.float32(1 / memory)
    for index in range(len(weights)):
        mean[index] += tenth * (slope[index] - mean[index])
        square[index] += recent * (slope[index] * slope[index] - square[index])
        weights[index] -= rates[index] * mean[index] / (np.sqrt(square[index]) + floor)
        slope[index] = 0
