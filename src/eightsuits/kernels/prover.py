"""Exhaustive depth-first search: the only source of the verdict `unwinnable`.

It makes three cuts, none of which can lose a win:

- A position is examined once. Positions are told apart by two independent 58-bit hashes of their exact
  columns, so among the most that fit in memory the chance of any collision is below 10^-20.
- The order of the columns that the stock will not reach does not matter (`board.label`, `board.DISTINCT`).
- A position that `deadlock.is_dead` condemns is not explored.
"""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels import vectors as v
from eightsuits.kernels.compiling import Ints, helper, inline, kernel
from eightsuits.kernels.deadlock import is_dead

LOST, GAVE_UP = -1, -2


class ProofBuffers(NamedTuple):
    """The search starts from `path[0]`. Each later board of the path has the move that made it in TRAIL."""

    path: Ints
    piles: Ints
    seen: Ints  # both hashes of every position reached
    untried: Ints  # a stack of moves, with NO_MOVE under each position's own
    hashes: Ints  # both of them, after each move of the position in hand
    dug: Ints  # for `is_dead`


@inline
def _column_check(column: int, place: int, stock: int) -> int:
    return b.mixed(b.mixed(~column) + b.label(place, stock) ^ column)


@inline
def _board_check(board: Ints, rules: Ints) -> int:
    """The second hash. The first is the board's key."""
    check = 0
    for place in range(rules[b.COLUMNS]):
        check += _column_check(board[place], place, rules[b.STOCK_SIZE] - board[b.DEALT])
    return check


@inline
def _slot(key: int, seen: Ints) -> int:
    return key >> 12 & len(seen) - 1


@inline
def _first_visit(key: int, check: int, seen: Ints) -> bool:
    slot = _slot(key, seen)
    while seen[slot, 0]:
        if seen[slot, 0] == key and seen[slot, 1] == check:
            return False
        slot = slot + 1 & len(seen) - 1
    seen[slot, 0], seen[slot, 1] = key, check
    return True


@inline
def _changes(board: Ints, place: int, column: int, rules: Ints) -> tuple[int, int]:
    """What putting `column` at `place` adds to each hash."""
    stock = rules[b.STOCK_SIZE] - board[b.DEALT]
    return (
        b.column_key(column, place, stock) - b.column_key(board[place], place, stock),
        _column_check(column, place, stock) - _column_check(board[place], place, stock),
    )


@helper
def _list_new_moves(board: Ints, moves: Ints, buffers: ProofBuffers, rules: Ints) -> int:
    """Write the moves, other than dealing, that reach new positions into `moves`, and return their number."""
    piles, seen, hashes = buffers.piles, buffers.seen, buffers.hashes
    count, check, new = b.list_moves(board, rules, b.DISTINCT, moves), _board_check(board, rules), 0
    # Most of a proof's time goes on waiting for `seen`, so all the slots are sent for before any is read.
    for index in range(count):
        move = moves[index]
        lifting = _changes(board, b.move_source(move), b.left_by(move, board, rules, piles), rules)
        if b.between_columns(move):
            laying = _changes(board, b.move_target(move), b.grown_by(move, board, rules, piles), rules)
        else:
            laying = 0, 0
        hashes[index, 0] = board[b.KEY] + lifting[0] + laying[0]
        hashes[index, 1] = check + lifting[1] + laying[1]
        v.prefetch(seen[_slot(hashes[index, 0], seen)])
    for index in range(count):
        moves[new] = moves[index]
        new += _first_visit(hashes[index, 0], hashes[index, 1], seen)
    return new


@kernel
def prove(most_nodes: int, buffers: ProofBuffers, rules: Ints, stop: Ints) -> tuple[int, int]:
    """The length of a win, LOST or GAVE_UP; and the positions reached, up to one more than `most_nodes`."""
    path, piles, seen, untried, _, dug = buffers
    nodes, depth, top = 1, 0, 0
    fresh = _first_visit(path[0, b.KEY], _board_check(path[0], rules), seen)
    while True:
        # Step 1. At a new position, stack the moves that lead to others.
        if fresh:
            board = path[depth]
            if b.is_won(board, rules):
                return depth, min(nodes, most_nodes + 1)
            full = depth + 1 >= len(path) or top + b.MOST_MOVES >= len(untried) or b.crowded(piles)
            if full or stop[0]:
                return GAVE_UP, min(nodes, most_nodes + 1)
            untried[top] = b.NO_MOVE
            new = _list_new_moves(board, untried[top + 1 :], buffers, rules)
            top, nodes = top + 1 + new, nodes + new
            if b.may_deal(board, b.count_gaps(board, rules), rules):
                untried[top] = b.DEAL
                top += 1
            if nodes > most_nodes:
                return GAVE_UP, most_nodes + 1

        # Step 2. Take the next move, or go back if this position has none left.
        top -= 1
        if untried[top] == b.NO_MOVE:
            depth, fresh = depth - 1, False
            if depth < 0:
                return LOST, nodes
            continue

        # Step 3. Make it, and go on from there unless the result is dead or, after a deal, already seen.
        board = path[depth + 1]
        b.copy_board(path[depth], board)
        b.play(board, untried[top], rules, piles)
        board[b.TRAIL] = untried[top]
        if b.crowded(piles):
            return GAVE_UP, nodes
        fresh = not is_dead(board, rules, piles, dug)
        if fresh and untried[top] == b.DEAL:
            fresh = _first_visit(board[b.KEY], _board_check(board, rules), seen)
            nodes += fresh
        depth += fresh
