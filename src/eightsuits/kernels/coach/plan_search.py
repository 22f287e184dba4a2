"""A beam search over the moves that can be made before anything new is shown.

A plan ends by turning a card or by dealing. Endings are sorted into kinds, and the best of each is kept.
Boards that differ only in the order of their columns count as one.
"""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.coach import network
from eightsuits.kernels.coach.network import Evaluator
from eightsuits.kernels.coach.plan_cuts import column_key, short_deal, table_key, turning_column
from eightsuits.kernels.compiler.decorators import Floats, Ints, helper, inline, kernel

NO_PLAN = -1000.0  # the value of a kind of ending that was not found
LONGEST_PLAN = 120
GROUPS = 14  # boards compete only with those that have as many gaps
_DEAD_END = -100.0
_NODES_EACH = 500  # for each place in the beam, once there is a plan

# An ending's outline is the column whose card it turns and the gaps left, or else one of four for a deal.
# Each outline is split into kinds by a hash, so that near rivals are kept too.
_FIRST_DEAL = 13 * 3
OUTLINES = _FIRST_DEAL + 4
SUIT_ONLY = 0  # the one other kind: it finishes a suit, and shows nothing
NO_ENDING = -1
# A deal is nearly always worse than a turn, by less than the networks' error between the two. So it must look
# better by this much, in log-odds.
DEAL_PENALTY = 0.05


class PlanLimits(NamedTuple):
    width: int
    patience: int  # layers without a better ending that end the search
    which: int  # for `board.list_moves`
    move_cost: float = 0.004  # in log-odds
    run_cost: float = 0.0  # for each run on the table, which will take moves to join


class PlanBuffers(NamedTuple):
    """Room for one search. It leaves its result in `endings`, `values` and `trail`."""

    endings: Ints  # the best board of each kind: SUIT_ONLY, and a power of two for each outline
    values: Floats  # and its log-odds
    trail: Ints
    parents: Ints  # the present layer
    groups: Ints  # the next layer, by gaps
    merits: Floats  # the log-odds of each board in `groups`
    sizes: Ints  # boards in each group
    worst: Ints  # the index of each group's worst board
    seen: Ints  # salted keys of recent boards
    salt: Ints  # one number, new for each search, which saves clearing `seen`
    moves: Ints
    board: Ints  # the one being evaluated


@kernel
def plan(
    root: Ints, limits: PlanLimits, buffers: PlanBuffers, evaluator: Evaluator, rules: Ints, piles: Ints
) -> int:
    """Search for the best way to turn a card or to deal. Returns the best kind of ending, or NO_ENDING."""
    board, trail = buffers.board, buffers.trail
    network.refresh_unseen(evaluator, rules)
    _begin(root, buffers, rules)
    cards_at_start, runs_at_start = b.count_cards(root, rules), count_runs(root, rules)
    size, nodes, best, stale = 1, 0, NO_PLAN, 0
    for depth in range(LONGEST_PLAN):
        stale += 1
        for index in range(size):
            # Step 1. List the moves from a board of this layer, unless memory is short.
            parent = buffers.parents[index]
            count = _list_moves(parent, depth, limits.which, buffers.moves, rules, piles)
            for choice in range(count if nodes + count < len(trail) else 0):
                # Step 2. Make one, and skip a board that has been seen.
                move = buffers.moves[choice]
                if not _make_child(parent, move, board, limits.width, buffers, rules, piles):
                    continue
                trail[nodes], board[b.TRAIL] = b.make_step(parent[b.TRAIL], move), nodes
                nodes += 1

                # Step 3. Evaluate it.
                if_turning, if_dealing = network.odds(board, evaluator, rules, piles)
                cost = limits.move_cost * depth
                if limits.run_cost:
                    cost += limits.run_cost * (count_runs(board, rules) - runs_at_start)

                # Step 4. Keep it as an ending, or for the next layer, or both.
                odds = if_turning - cost, if_dealing - cost
                value = _keep(board, odds, cards_at_start, limits.width, buffers, rules)
                if value > best:
                    best, stale = value, 0

        # Step 5. Go a layer deeper, unless that has stopped helping.
        size = _next_layer(buffers)
        if not size or _is_exhausted(stale, nodes, best, limits):
            break
    return best_kind(buffers.values)


@inline
def outline_of(kind: int) -> int:
    return (kind - 1) % OUTLINES


@inline
def is_deal(kind: int) -> bool:
    return kind > SUIT_ONLY and outline_of(kind) >= _FIRST_DEAL


@inline
def deal_penalty(kind: int) -> float:
    return DEAL_PENALTY * is_deal(kind)


@inline
def count_runs(board: Ints, rules: Ints) -> int:
    runs = 0
    for place in range(rules[b.COLUMNS]):
        runs += b.runs(board[place])
    return runs


@inline
def _begin(root: Ints, buffers: PlanBuffers, rules: Ints) -> None:
    """Make the root the first layer."""
    for kind in range(len(buffers.values)):
        buffers.values[kind] = NO_PLAN
    b.copy_board(root, buffers.parents[0])
    buffers.parents[0, b.TRAIL], buffers.parents[0, b.KEY] = 0, table_key(root, rules)
    buffers.salt[0] = b.mixed(buffers.salt[0] + 1)


@inline
def _is_exhausted(stale: int, nodes: int, best: float, limits: PlanLimits) -> bool:
    if best > _DEAD_END / 2:
        return stale > limits.patience or nodes > limits.width * _NODES_EACH
    return stale > limits.patience * 4


@inline
def _key_after(parent: Ints, move: int, board: Ints, short: int) -> int:
    """The `table_key` of `board`, from that of the board before the move."""
    source, target = b.move_source(move), b.move_target(move)
    key = parent[b.KEY] + column_key(board, source, short) - column_key(parent, source, short)
    if b.between_columns(move):
        key += column_key(board, target, short) - column_key(parent, target, short)
    return int(key)


@inline
def _splits_for_nothing(board: Ints, move: int, runs: int, rules: Ints) -> bool:
    """Part of a run is worth an empty column only when nothing else can fill it for a deal."""
    cards = b.move_cards(move)
    if (
        not b.between_columns(move)
        or board[b.move_target(move)]
        or cards == b.run(board[b.move_source(move)])
    ):
        return False
    return bool(cards > 1 or runs > rules[b.COLUMNS] + 1)


@inline
def _list_moves(board: Ints, depth: int, which: int, moves: Ints, rules: Ints, piles: Ints) -> int:
    """Fill `moves` and return their number, which is 0 once the piles are crowded.

    At depth 0 the only move is NO_MOVE, so that the root is evaluated like any other board.
    """
    if b.crowded(piles):
        return 0
    moves[0] = b.NO_MOVE
    count = b.list_moves(board, rules, which, moves) if depth else 1
    if not depth or which != b.PROMISING:
        return count
    runs, kept = count_runs(board, rules), 0
    for index in range(count):
        moves[kept] = moves[index]
        kept += not _splits_for_nothing(board, moves[index], runs, rules)
    return kept


@inline
def _make_child(
    parent: Ints, move: int, board: Ints, width: int, buffers: PlanBuffers, rules: Ints, piles: Ints
) -> bool:
    """Make `board` the result of the move, and say whether the search has yet to see it."""
    b.copy_board(parent, board)
    if move != b.NO_MOVE:
        b.play(board, move, rules, piles)
        board[b.KEY] = _key_after(parent, move, board, short_deal(parent, rules))
    return _first_visit(board[b.KEY], buffers.salt[0], width, buffers.seen)


@inline
def _first_visit(key: int, salt: int, width: int, seen: Ints) -> bool:
    """Old entries are overwritten. A narrow search keeps to the start of the table, which stays in cache."""
    slot = key >> 16 & min(len(seen), 1 << (23 if width > 12 else 13)) - 1 | 1
    if seen[slot] == key ^ salt:
        return False
    seen[slot] = key ^ salt
    return True


@inline
def _keep(
    board: Ints, odds: tuple[float, float], cards_at_start: int, width: int, buffers: PlanBuffers, rules: Ints
) -> float:
    """Returns the board's value as an ending if it is the best of its kind so far, or else NO_PLAN."""
    (if_turning, if_dealing), gaps, turning = odds, b.count_gaps(board, rules), turning_column(board, rules)
    first = 1 + (board[b.KEY] >> 9 & len(buffers.values) // OUTLINES - 1) * OUTLINES
    if turning >= 0:
        kind, value = first + turning * 3 + min(gaps, 2), if_turning
    elif b.may_deal(board, gaps, rules):
        kind, value = first + _FIRST_DEAL + (board[b.KEY] >> 20 & 3), if_dealing
    else:
        kind = SUIT_ONLY
        value = _DEAD_END + if_turning if b.count_cards(board, rules) < cards_at_start else NO_PLAN
    if turning < 0:
        _offer_to_group(board, if_turning, gaps, width, buffers)
    if value <= buffers.values[kind]:
        return NO_PLAN
    buffers.values[kind] = value
    b.copy_board(board, buffers.endings[kind])
    return value


@inline
def _offer_to_group(board: Ints, merit: float, gaps: int, width: int, buffers: PlanBuffers) -> None:
    """Put the board in its group if there is room, or else in place of a worse one."""
    merits, size, worst = buffers.merits[gaps], buffers.sizes[gaps], buffers.worst[gaps]
    # With many gaps there are many moves, and little need to choose well among them.
    room = max(width >> max(gaps - 1, 0), min(width, 3))
    if size >= room and merit <= merits[worst]:
        return
    slot, size = size if size < room else worst, min(size + 1, room)
    b.copy_board(board, buffers.groups[gaps, slot])
    merits[slot], worst = merit, 0
    for index in range(1, size):
        if merits[index] < merits[worst]:
            worst = index
    buffers.sizes[gaps], buffers.worst[gaps] = size, worst


@helper
def _next_layer(buffers: PlanBuffers) -> int:
    """Empty the groups into `buffers.parents`, and return the number of boards."""
    size = 0
    for gaps in range(GROUPS):
        for index in range(buffers.sizes[gaps]):
            b.copy_board(buffers.groups[gaps, index], buffers.parents[size])
            size += 1
        buffers.sizes[gaps] = 0
    return size


@inline
def best_kind(values: Floats) -> int:
    chosen, best = NO_ENDING, NO_PLAN
    for kind in range(len(values)):
        if values[kind] > best and values[kind] - deal_penalty(kind) > best:
            chosen, best = kind, values[kind] - deal_penalty(kind)
    return chosen
