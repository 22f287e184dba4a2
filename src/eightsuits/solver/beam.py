"""Beam search in stages, one for each deal from the stock. It finds wins and proves nothing."""

from typing import NamedTuple

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels import scoring
from eightsuits.kernels.compiling import Floats, Ints, helper, inline, kernel
from eightsuits.solver.packing import Packed

WIDEST = 40_000
LONGEST_LINE = 4096
_CHILDREN_EACH = 24
_SCORE_RANGE = 2048
_FINISHING = 300  # a move that finishes a suit jumps the queue, and is scored once it is made
_WORST = -(10**9)
_NODES, _REACHED, _CUT = 0, 1, 2


class Pass(NamedTuple):
    """`reached` is the best score with the stock gone; `cut` says that the beam was ever too narrow."""

    line: Ints | None
    nodes: int
    reached: int
    cut: bool


def search(
    packed: Packed, width: int, weights: Floats, stop: Ints, which: int = b.PROMISING, whim: int = 0
) -> Pass:
    """One pass. It ends early once `stop[0]` is set.

    Up to `whim` points of chance are added to the score of each position that might start the next stage.
    A wide beam fills with near-copies of its favourite line, and this lets others through.
    """
    piles = np.empty(1 << min((width * 256 + 1024).bit_length(), b.MOST_PILE_BITS - 1), np.int64)
    boards = np.empty((3, 4 * width + 4, b.BOARD), np.int64)
    b.load(boards[0, 0], packed.cards, packed.rules, piles)
    seen = np.zeros(1 << (width * 48 + 256).bit_length(), np.int64)
    children = np.empty((width * 2 * _CHILDREN_EACH + 2 * b.MOST_MOVES, 2), np.int64)
    trail = np.empty(width * 400 + LONGEST_LINE, np.int64)
    small = np.zeros((4, LONGEST_LINE), np.int64)
    length = _search(
        boards, width, which, whim, weights, packed.rules, piles, seen, children, trail, small, stop
    )
    nodes, reached, cut = small[3, :3].tolist()
    return Pass(small[0, :length].copy() if length >= 0 else None, nodes, reached, bool(cut))


@inline
def _first_visit(key: int, seen: Ints) -> bool:
    """Old entries are overwritten: a position met again much later only costs a place in the beam."""
    slot = key >> 16 & len(seen) - 2
    if seen[slot] == key or seen[slot + 1] == key:
        return False
    seen[slot + 1], seen[slot] = seen[slot], key
    return True


@helper
def _keep_best(pool: Ints, size: int, keep: int) -> int:
    """Move the `keep` best of the pool to its front, and return the lowest score among them."""
    low, high = pool[0, b.SCORE], pool[0, b.SCORE]
    for index in range(size):
        low, high = min(low, pool[index, b.SCORE]), max(high, pool[index, b.SCORE])
    ties = keep
    while low < high:
        middle, better = low + high >> 1, 0
        for index in range(size):
            better += pool[index, b.SCORE] > middle
        if better < keep:
            high, ties = middle, keep - better
        else:
            low = middle + 1
    kept = 0
    for index in range(size):
        tied = pool[index, b.SCORE] == low
        if pool[index, b.SCORE] > low or (tied and ties > 0):
            ties -= tied
            b.copy_board(pool[index], pool[kept])
            kept += 1
    return int(low)


@helper
def _best_first(children: Ints, count: int, starts: Ints) -> int:
    """Counting sort into the second half of `children`; returns how many are in range of the best."""
    low, high, half = children[0, 0], children[0, 0], len(children) // 2
    for index in range(count):
        low, high = min(low, children[index, 0]), max(high, children[index, 0])
    span = min(high - low + 1, _SCORE_RANGE)
    for behind in range(span + 1):
        starts[behind] = 0
    for index in range(count):
        starts[min(high - children[index, 0], span)] += 1
    total = 0
    for behind in range(span):
        starts[behind], total = total, total + starts[behind]
    for index in range(count):
        behind = high - children[index, 0]
        if behind < span:
            at = half + starts[behind]
            children[at, 0], children[at, 1] = children[index, 0], children[index, 1]
            starts[behind] += 1
    return total


@helper
def trace(step: int, trail: Ints, line: Ints) -> int:
    """Write the moves that led to `step` into `line`. A step is `earlier step << 12 | move`, or 0."""
    length, at = 0, step
    while at:
        length, at = length + 1, trail[at] >> 12
    for index in range(length - 1, -1, -1):
        line[index], step = trail[step] & 4095, trail[step] >> 12
    return length


@kernel
def _search(
    boards: Ints,
    width: int,
    which: int,
    whim: int,
    weights: Floats,
    rules: Ints,
    piles: Ints,
    seen: Ints,
    children: Ints,
    trail: Ints,
    small: Ints,
    stop: Ints,
) -> int:
    moves, table, starts, report = small[0], small[1], small[2], small[3]
    beam, after, pool, room = boards[0], boards[1], boards[2], report[8:11]
    size, steps, half = 1, 1, len(children) // 2
    report[_REACHED] = _WORST
    while size:
        last = beam[0, b.DEALT] >= rules[b.STOCK_SIZE]
        scoring.prepare(table, weights, beam[0, b.DEALT], rules)
        for index in range(size):
            beam[index, b.SCORE] = scoring.score(beam[index], table, rules, piles)
            _first_visit(beam[index, b.KEY], seen)
        share = min(max(scoring.plain(table, scoring.GAP_SHARE), 10), 90)
        # Without places kept for positions with no gap, every survivor has one and none may deal.
        classes = 0 if last or rules[b.GAP_DEAL] else 2
        patience = max(scoring.plain(table, scoring.PATIENCE), 2) + (width > 200) * 3 + (width > 2000) * 6
        best, stale, pooled, floor = _WORST, 0, 0, _WORST
        while size and stale <= patience + 24 * (not pooled and not last):
            count = 0
            stale += 1
            for index in range(size):
                board = beam[index]
                gaps = b.count_gaps(board, rules)
                if last and gaps == rules[b.COLUMNS]:
                    return trace(board[b.TRAIL], trail, moves)
                if board[b.SCORE] > best:
                    best, stale = board[b.SCORE], 0
                if b.may_deal(board, gaps, rules):
                    value = board[b.SCORE] + scoring.deal_gain(board, gaps, table, rules)
                    value += (b.mixed(board[b.KEY] + width) >> 20 & 255) ** 2 * whim >> 16
                    if value > floor:
                        b.copy_board(board, pool[pooled])
                        pool[pooled, b.SCORE] = value
                        pooled, stale = pooled + 1, min(stale, patience // 2)
                        if pooled == len(pool):
                            floor, pooled = _keep_best(pool, pooled, 2 * width), 2 * width
                            report[_CUT] = 1
                for choice in range(min(b.list_moves(board, rules, which, moves), half - count)):
                    gain, left = scoring.move_gain(board, moves[choice], gaps, table)
                    finishes = _finishes_a_suit(board, moves[choice], rules)
                    children[count, 0] = best + _FINISHING if finishes else board[b.SCORE] + gain
                    children[count, 1] = index << 16 | min(left, classes) << 12 | moves[choice]
                    count += 1
            report[_NODES] += size
            if last:
                report[_REACHED] = best
            if stop[0] or steps + 3 * width + 3 > len(trail) or beam[0, b.DEPTH] > LONGEST_LINE // 2:
                report[_CUT] = 1
                return -1
            room[1] = room[2] = (width * share + 199) // 200 if classes else 0
            room[0] = max(width - 2 * room[1], 1)
            size, places = 0, room[0] + room[1] + room[2]
            for at in range(half, half + (_best_first(children, count, starts) if count else 0)):
                kind, move = children[at, 1] >> 12 & 15, children[at, 1] & 4095
                if not room[kind]:
                    continue
                parent, board = beam[children[at, 1] >> 16], after[size]
                b.copy_board(parent, board)
                b.play(board, move, rules, piles)
                if b.crowded(piles):
                    report[_CUT] = 1
                    return -1
                if not _first_visit(board[b.KEY], seen):
                    continue
                trail[steps] = parent[b.TRAIL] << 12 | move
                board[b.SCORE], board[b.TRAIL] = children[at, 0], steps
                board[b.DEPTH] += 1
                if _finishes_a_suit(parent, move, rules):
                    board[b.SCORE] = scoring.score(board, table, rules, piles)
                steps, size = steps + 1, size + 1
                room[kind] -= 1
                report[_CUT] |= room[kind] == 0
                if size == places:
                    break
            beam, after = after, beam
        if pooled > 2 * width:
            _keep_best(pool, pooled, 2 * width)
            pooled, report[_CUT] = 2 * width, 1
        size = 0
        while size < pooled and not b.crowded(piles):
            b.copy_board(pool[size], beam[size])
            b.play(beam[size], np.int64(b.DEAL), rules, piles)  # type: ignore[arg-type]
            trail[steps] = beam[size, b.TRAIL] << 12 | b.DEAL
            beam[size, b.TRAIL] = steps
            steps, size = steps + 1, size + 1
    return -1


@inline
def _finishes_a_suit(board: Ints, move: int, rules: Ints) -> bool:
    target, cards = move >> 4 & 15, move >> 8
    if target == b.TO_FOUNDATION:
        return bool(rules[b.COLLECT] != b.SINGLE)
    return (
        b.run(board[target]) + cards == 13
        and b.open_card(board[target]) == b.open_card(board[move & 15]) + cards
    )
