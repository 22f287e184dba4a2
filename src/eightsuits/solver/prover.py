"""Exhaustive depth-first search: the only source of the verdict `unwinnable`.

It makes three cuts, none of which can lose a win:

- A position is examined once. Positions are told apart by two independent 58-bit hashes of their exact
  columns, so among the most that fit in memory the chance of any collision is below 10^-20.
- The order of the columns that the stock will not reach does not matter (`board.label`, `board.DISTINCT`).
- A position that `deadlock.is_dead` condemns is not explored.
"""

from typing import Literal, NamedTuple

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels.compiling import Ints, helper, kernel
from eightsuits.kernels.deadlock import is_dead
from eightsuits.solver.packing import Packed

MOST_POSITIONS = 13_000_000
_DEEPEST = 200_000
_LOST, _GAVE_UP = -1, -2


class Proof(NamedTuple):
    verdict: Literal["winnable", "unwinnable", "unknown"]
    line: Ints
    nodes: int


def prove(packed: Packed, positions: int, stop: Ints) -> Proof:
    """Examine at most this many positions. It ends early once `stop[0]` is set."""
    positions = min(positions, MOST_POSITIONS)
    depth = min(positions + 2, _DEEPEST)
    piles = np.empty(1 << min((positions + 1024).bit_length(), 21), np.int64)
    boards = np.empty((depth, b.BOARD), np.int64)
    b.load(boards[0], packed.cards, packed.rules, piles)
    seen = np.zeros((1 << (positions * 5 // 4).bit_length(), 2), np.int64)
    moves = np.empty(depth * 16 + 2 * b.MOST_MOVES, np.int64)
    spare = np.zeros(64, np.int64)
    length = _prove(boards, packed.rules, piles, seen, moves, positions, spare, stop)
    verdict: Literal["winnable", "unwinnable", "unknown"]
    verdict = "unwinnable" if length == _LOST else "unknown" if length == _GAVE_UP else "winnable"
    return Proof(verdict, boards[1 : max(length, 0) + 1, b.TRAIL].copy(), int(spare[-1]))


@helper
def _first_visit(board: Ints, rules: Ints, seen: Ints) -> bool:
    key, check, stock = board[b.KEY], 0, rules[b.STOCK_SIZE] - board[b.DEALT]
    for place in range(rules[b.COLUMNS]):
        check += b.mixed(b.mixed(~board[place]) + b.label(place, stock) ^ board[place])
    slot = key >> 12 & len(seen) - 1
    while seen[slot, 0]:
        if seen[slot, 0] == key and seen[slot, 1] == check:
            return False
        slot = slot + 1 & len(seen) - 1
    seen[slot, 0], seen[slot, 1] = key, check
    return True


@kernel
def _prove(
    boards: Ints, rules: Ints, piles: Ints, seen: Ints, moves: Ints, positions: int, spare: Ints, stop: Ints
) -> int:
    # `moves` is a stack of the moves still to try, with a 0 under each position's own.
    depth, top, fresh = 0, 0, _first_visit(boards[0], rules, seen)
    while True:
        if fresh:
            board = boards[depth]
            if b.is_won(board, rules):
                return depth
            spare[-1] += 1
            full = spare[-1] > positions or depth + 1 >= len(boards) or top + b.MOST_MOVES >= len(moves)
            if full or stop[0] or b.crowded(piles):
                return _GAVE_UP
            moves[top] = 0
            top += 1 + b.list_moves(board, rules, np.int64(b.DISTINCT), moves[top + 1 :])  # type: ignore[arg-type]
            if b.may_deal(board, b.count_gaps(board, rules), rules):
                moves[top] = b.DEAL
                top += 1
        top -= 1
        if not moves[top]:
            depth, fresh = depth - 1, False
            if depth < 0:
                return _LOST
            continue
        board = boards[depth + 1]
        b.copy_board(boards[depth], board)
        b.play(board, moves[top], rules, piles)
        board[b.TRAIL] = moves[top]
        if b.crowded(piles):
            return _GAVE_UP
        fresh = not is_dead(board, rules, piles, spare) and _first_visit(board, rules, seen)
        depth += fresh
