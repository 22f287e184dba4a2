"""Taking out of a plan the moves that it can do without.

Unlike `solver.line_cuts`, this takes two tables to be the same if only the order of their columns differs,
which holds for a player who can't see the stock.
"""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, helper, inline, kernel

_MOST_MISSES = 4  # moves that can't be followed, before a changed line is given up
_NO_SAVING = -1


class TrimmingBuffers(NamedTuple):
    boards: Ints  # the board before each move, and after the last; the caller loads the first
    piles: Ints
    trial: Ints  # the board on a changed line
    changed: Ints  # that line


@inline
def short_deal(board: Ints, rules: Ints) -> int:
    """The cards in the last deal, if it is too short to reach every column; or else 0."""
    return int((rules[b.STOCK_SIZE] - board[b.DEALT]) % rules[b.COLUMNS])


@inline
def column_key(board: Ints, place: int, short: int) -> int:
    return b.mixed(board[place] ^ (place < short) * 0x03C6EF372FE94F83)


@helper
def table_key(board: Ints, rules: Ints) -> int:
    """A hash that ignores the order of the columns, but for which of them a short last deal will reach."""
    short, key = short_deal(board, rules), 1
    for place in range(rules[b.COLUMNS]):
        key += column_key(board, place, short)
    return key


@inline
def turning_column(board: Ints, rules: Ints) -> int:
    """The column whose card is due to be turned, or -1."""
    turning = -1
    for place in range(rules[b.COLUMNS]):
        turning = place if b.open_card(board[place]) == b.UNKNOWN else turning
    return turning


@helper
def _follow(move: int, before: Ints, board: Ints, rules: Ints) -> int:
    """`move` was made on `before`. The same on `board` if it is legal there; or else one that takes the same
    card to the same kind of place; or else NO_MOVE."""
    if b.is_legal(board, move, rules):
        return move
    if not b.between_columns(move):
        return b.NO_MOVE
    head = b.open_card(before[b.move_source(move)]) + b.move_cards(move) - 1
    onto = b.open_card(before[b.move_target(move)])
    for source in range(rules[b.COLUMNS]):
        cards = head - b.open_card(board[source]) + 1
        if 0 < cards <= b.run(board[source]):
            for target in range(rules[b.COLUMNS]):
                followed = b.make_move(source, target, cards)
                if b.open_card(board[target]) == onto and b.is_legal(board, followed, rules):
                    return followed
    return b.NO_MOVE


@helper
def _replace(
    line: Ints, first: int, early: int, second: int, late: int, buffers: TrimmingBuffers, rules: Ints
) -> int:
    """Play `early` and `late`, which may be NO_MOVE, for the moves at `first` and `second`. If that reaches
    the same ending, rewrite the line and return its length; or else return _NO_SAVING."""
    boards, piles, board, changed = buffers
    b.copy_board(boards[first], board)
    goal, length, misses = table_key(boards[len(line)], rules), first, 0
    for at in range(first, len(line)):
        if at in (first, second):
            move = early if at == first else late
            if move and not b.is_legal(board, move, rules):
                return _NO_SAVING
        else:
            move = _follow(line[at], boards[at], board, rules)
            misses += not move
        if misses > _MOST_MISSES or b.crowded(piles):
            return _NO_SAVING
        if move:
            if turning_column(board, rules) >= 0:
                break
            b.play(board, move, rules, piles)
            changed[length], length = move, length + 1
    if table_key(board, rules) != goal:
        return _NO_SAVING
    for at in range(first, length):
        line[at] = changed[at]
    return length


@inline
def _find_saving(line: Ints, first: int, buffers: TrimmingBuffers, rules: Ints) -> int:
    """Drop the move at `first`, or merge it with one that takes cards on from where it put them."""
    move = line[first]
    length = _replace(line, first, b.NO_MOVE, first, b.NO_MOVE, buffers, rules)
    for second in range(first + 1, len(line)):
        if length != _NO_SAVING:
            break
        onward = line[second]
        if b.move_source(onward) == b.move_target(move):
            merged = b.make_move(b.move_source(move), b.move_target(onward), b.move_cards(onward))
            for way in range(3):
                if length == _NO_SAVING:
                    early, late = merged * (way == 1), merged * (way == 2)
                    length = _replace(line, first, early, second, late, buffers, rules)
    return length


@kernel
def trim(line: Ints, buffers: TrimmingBuffers, rules: Ints) -> int:
    """Trim a line without a deal in place, and return its new length."""
    boards, piles = buffers.boards, buffers.piles
    length, first, tried, known = len(line), 0, 0, False
    # Go round the line until each of its moves has been tried since the last saving.
    while tried < length:
        for at in range(0 if known else length):
            if b.crowded(piles):
                return length
            b.copy_board(boards[at], boards[at + 1])
            b.play(boards[at + 1], line[at], rules, piles)
        first %= length
        shorter = _find_saving(line[:length], first, buffers, rules)
        known = shorter == _NO_SAVING
        length, first, tried = (length, first + 1, tried + 1) if known else (shorter, first, 0)
    return length
