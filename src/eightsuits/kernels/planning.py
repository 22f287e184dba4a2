"""Searching the moves that can be made before anything new is shown."""

from typing import NamedTuple

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels import network
from eightsuits.kernels.compiling import Floats, Ints, helper, inline
from eightsuits.kernels.network import Judge

NO_PLAN = -1000.0
_DEAD_END = -100.0
_MOVE_COST = 0.004
_KINDS = 14  # boards compete only with those that have as many gaps
_BOARDS_EACH = 500  # for each place in the beam, once there is a plan
LONGEST_PLAN = 120

# The best ending of each kind is kept. Kinds go by the column in which a card turns and the gaps left,
# or by dealing, and each is split by a hash so that near rivals are kept too.
DEALS = 13 * 3 * 2
OTHER = DEALS + 8  # finishes a suit and no more
ENDINGS = OTHER + 1


class Desk(NamedTuple):
    """Room for one search. `endings` and `values` hold its result."""

    boards: Ints
    merits: Floats
    sizes: Ints
    seen: Ints
    trail: Ints
    moves: Ints
    endings: Ints
    values: Floats


def new_desk(widest: int) -> Desk:
    return Desk(
        np.empty((2, _KINDS, widest + 1, b.BOARD), np.int64),
        np.empty((_KINDS, widest + 1), np.float32),
        np.zeros((3, _KINDS), np.int64),
        np.zeros(1 << (widest * 256 + 2048).bit_length(), np.int64),
        np.empty(widest * 2000 + 20_000, np.int64),
        np.empty(b.MOST_MOVES, np.int64),
        np.empty((ENDINGS + 1, b.BOARD), np.int64),
        np.empty(ENDINGS, np.float32),
    )


@inline
def is_deal(kind: int) -> bool:
    return DEALS <= kind < OTHER


@inline
def reluctance(kind: int) -> float:
    """A deal is nearly always worse than a turn, by less than the network's error between the two.
    So it must look better by this much, in log-odds."""
    return 0.3 * is_deal(kind)


@helper
def _offer(board: Ints, value: float, kind: int, endings: Ints, values: Floats) -> None:
    if value > values[kind]:
        values[kind] = value
        b.copy_board(board, endings[kind])


@helper
def _admit(board: Ints, merit: float, beam: Ints, merits: Floats, size: int, width: int) -> int:
    """Put the board in the beam, in place of the worst if it is full. Returns where the worst now is."""
    b.copy_board(board, beam[size])
    merits[size], worst = merit, 0
    for index in range(1, width):
        if merits[index] < merits[worst]:
            worst = index
    return worst


@inline
def _splits_for_nothing(board: Ints, move: int, runs: int, rules: Ints) -> bool:
    """Part of a run is worth an empty column only when nothing else can fill it for a deal."""
    target, cards = move >> 4 & 15, move >> 8
    if target == b.TO_FOUNDATION or board[target] or cards == b.run(board[move & 15]):
        return False
    return bool(cards > 1 or runs > rules[b.COLUMNS] + 1)


@helper
def plan(
    root: Ints, width: int, patience: int, which: int, desk: Desk, judge: Judge, rules: Ints, piles: Ints
) -> int:
    """Beam search for the best way to turn a card or to deal. Returns the kind of the best ending, or -1."""
    boards, merits, sizes, seen, trail, moves, endings, values = desk
    board, worst, columns = endings[ENDINGS], sizes[2], rules[b.COLUMNS]
    network.take_stock(judge, rules)
    for kind in range(ENDINGS):
        values[kind] = NO_PLAN
    # Slot 0 counts the searches: salting the keys with it saves clearing the table.
    seen[0] += 1
    salt, mask = b.mixed(seen[0]), min(len(seen), 1 << 13 + (width > 12) * 10) - 1
    at_start, steps, best, stale = b.count_cards(root, rules), 0, NO_PLAN, 0
    for kind in range(_KINDS):
        sizes[0, kind] = kind == 0
    b.copy_board(root, boards[0, 0, 0])
    boards[0, 0, 0, b.TRAIL] = 0
    # Depth 0 judges the root itself, as the result of a move that changes nothing.
    for depth in range(LONGEST_PLAN):
        now, alive, stale = depth & 1, 0, stale + 1
        for kind in range(_KINDS):
            sizes[1 - now, kind], worst[kind] = 0, 0
        for group in range(_KINDS):
            for index in range(sizes[now, group]):
                parent, runs = boards[now, group, index], 0
                for place in range(columns):
                    runs += b.runs(parent[place])
                count = b.list_moves(parent, rules, which, moves) if depth else 1
                if steps + count >= len(trail) or b.crowded(piles):
                    count = 0
                for choice in range(count):
                    move = moves[choice] if depth else 0
                    if depth and which == b.PROMISING and _splits_for_nothing(parent, move, runs, rules):
                        continue
                    b.copy_board(parent, board)
                    if depth:
                        b.play(board, move, rules, piles)
                    key, gaps, turning = board[b.KEY] ^ salt, 0, -1
                    slot = board[b.KEY] >> 16 & mask | 1
                    if seen[slot] == key:
                        continue
                    seen[slot] = key
                    trail[steps], board[b.TRAIL] = parent[b.TRAIL] << 12 | move, steps
                    steps += 1
                    for place in range(columns):
                        gaps += board[place] == 0
                        turning = place if b.open_card(board[place]) == b.UNKNOWN else turning
                    merit, dealing = network.odds(board, judge, rules, piles)
                    merit, dealing = merit - _MOVE_COST * depth, dealing - _MOVE_COST * depth
                    if turning >= 0:
                        kind, value = (turning * 3 + min(gaps, 2)) * 2 + (board[b.KEY] >> 9 & 1), merit
                    elif b.may_deal(board, gaps, rules):
                        kind, value = DEALS + (board[b.KEY] >> 9 & 7), dealing
                    else:
                        kind, value = (
                            OTHER,
                            _DEAD_END + merit if b.count_cards(board, rules) < at_start else NO_PLAN,
                        )
                    if value > values[kind]:
                        _offer(board, value, kind, endings, values)
                        if value > best:
                            best, stale = value, 0
                    # With many gaps there are many moves, and little need to choose well among them.
                    size, room = sizes[1 - now, gaps], max(width >> max(gaps - 1, 0), min(width, 3))
                    if turning < 0 and (size < room or merit > merits[gaps, worst[gaps]]):
                        beam, filled = boards[1 - now, gaps], min(size + 1, room)
                        slot = size if size < room else worst[gaps]
                        worst[gaps] = _admit(board, merit, beam, merits[gaps], slot, filled)
                        sizes[1 - now, gaps], alive = filled, 1
        found = best > _DEAD_END / 2
        if not alive or stale > patience * (1 if found else 4) or (found and steps > width * _BOARDS_EACH):
            break
    chosen, best = -1, NO_PLAN
    for kind in range(ENDINGS):
        if values[kind] - reluctance(kind) > best:
            chosen, best = kind, values[kind] - reluctance(kind)
    return chosen


@inline
def count_unseen(unseen: Ints) -> int:
    total = 0
    for card in range(64):
        total += unseen[card]
    return total


@helper
def draw(unseen: Ints, dice: Ints) -> int:
    """Take an unseen card at random."""
    dice[0] += 1
    pick, card = (b.mixed(dice[0]) >> 8) % count_unseen(unseen), 0
    while pick >= unseen[card]:
        pick, card = pick - unseen[card], card + 1
    unseen[card] -= 1
    return card


@helper
def imagine(board: Ints, dealing: bool, unseen: Ints, dice: Ints, rules: Ints, piles: Ints) -> None:
    """Deal if asked to, and turn the cards that are due, drawing each at random from the unseen."""
    if dealing:
        for index in range(board[b.DEALT], min(board[b.DEALT] + rules[b.COLUMNS], rules[b.STOCK_SIZE])):
            rules[b.STOCK + index] = draw(unseen, dice)
        b.play(board, np.int64(b.DEAL), rules, piles)  # type: ignore[arg-type]
    for place in range(rules[b.COLUMNS]):
        if b.open_card(board[place]) == b.UNKNOWN:
            board[place] += draw(unseen, dice) - b.UNKNOWN
    board[b.KEY] = b.board_key(board, rules)
