"""Exhaustive depth-first search: the only source of the verdict `unwinnable`.

It makes four cuts, none of which can lose a win:

- A position is examined once. Positions are told apart by two independent 58-bit hashes of their exact
  columns, so among the most that fit in memory the chance of any collision is below 10^-20.
- The order of the columns that the stock will not reach does not matter (`board.label`, `board.DISTINCT`).
- Where `tails` shows it to be safe, positions whose runs only exchange their ends count as one.
- A position that `deadlock.is_dead` condemns is not explored.
"""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, helper, inline, kernel
from eightsuits.kernels.simd import vectors as v
from eightsuits.kernels.solver import tails
from eightsuits.kernels.solver.deadlock import is_dead

LOST, GAVE_UP = -1, -2


class ProofBuffers(NamedTuple):
    """The search starts from `path[0]`. Each later board of the path has the move that made it in TRAIL."""

    path: Ints
    piles: Ints
    seen: Ints  # both hashes of every position reached
    untried: Ints  # a stack of moves, with NO_MOVE under each position's own
    hashes: Ints  # both of them, after each move of the position in hand
    dug: Ints  # a board to work on


@inline
def _column_hashes(column: int, place: int, stock: int, loose: int, piles: Ints) -> tuple[int, int]:
    column, tail = tails.parted(column, loose, piles)
    key, check = (
        b.column_key(column, place, stock),
        b.mixed(b.mixed(~column) + b.label(place, stock) ^ column),
    )
    if tail:  # no column is so small a number
        return key + b.mixed(tail), check + b.mixed(b.mixed(~tail) ^ tail)
    return key, check


@helper
def _hashes(board: Ints, rules: Ints, piles: Ints) -> tuple[int, int]:
    stock, loose = rules[b.STOCK_SIZE] - board[b.DEALT], tails.loose_suits(board, rules)
    key, check = board[b.DEALT] + 1, 0
    for place in range(rules[b.COLUMNS]):
        its_key, its_check = _column_hashes(board[place], place, stock, loose, piles)
        key, check = key + its_key, check + its_check
    return key, check


@inline
def _slot(key: int, seen: Ints) -> int:
    return key >> 12 & len(seen) - 1


@inline
def _first_visit(hashes: tuple[int, int], seen: Ints) -> bool:
    key, check = hashes
    slot = _slot(key, seen)
    while seen[slot, 0]:
        if seen[slot, 0] == key and seen[slot, 1] == check:
            return False
        slot = slot + 1 & len(seen) - 1
    seen[slot, 0], seen[slot, 1] = key, check
    return True


@inline
def _changed(
    hashes: tuple[int, int], board: Ints, trial: Ints, place: int, stock: int, loose: int, piles: Ints
) -> tuple[int, int]:
    """The hashes, with the column of `trial` at this place instead of the board's."""
    old = _column_hashes(board[place], place, stock, loose, piles)
    new = _column_hashes(trial[place], place, stock, loose, piles)
    return hashes[0] + new[0] - old[0], hashes[1] + new[1] - old[1]


@helper
def _list_new_moves(board: Ints, moves: Ints, buffers: ProofBuffers, rules: Ints) -> int:
    """Write the moves, other than dealing, that reach new positions into `moves`, and return their number."""
    _, piles, seen, _, hashes, trial = buffers
    stock, loose = rules[b.STOCK_SIZE] - board[b.DEALT], tails.loose_suits(board, rules)
    before, count, new = _hashes(board, rules, piles), b.list_moves(board, rules, b.DISTINCT, moves), 0
    b.copy_board(board, trial)
    # Much of a proof's time goes on waiting for `seen`, so all the slots are sent for before any is read.
    for index in range(count):
        move = moves[index]
        source = target = b.move_source(move)
        trial[source] = b.left_by(move, board, rules, piles)
        after = _changed(before, board, trial, source, stock, loose, piles)
        if b.between_columns(move):
            target = b.move_target(move)
            trial[target] = b.grown_by(move, board, rules, piles)
            after = _changed(after, board, trial, target, stock, loose, piles)
        if tails.loose_suits(trial, rules) != loose:
            after = _hashes(trial, rules, piles)
        trial[source], trial[target] = board[source], board[target]
        hashes[index, 0], hashes[index, 1] = after
        v.prefetch(seen[_slot(after[0], seen)])
    for index in range(count):
        moves[new] = moves[index]
        new += _first_visit((hashes[index, 0], hashes[index, 1]), seen)
    return new


@kernel
def prove(most_nodes: int, buffers: ProofBuffers, rules: Ints, stop: Ints) -> tuple[int, int]:
    """The length of a win, LOST or GAVE_UP; and the positions reached, up to one more than `most_nodes`."""
    path, piles, seen, untried, _, dug = buffers
    nodes, depth, top = 1, 0, 0
    fresh = _first_visit(_hashes(path[0], rules, piles), seen)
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
            fresh = _first_visit(_hashes(board, rules, piles), seen)
            nodes += fresh
        depth += fresh
