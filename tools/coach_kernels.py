"""The compiled parts of the coach's training: one game against chance, and one step of learning."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from eightsuits.kernels import board as b
from eightsuits.kernels import features, lanes, network, planning
from eightsuits.kernels.compiling import Floats, Ints, helper

# A lesson is a row: the number of features, the network's head, then the features.
LESSON = 512
Lessons = NDArray[np.int16]
# A turn runs from one new card to the next. Its row has these chances, as the networks judged them.
BEST, CHOSEN, LUCK = range(3)
_IMAGINED = 24
_WHIM_MARGIN = 1.0
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(function, nogil=True, error_model="numpy", _nrt=False, fastmath=True))


class Style(NamedTuple):
    width: int
    patience: int
    sure: float  # the log-odds at which a game is broken off as all but won
    whims: float  # the share of turns that try a rival of the best plan
    handicap: int  # deals made before the first move


class Diary(NamedTuple):
    """For each turn: the board at its start and at its end as lessons, and its chances."""

    starts: Lessons
    ends: Lessons
    turns: Floats


@helper
def _append(lesson: Lessons, found: Ints, count: int) -> None:
    for index in range(min(count, LESSON - 2 - lesson[0])):
        lesson[2 + lesson[0]] = found[index]
        lesson[0] += 1


@compiled
def _write(lesson: Lessons, head: int, board: Ints, judge: network.Judge, rules: Ints, piles: Ints) -> None:
    found, lesson[0], lesson[1] = judge.found, 0, head
    _append(lesson, found, features.of_unseen(judge.unseen, rules, found))
    for place in range(rules[b.COLUMNS]):
        judge.slots[place] = network.SPARE_NOTES + place
        _append(
            lesson, found, features.of_column(board[place], piles, judge.notes[judge.slots[place]], found)
        )
    _append(lesson, found, features.of_board(board, judge.notes, judge.slots, judge.unseen, rules, found))


@helper
def _roll(dice: Ints) -> float:
    dice[0] += 1
    return (b.mixed(dice[0]) >> 8 & 0xFFFFFF) / 0x1000000


@compiled
def _reveal(
    board: Ints, dealing: bool, teller: network.Judge, rules: Ints, piles: Ints, dice: Ints, spare: Ints
) -> float:
    """Show new cards, and return how much better they are than the average of others that might have come."""
    ending, kept, total, told = spare[: b.BOARD], spare[b.BOARD :], 0.0, 0.0
    b.copy_board(board, ending)
    for card in range(64):
        kept[card] = teller.unseen[card]
    for _ in range(_IMAGINED + 1):
        b.copy_board(ending, board)
        for card in range(64):
            teller.unseen[card] = kept[card]
        planning.imagine(board, dealing, teller.unseen, dice, rules, piles)
        network.take_stock(teller, rules)
        total, told = total + told, network.chance(network.odds(board, teller, rules, piles)[0])
    return told - total / _IMAGINED


@helper
def _rival(best: int, values: Floats, dice: Ints) -> int:
    """One of the other endings that are nearly as good, at random."""
    chosen, count = best, 0
    for kind in range(planning.OTHER):
        if kind != best and values[kind] - planning.reluctance(kind) > values[best] - _WHIM_MARGIN:
            count += 1
            chosen = kind if _roll(dice) * count < 1 else chosen
    return chosen


@compiled
def play_out(
    board: Ints,
    style: Style,
    desk: planning.Desk,
    judge: network.Judge,
    teller: network.Judge,
    rules: Ints,
    piles: Ints,
    dice: Ints,
    spare: Ints,
    diary: Diary,
) -> tuple[int, float]:
    """Play until every card is known, no plan is left or the odds pass `style.sure`.

    Returns the number of whole turns, and the chance if the game was broken off, or else 0.
    """
    count, which = 0, np.int64(b.PROMISING)
    network.forget(judge)
    network.forget(teller)
    for _ in range(style.handicap):
        _reveal(board, np.bool_(True), teller, rules, piles, dice, spare)  # type: ignore[arg-type]
    while True:
        _write(diary.starts[count], np.int64(0), board, judge, rules, piles)  # type: ignore[arg-type]
        if not judge.unseen[features.TOTAL]:
            return count, 0
        kind = planning.plan(board, style.width, style.patience, which, desk, judge, rules, piles)  # type: ignore[arg-type]
        if kind < 0:
            return count, 0
        if kind == planning.OTHER:
            b.copy_board(desk.endings[kind], board)
            continue
        turn = diary.turns[count]
        turn[BEST] = network.chance(desk.values[kind])
        if desk.values[kind] > style.sure:
            return count, turn[BEST]
        if _roll(dice) < style.whims:
            kind = _rival(kind, desk.values, dice)
        b.copy_board(desk.endings[kind], board)
        _write(diary.ends[count], np.int64(planning.is_deal(kind)), board, judge, rules, piles)  # type: ignore[arg-type]
        turn[CHOSEN] = network.chance(desk.values[kind])
        turn[LUCK] = _reveal(board, planning.is_deal(kind), teller, rules, piles, dice, spare)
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
def study(
    batches: Ints,
    lessons: Lessons,
    targets: Floats,
    state: Floats,
    spare: Floats,
    rate: float,
    damping: float,
) -> float:
    """Adam on the cross-entropy. `state` holds the weights, their slopes, two moments and a running mean."""
    weights, slopes, loss = state[0], state[1], 0.0
    for batch in batches:
        for chosen in batch:
            lesson = lessons[chosen]
            first, heads = lanes.load(spare, 0), network.HEADS + lesson[1] * 2
            for index in range(2, 2 + lesson[0]):
                first = lanes.add(first, lanes.load(weights, lesson[index]))
            second = network.second_layer(first, weights, spare, 1)
            chance = network.chance(network.output(first, second, weights, lesson[1]))
            loss += (chance - targets[chosen]) ** 2
            # Lopsided positions have small errors and little noise, so each counts for more.
            error = (chance - targets[chosen]) / math.sqrt(4 * chance * (1 - chance) + 0.02)
            _add_to(slopes, heads, lanes.scale(first, error))
            _add_to(slopes, heads + 1, lanes.scale(second, error))
            back = lanes.where_positive(second, lanes.scale(lanes.load(weights, heads + 1), error))
            _add_to(slopes, network.SECOND_BIAS, back)
            for unit in range(lanes.LANES):
                spare[2, unit] = weights[heads, unit] * error
                if spare[1, unit] > 0:
                    spare[2, unit] += lanes.dot(back, lanes.load(weights, network.SECOND + unit))
                    _add_to(slopes, network.SECOND + unit, lanes.scale(back, spare[1, unit]))
            back = lanes.load(spare, 2)
            for index in range(2, 2 + lesson[0]):
                _add_to(slopes, lesson[index], back)
        for row in range(network.ROWS):
            _step(
                weights[row],
                slopes[row],
                state[2, row],
                state[3, row],
                state[4, row],
                np.float32(rate),
                np.float32(damping),
            )
    return loss / batches.size


@compiled
def _step(
    weights: Floats,
    slopes: Floats,
    drift: Floats,
    spread: Floats,
    mean: Floats,
    rate: np.float32,
    damping: np.float32,
) -> None:
    f = np.float32
    for index in range(len(weights)):
        # The small constants keep unused rows from decaying into denormal numbers, which are slow.
        slope = slopes[index] + f(1e-12)
        drift[index] += (slope - drift[index]) * f(0.1)
        spread[index] += (slope * slope + f(1e-9) - spread[index]) * f(0.002)
        weights[index] -= rate * (
            drift[index] / (np.sqrt(spread[index]) + damping) + weights[index] * f(0.02)
        )
        mean[index] += (weights[index] - mean[index]) * f(0.002)
        slopes[index] = 0
