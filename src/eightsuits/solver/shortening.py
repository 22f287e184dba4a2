"""Taking the wandering out of a winning line."""

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels.compiling import Ints, helper, inline, kernel
from eightsuits.solver.packing import Packed

_REACH = 80


def shorten(packed: Packed, line: Ints, stop: Ints) -> Ints:
    """A line with the same start and end, and no more moves."""
    line = line.copy()
    piles = np.empty(1 << min((len(line) * 64 + 1024).bit_length(), b.MOST_PILE_BITS), np.int64)
    boards = np.empty((len(line) + 3, b.BOARD), np.int64)
    b.load(boards[0], packed.cards, packed.rules, piles)
    return line[: _shorten(line, boards, packed.rules, piles, stop)]


@helper
def _is_legal(board: Ints, move: int, rules: Ints) -> bool:
    if move == b.DEAL:
        return b.may_deal(board, b.count_gaps(board, rules), rules)
    column, target, cards = board[move & 15], move >> 4 & 15, move >> 8
    if b.run(column) < cards or target == move & 15:
        return False
    if target == b.TO_FOUNDATION:
        return b.goes_home(column, board, rules)
    differs = b.open_card(board[target]) ^ b.open_card(column) + cards
    return bool(board[target] == 0 or differs & (63 if rules[b.BY_SUIT] else 15) == 0)


@inline
def _same(one: Ints, other: Ints) -> bool:
    differs = one[b.DEALT] ^ other[b.DEALT]
    for place in range(13):
        differs |= one[place] ^ other[place]
    return bool(differs == 0)


@helper
def _bridge(board: Ints, goal: Ints, spare: Ints, rules: Ints, piles: Ints) -> int:
    """The one move from `board` to `goal`, or 0."""
    source, target, changed = 0, 0, 0
    for place in range(rules[b.COLUMNS]):
        changed += board[place] != goal[place]
        if b.height(board[place]) > b.height(goal[place]):
            source = place
        elif b.height(board[place]) < b.height(goal[place]):
            target = place
    cards = b.height(board[source]) - b.height(goal[source])
    move = source | target << 4 | cards << 8
    if changed != 2 or not 0 < cards <= 13 or not _is_legal(board, move, rules):
        return 0
    b.copy_board(board, spare)
    b.play(spare, move, rules, piles)
    return move if _same(spare, goal) else 0


@helper
def _replace(line: Ints, length: int, at: int, instead: int, boards: Ints, rules: Ints, piles: Ints) -> int:
    """Drop the move at `at`, or make another instead, and play on in the hope of rejoining the line a
    move sooner. Returns the index of the move that can go, or -1 with the line untouched."""
    board, spare = boards[-1], boards[-2]
    b.copy_board(boards[at], board)
    if instead:
        b.play(board, instead, rules, piles)
    for later in range(at + 1, min(length, at + _REACH)):
        if instead and _same(board, boards[later + 1]):
            line[at] = instead
            return later
        if not instead:
            if _same(board, boards[later]):
                return at
            if _same(board, boards[later + 1]):
                line[later] = 0
                return at
            bridge = _bridge(board, boards[later + 1], spare, rules, piles)
            if bridge:
                line[later] = bridge
                return at
        if not _is_legal(board, line[later], rules) or b.crowded(piles):
            break
        b.play(board, line[later], rules, piles)
    return -1


@kernel
def _shorten(line: Ints, boards: Ints, rules: Ints, piles: Ints, stop: Ints) -> int:
    length, at, known, saved = len(line), 0, 0, False
    while not stop[0] and not b.crowded(piles):
        if at >= length:
            if not saved:
                break
            at, saved = 0, False
            continue
        while known < min(length, at + _REACH) and not b.crowded(piles):
            b.copy_board(boards[known], boards[known + 1])
            b.play(boards[known + 1], line[known], rules, piles)
            known += 1
        move, spare = line[at], -1
        if move >> 4 & 15 < b.TO_FOUNDATION and not b.crowded(piles):
            for target in range(-1, rules[b.COLUMNS]):
                instead = (move & ~0xF0 | target << 4) * (target >= 0)
                if target < 0 or (instead != move and _is_legal(boards[at], instead, rules)):
                    spare = _replace(line, length, at, instead, boards, rules, piles)
                    if spare >= 0:
                        break
        if spare < 0:
            at += 1
            continue
        line[spare], kept = 0, at
        for index in range(at, length):
            line[kept] = line[index]
            kept += line[index] != 0
        length, known, saved = kept, at, True
    return length
