"""The coach's two kernels: finding plans, and weighing a plan by what may be shown at its end."""

from eightsuits.kernels import board as b
from eightsuits.kernels import features, network, planning
from eightsuits.kernels.compiling import Ints, helper, kernel
from eightsuits.kernels.network import Judge
from eightsuits.kernels.planning import Desk

_STUCK = 0.05  # what training makes a lost game worth, roughly


@kernel
def line_to(step: int, trail: Ints, line: Ints) -> int:
    return b.trace(step, trail, line)


@kernel
def best_ending(root: Ints, effort: Ints, desk: Desk, judge: Judge, rules: Ints, piles: Ints) -> int:
    """`effort` is the width, the patience, and which moves to try."""
    network.forget(judge)
    return planning.plan(root, effort[0], effort[1], effort[2], desk, judge, rules, piles)


@helper
def _chance_ahead(
    board: Ints, dice: Ints, effort: Ints, desk: Desk, judge: Judge, rules: Ints, piles: Ints
) -> float:
    """The chance of the best plan, averaged with that of the next if the first turns a card."""
    total, turns = 0.0, 0
    while True:
        kind = planning.plan(board, effort[0], effort[1], effort[2], desk, judge, rules, piles)
        stuck = kind < 0 or kind == planning.OTHER
        total, turns = total + (_STUCK if stuck else network.chance(desk.values[kind])), turns + 1
        # One imagined deal would bring more luck than insight.
        if turns == 2 or stuck or planning.is_deal(kind) or judge.unseen[features.TOTAL] <= 2:
            return total / turns
        b.copy_board(desk.endings[kind], board)
        planning.imagine(board, planning.is_deal(kind), judge.unseen, dice, rules, piles)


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
    """The mean chance after each card that may be turned, or after some imagined deals."""
    board, kept, unseen, seed = spare[: b.BOARD], spare[b.BOARD :], judge.unseen, dice[0]
    for card in range(64):
        kept[card] = unseen[card]
    total, weights = 0.0, 0
    for sample in range(deals if dealing else 64):
        weight = 1 if dealing else kept[sample]
        if not weight:
            continue
        b.copy_board(ending, board)
        # Rival plans meet the same cards, so that luck does not choose between them.
        dice[0] = seed + sample * 64
        for place in range(0 if dealing else rules[b.COLUMNS]):
            if b.open_card(board[place]) == b.UNKNOWN:
                board[place] += sample - b.UNKNOWN
                unseen[sample] -= 1
                break
        planning.imagine(board, dealing, unseen, dice, rules, piles)
        left = planning.count_unseen(unseen)
        if left:
            total += weight * _chance_ahead(board, dice, effort, desk, judge, rules, piles)
            weights += weight
        for card in range(64):
            unseen[card] = kept[card]
        if not left:
            return -1.0  # the last unseen card: the network has nothing more to go on
    return total / weights
