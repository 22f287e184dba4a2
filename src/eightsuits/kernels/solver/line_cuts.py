"""Taking the wandering out of a line, by dropping or redirecting one move at a time."""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, helper, inline, kernel

_REACH = 80  # a changed line must rejoin the old one within this many moves
_NO_SAVING = -1


class ShorteningBuffers(NamedTuple):
    boards: Ints  # the board before each move of the line; the caller loads the first
    piles: Ints
    trial: Ints  # the board on a changed line
    bridged: Ints  # that board one move on


@inline
def _same(one: Ints, other: Ints) -> bool:
    differs = one[b.DEALT] ^ other[b.DEALT]
    for place in range(13):
        differs |= one[place] ^ other[place]
    return bool(differs == 0)


@helper
def _bridge(board: Ints, goal: Ints, after: Ints, rules: Ints, piles: Ints) -> int:
    """The one move from `board` to `goal`, or NO_MOVE."""
    source, target, changed = 0, 0, 0
    for place in range(rules[b.COLUMNS]):
        changed += board[place] != goal[place]
        if b.height(board[place]) > b.height(goal[place]):
            source = place
        elif b.height(board[place]) < b.height(goal[place]):
            target = place
    cards = b.height(board[source]) - b.height(goal[source])
    move = b.make_move(source, target, cards)
    if changed != 2 or not 0 < cards <= 13 or not b.is_legal(board, move, rules):
        return b.NO_MOVE
    b.copy_board(board, after)
    b.play(after, move, rules, piles)
    return move if _same(after, goal) else b.NO_MOVE


@helper
def _replace(line: Ints, at: int, instead: int, buffers: ShorteningBuffers, rules: Ints) -> int:
    """Make another move, or NO_MOVE, in place of the one at `at`, and play on in the hope of rejoining the
    line a move sooner. Returns the index of the move that can go, or _NO_SAVING with the line untouched."""
    boards, piles, board, bridged = buffers
    b.copy_board(boards[at], board)
    if instead:
        b.play(board, instead, rules, piles)
    for later in range(at + 1, min(len(line), at + _REACH)):
        if instead and _same(board, boards[later + 1]):
            line[at] = instead
            return later
        if not instead:
            if _same(board, boards[later]):
                return at
            if _same(board, boards[later + 1]):
                line[later] = b.NO_MOVE
                return at
            bridge = _bridge(board, boards[later + 1], bridged, rules, piles)
            if bridge:
                line[later] = bridge
                return at
        if not b.is_legal(board, line[later], rules) or b.crowded(piles):
            break
        b.play(board, line[later], rules, piles)
    return _NO_SAVING


@inline
def _find_saving(line: Ints, at: int, buffers: ShorteningBuffers, rules: Ints) -> int:
    """Try dropping the move at `at`, then sending its cards to each other column. Answers as `_replace`."""
    move = line[at]
    if not b.between_columns(move) or b.crowded(buffers.piles):
        return _NO_SAVING
    for target in range(-1, rules[b.COLUMNS]):
        instead = b.make_move(b.move_source(move), target, b.move_cards(move)) if target >= 0 else b.NO_MOVE
        if not instead or (instead != move and b.is_legal(buffers.boards[at], instead, rules)):
            needless = _replace(line, at, instead, buffers, rules)
            if needless != _NO_SAVING:
                return needless
    return _NO_SAVING


@kernel
def shorten(line: Ints, most_nodes: int, buffers: ShorteningBuffers, rules: Ints, stop: Ints) -> int:
    """Shorten `line` in place, and return its new length. A node is one try at one of its moves."""
    boards, piles = buffers.boards, buffers.piles
    length, at, known, saved, nodes = len(line), 0, 0, False, 0
    while nodes < most_nodes and not stop[0] and not b.crowded(piles):
        # Step 1. At the end of the line, start again if this pass saved anything.
        if at >= length:
            if not saved:
                break
            at, saved = 0, False
            continue

        # Step 2. Work out the boards that are within reach.
        while known < min(length, at + _REACH) and not b.crowded(piles):
            b.copy_board(boards[known], boards[known + 1])
            b.play(boards[known + 1], line[known], rules, piles)
            known += 1

        # Step 3. Look for a saving that starts with this move.
        needless, nodes = _find_saving(line[:length], at, buffers, rules), nodes + 1
        if needless == _NO_SAVING:
            at += 1
            continue

        # Step 4. Close up the line.
        line[needless], kept = b.NO_MOVE, at
        for index in range(at, length):
            line[kept] = line[index]
            kept += line[index] != b.NO_MOVE
        length, known, saved = kept, at, True
    return length
