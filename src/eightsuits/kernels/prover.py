"""Exhaustive depth-first search: the only source of the verdict `unwinnable`.

It makes three cuts, none of which can lose a win:

- A position is examined once. Positions are told apart by two independent 58-bit hashes of their exact
  columns, so among the most that fit in memory the chance of any collision is below 10^-20.
- The order of the columns that the stock will not reach does not matter (`board.label`, `board.DISTINCT`).
- A position that `deadlock.is_dead` condemns is not explored.
"""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.compiling import Ints, helper, kernel
from eightsuits.kernels.deadlock import is_dead

LOST, GAVE_UP = -1, -2


class ProofBuffers(NamedTuple):
    """The search starts from `path[0]`. Each later board of the path has the move that made it in TRAIL."""

    path: Ints
    piles: Ints
    seen: Ints  # both hashes of every position examined
    untried: Ints  # a stack of moves, with NO_MOVE under each position's own
    dug: Ints  # for `is_dead`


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
def prove(most_nodes: int, buffers: ProofBuffers, rules: Ints, stop: Ints) -> tuple[int, int]:
    """The length of a win, LOST or GAVE_UP; and the positions reached."""
    path, piles, seen, untried, dug = buffers
    nodes, depth, top, fresh = 0, 0, 0, _first_visit(path[0], rules, seen)
    while True:
        # Step 1. At a new position, stack its moves.
        if fresh:
            board = path[depth]
            if b.is_won(board, rules):
                return depth, nodes
            nodes += 1
            full = depth + 1 >= len(path) or top + b.MOST_MOVES >= len(untried) or b.crowded(piles)
            if nodes > most_nodes or full or stop[0]:
                return GAVE_UP, nodes
            untried[top] = b.NO_MOVE
            top += 1 + b.list_moves(board, rules, b.DISTINCT, untried[top + 1 :])
            if b.may_deal(board, b.count_gaps(board, rules), rules):
                untried[top] = b.DEAL
                top += 1

        # Step 2. Take the next move, or go back if this position has none left.
        top -= 1
        if untried[top] == b.NO_MOVE:
            depth, fresh = depth - 1, False
            if depth < 0:
                return LOST, nodes
            continue

        # Step 3. Make it, and go on from there unless the result is dead or already seen.
        board = path[depth + 1]
        b.copy_board(path[depth], board)
        b.play(board, untried[top], rules, piles)
        board[b.TRAIL] = untried[top]
        if b.crowded(piles):
            return GAVE_UP, nodes
        fresh = not is_dead(board, rules, piles, dug) and _first_visit(board, rules, seen)
        depth += fresh
