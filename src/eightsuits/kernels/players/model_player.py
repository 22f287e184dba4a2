"""How a model player chooses its next moves. It is given only a view, and never takes a move back."""

from typing import NamedTuple

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, helper, inline
from eightsuits.kernels.players import habits
from eightsuits.kernels.players.habits import Habits

MOST_LINES = 8
DEEPEST = 8
_MOVE_COST = 12  # between equal plans, the shorter
_NOTHING = -(10**9)
# A line is a row of integers.
_GAIN, _APPEAL, _CHANGED, _PARENT, _MOVE, _LINE = range(6)


class PlanBuffers(NamedTuple):
    """A player's buffers. `lines[n]` are the lines of `n` moves, and `boards[n]` is where they lead."""

    moves: Ints
    lines: Ints
    boards: Ints
    plan: Ints


def new_plan_buffers() -> PlanBuffers:
    return PlanBuffers(
        np.zeros(b.MOST_MOVES, np.int64),
        np.zeros((DEEPEST + 1, MOST_LINES + 1, _LINE), np.int64),
        np.zeros((DEEPEST + 1, MOST_LINES, b.BOARD), np.int64),
        np.zeros(b.HOME + DEEPEST, np.int64),
    )


@inline
def _chance(board: Ints, move: int, seed: int) -> int:
    """Random bits that depend on little of the table, so that a small change to a deal changes a game
    only where it matters. That lets two deals be compared on few games."""
    return b.mixed(seed + (move << 8 | b.height(board[b.move_source(move)])) * 0x9E3779B1 + board[b.DEALT])


@inline
def _columns_of(move: int) -> int:
    return 1 << b.move_source(move) | 1 << b.move_target(move)


@inline
def _keep(lines: Ints, kept: int, most: int, gain: int, appeal: int, parent: int, move: int) -> int:
    """Put a line among the `most` that appeal most, and return how many are now kept."""
    at = kept
    while at and lines[at - 1, _APPEAL] < appeal:
        for field in range(_LINE):
            lines[at, field] = lines[at - 1, field]
        at -= 1
    lines[at, _GAIN], lines[at, _APPEAL], lines[at, _PARENT], lines[at, _MOVE] = gain, appeal, parent, move
    return min(kept + 1, most)


@inline
def _write_plan(length: int, parent: int, move: int, ahead: PlanBuffers) -> None:
    for depth in range(length - 1, -1, -1):
        ahead.plan[depth] = move
        parent, move = ahead.lines[depth, parent, _PARENT], ahead.lines[depth, parent, _MOVE]


@helper
def _best_plan(
    view: Ints, last: int, gap: int, seed: int, player: Habits, ahead: PlanBuffers, rules: Ints, piles: Ints
) -> int:
    """The most appealing plan that gains something, when a gap is worth `gap`. Returns its length.

    Each move of a plan follows from an earlier one: it uses a column that the plan has changed. Nobody
    looks past a card that is turned, or moves again the cards that were moved `last`.
    """
    lines, boards, moves = ahead.lines, ahead.boards, ahead.moves
    b.copy_board(view, boards[0, 0])
    lines[0, 0, _GAIN], lines[0, 0, _APPEAL], lines[0, 0, _CHANGED], lines[0, 0, _MOVE] = 0, 0, 0, last
    best, length, size = _NOTHING, 0, 1
    for depth in range(player.depth):
        kept = 0
        for parent in range(size):
            board, line = boards[depth, parent], lines[depth, parent]
            count = b.list_moves(board, rules, b.PROMISING, moves)
            seen = habits.glance(board, rules)
            for index in range(count):
                move = moves[index]
                column, cards = board[b.move_source(move)], b.move_cards(move)
                into_gap = b.between_columns(move) and not board[b.move_target(move)]
                if depth and not into_gap and not line[_CHANGED] & _columns_of(move):
                    continue
                if into_gap and cards < b.run(column):
                    continue
                if b.move_source(move) == b.move_target(line[_MOVE]) and cards == b.move_cards(line[_MOVE]):
                    continue
                chance = _chance(board, move, seed)
                if depth and chance >> 8 & 255 < player.oversight:
                    continue
                step = habits.gain(board, move, gap, player, rules)
                gain = line[_GAIN] + step
                appeal = line[_APPEAL] + step - _MOVE_COST + ((chance & 255) - 128) * player.noise // 256
                appeal += habits.liking(board, move, seen, player, rules, piles) // (depth + 1)
                # Without lookahead, a spare gap is still used to get at a card that is wanted.
                spare_gap = into_gap and not gap and player.depth == 1
                worthwhile = gain > 0 or (spare_gap and habits.joins_up_next(column, cards, seen, piles))
                if worthwhile and appeal > best:
                    best, length = appeal, depth + 1
                    _write_plan(length, parent, move, ahead)
                if depth + 1 < player.depth and not habits.may_turn_a_card(board, move):
                    kept = _keep(lines[depth + 1], kept, player.lines, gain, appeal, parent, move)
        for index in range(kept):
            line, board = lines[depth + 1, index], boards[depth + 1, index]
            line[_CHANGED] = lines[depth, line[_PARENT], _CHANGED] | _columns_of(line[_MOVE])
            b.copy_board(boards[depth, line[_PARENT]], board)
            b.play(board, line[_MOVE], rules, piles)
        size = kept
    return length


@helper
def _fill_a_gap(view: Ints, seed: int, player: Habits, moves: Ints, rules: Ints, piles: Ints) -> int:
    """The move into a gap that the player minds least, or NO_MOVE."""
    best, chosen, seen = _NOTHING, b.NO_MOVE, habits.glance(view, rules)
    for index in range(b.list_moves(view, rules, b.PROMISING, moves)):
        move = moves[index]
        if b.between_columns(move) and not view[b.move_target(move)]:
            appeal = habits.gain(view, move, 0, player, rules) + (_chance(view, move, seed) & 127)
            appeal += habits.liking(view, move, seen, player, rules, piles)
            if appeal > best:
                best, chosen = appeal, move
    return chosen


@helper
def _deal(view: Ints, seed: int, player: Habits, ahead: PlanBuffers, rules: Ints, piles: Ints) -> int:
    """A plan that fills the gaps, as far as the game demands, and deals."""
    board, length = ahead.boards[0, 0], 0
    b.copy_board(view, board)
    while not b.may_deal(board, b.count_gaps(board, rules), rules):
        move = _fill_a_gap(board, seed, player, ahead.moves, rules, piles)
        if move == b.NO_MOVE:
            return length
        ahead.plan[length], length = move, length + 1
        if habits.may_turn_a_card(board, move):
            return length
        b.play(board, move, rules, piles)
    ahead.plan[length] = b.DEAL
    return length + 1


@helper
def choose_plan(
    view: Ints, last: int, idle: int, player: Habits, ahead: PlanBuffers, rules: Ints, piles: Ints
) -> int:
    """Write the player's next moves into `ahead.plan`, and return their number: 0 to give up.

    `last` is the player's last move, and `idle` counts its plans since it last made any headway.
    """
    gaps, stock = b.count_gaps(view, rules), view[b.DEALT] < rules[b.STOCK_SIZE]
    # A player who is getting nowhere tries other moves, and then loses patience.
    seed, patient = player.seed + (idle >> 2 << 40), idle < 24
    for attempt in range(patient * (1 + (gaps > 0))):
        # Gaps are kept while there is anything else to do.
        length = _best_plan(view, last, player.gap * (attempt == 0), seed, player, ahead, rules, piles)
        if length:
            hasty = _chance(view, ahead.plan[0], seed) >> 16 & 1023 < player.haste
            if hasty and stock and not gaps:
                break
            return length
    if stock:
        return _deal(view, seed, player, ahead, rules, piles)
    ahead.plan[0] = _fill_a_gap(view, seed, player, ahead.moves, rules, piles)
    return 1 if patient and ahead.plan[0] != b.NO_MOVE else 0
