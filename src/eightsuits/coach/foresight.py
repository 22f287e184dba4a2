"""The coach's two kernels: finding plans, and weighing a plan by what may be shown at its end."""

import math

from eightsuits.coach import features, network, planning
from eightsuits.coach.network import Judge
from eightsuits.coach.planning import Desk
from eightsuits.solver import board as b
from eightsuits.solver.beam import trace
from eightsuits.solver.compiling import Ints, kernel

_STUCK = 0.05  # what training makes a lost game worth, roughly


@kernel
def line_to(step: int, trail: Ints, line: Ints) -> int:
    return trace(step, trail, line)


@kernel
def best_ending(root: Ints, effort: Ints, desk: Desk, judge: Judge, rules: Ints, piles: Ints) -> int:
    """`effort` is the width, the patience, and which moves to try."""
    network.forget(judge)
    return planning.plan(root, effort[0], effort[1], effort[2], desk, judge, rules, piles)


@kernel
def expected_chance(
    ending: Ints,
    dealing: bool,
    deals: int,
    dice: Ints,
    effort: Ints,
    desk: Desk,
    judge: Judge,
    rules: Ints,
    piles: Ints,
    spare: Ints,
) -> float:
    """The mean chance of the best plan after each card that may be turned, or after some imagined deals."""
    board, kept, unseen = spare[: b.BOARD], spare[b.BOARD :], judge.unseen
    for card in range(64):
        kept[card] = unseen[card]
    total, weights = 0.0, 0
    for sample in range(deals if dealing else 64):
        weight = 1 if dealing else kept[sample]
        if not weight:
            continue
        b.copy_board(ending, board)
        for place in range(0 if dealing else rules[b.COLUMNS]):
            if b.open_card(board[place]) == b.UNKNOWN:
                board[place] += sample - b.UNKNOWN
                unseen[sample] -= 1
                break
        planning.imagine(board, dealing, unseen, dice, rules, piles)
        kind = planning.plan(board, effort[0], effort[1], effort[2], desk, judge, rules, piles)
        if not unseen[features.TOTAL]:
            weights = 0
        else:
            stuck = kind < 0 or kind == planning.OTHER
            total += weight * (_STUCK if stuck else 1 / (1 + math.exp(-desk.values[kind])))
            weights += weight
        for card in range(64):
            unseen[card] = kept[card]
        if not weights:
            return -1.0  # the last unseen card: the network has nothing more to go on
    return total / weights
