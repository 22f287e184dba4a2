"""Beam search in stages, one for each deal from the stock. It finds wins and proves nothing.

Within a stage, each layer of the beam is the best of the boards one move on from the layer before. Boards
that may deal are collected in a pool, and the best of the pool, once dealt, start the next stage.
"""

from typing import NamedTuple

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels import scoring
from eightsuits.kernels.compiling import Floats, Ints, Struct, Structs, helper, inline, kernel

LONGEST_LINE = 4096
SCORE_RANGE = 2048  # a child further than this behind the best is dropped
NOT_WON = -1
_GAVE_UP = -1
_FINISHING = 300  # a move that finishes a suit jumps the queue, and is scored once it is made
_WORST = -(10**9)

# A move that has been scored and not yet made. Its `group` is the gaps that it leaves, up to 2.
CHILD = np.dtype([("score", "i8"), ("parent", "i4"), ("move", "i2"), ("group", "i2")], align=True)
GROUPS = 3

PROGRESS = np.dtype(
    [
        ("nodes", "i8"),  # boards expanded
        ("steps", "i8"),  # entries used in the trail
        ("cut", "i8"),  # 1 once a board has been dropped for want of room
        ("reached", "i8"),  # the best score with the stock gone
        # These start again with each stage.
        ("best", "i8"),  # the best score
        ("stale", "i8"),  # layers since it was found
        ("pooled", "i8"),  # boards in the pool
        ("floor", "i8"),  # the score that a board must beat to enter the pool
    ],
    align=True,
)


class BeamOptions(NamedTuple):
    width: int
    which: int  # for `board.list_moves`
    noise: int  # the most points of chance added to a board that enters the pool
    most_nodes: int


class BeamBuffers(NamedTuple):
    """The search starts from `beam[0]`, and leaves a win in `line`."""

    beam: Ints
    next_beam: Ints
    pool: Ints
    piles: Ints
    seen: Ints  # keys of recent boards
    trail: Ints
    moves: Ints
    children: Structs
    ranked: Structs  # the children, best first
    buckets: Ints  # for the sort
    room: Ints  # places left in the next layer, by group
    table: Ints  # this stage's weights, from `scoring.prepare`
    line: Ints
    progress: Structs


class _Stage(NamedTuple):
    last: bool
    patience: int  # stale layers that end it
    gap_places: int  # places kept for boards with one gap, and as many for those with more; 0 for no groups


@kernel
def search(options: BeamOptions, buffers: BeamBuffers, weights: Floats, rules: Ints, stop: Ints) -> int:
    """The length of the winning line, or NOT_WON."""
    beam, next_beam, progress = buffers.beam, buffers.next_beam, buffers.progress[0]
    size, progress["steps"], progress["reached"] = 1, 1, _WORST
    while size:
        # Step 1. Score the stage's first layer with the stage's own weights.
        stage = _begin_stage(beam[:size], options.width, buffers, weights, rules)
        while size and _worth_going_on(stage, progress):
            progress["stale"] += 1

            # Step 2. In the last stage, look for a win. In the others, pool the boards that may deal.
            for index in range(size):
                if not stage.last:
                    _offer_to_pool(beam[index], stage, options, buffers, rules)
                elif b.is_won(beam[index], rules):
                    return b.trace(beam[index, b.TRAIL], buffers.trail, buffers.line)

            # Step 3. Score every move from this layer without making it, if the budget allows.
            if progress["nodes"] + size > options.most_nodes:
                return _give_up(progress)
            count = _list_children(beam[:size], stage, options.which, buffers, rules)
            progress["nodes"] += size
            if stage.last:
                progress["reached"] = progress["best"]

            # Step 4. Give up if told to, or if the trail might not hold another layer and a deal.
            trail_full = progress["steps"] + 3 * options.width + 3 > len(buffers.trail)
            if stop[0] or trail_full or beam[0, b.DEPTH] > LONGEST_LINE // 2:
                return _give_up(progress)

            # Step 5. Make the best moves, until the next layer is full.
            count = _rank(buffers.children[:count], buffers.ranked, buffers.buckets)
            size = _fill_layer(beam, next_beam, count, stage, options.width, buffers, rules)
            if size == _GAVE_UP:
                return _give_up(progress)
            beam, next_beam = next_beam, beam

        # Step 6. Deal onto the best of the pool.
        size = _deal_from_pool(beam, options.width, buffers, rules)
    return NOT_WON


@inline
def _give_up(progress: Struct) -> int:
    progress["cut"] = 1
    return NOT_WON


@inline
def _worth_going_on(stage: _Stage, progress: Struct) -> bool:
    """A stage that has found no way to deal gets longer."""
    return bool(progress["stale"] <= stage.patience + 24 * (not progress["pooled"] and not stage.last))


@helper
def _begin_stage(layer: Ints, width: int, buffers: BeamBuffers, weights: Floats, rules: Ints) -> _Stage:
    table, progress = buffers.table, buffers.progress[0]
    progress["best"] = progress["floor"] = _WORST
    progress["stale"] = progress["pooled"] = 0
    scoring.prepare(table, weights, layer[0, b.DEALT], rules)
    for index in range(len(layer)):
        layer[index, b.SCORE] = scoring.score(layer[index], table, rules, buffers.piles)
        _first_visit(layer[index, b.KEY], buffers.seen)
    last = layer[0, b.DEALT] >= rules[b.STOCK_SIZE]
    patience = max(scoring.plain(table, scoring.PATIENCE), 2) + (width > 200) * 3 + (width > 2000) * 6
    # Without places kept for boards with no gap, every survivor has one and none may deal.
    percent = min(max(scoring.plain(table, scoring.GAP_SHARE), 10), 90)
    return _Stage(last, patience, 0 if last or rules[b.GAP_DEAL] else (width * percent + 199) // 200)


@inline
def _first_visit(key: int, seen: Ints) -> bool:
    """Old entries are overwritten: a position met again much later only costs a place in the beam."""
    slot = key >> 16 & len(seen) - 2
    if seen[slot] == key or seen[slot + 1] == key:
        return False
    seen[slot + 1], seen[slot] = seen[slot], key
    return True


@inline
def _offer_to_pool(
    board: Ints, stage: _Stage, options: BeamOptions, buffers: BeamBuffers, rules: Ints
) -> None:
    pool, progress, gaps = buffers.pool, buffers.progress[0], b.count_gaps(board, rules)
    if not b.may_deal(board, gaps, rules):
        return
    score = board[b.SCORE] + scoring.deal_gain(board, gaps, buffers.table, rules)
    score += (b.mixed(board[b.KEY] + options.width) >> 20 & 255) ** 2 * options.noise >> 16
    if score > progress["floor"]:
        b.copy_board(board, pool[progress["pooled"]])
        pool[progress["pooled"], b.SCORE] = score
        progress["pooled"] += 1
        progress["stale"] = min(progress["stale"], stage.patience // 2)
        if progress["pooled"] == len(pool):
            _trim_pool(pool, 2 * options.width, progress)


@helper
def _trim_pool(pool: Ints, keep: int, progress: Struct) -> None:
    """Keep the best of the pool, in their order, and raise its floor to the lowest of them."""
    size, low, high = progress["pooled"], pool[0, b.SCORE], pool[0, b.SCORE]
    for index in range(size):
        low, high = min(low, pool[index, b.SCORE]), max(high, pool[index, b.SCORE])
    ties = keep
    while low < high:
        middle, better = low + high >> 1, 0
        for index in range(size):
            better += pool[index, b.SCORE] > middle
        if better < keep:
            high, ties = middle, keep - better
        else:
            low = middle + 1
    kept = 0
    for index in range(size):
        tied = pool[index, b.SCORE] == low
        if pool[index, b.SCORE] > low or (tied and ties > 0):
            ties -= tied
            b.copy_board(pool[index], pool[kept])
            kept += 1
    progress["pooled"], progress["floor"], progress["cut"] = keep, low, 1


@inline
def _finishes_a_suit(board: Ints, move: int, rules: Ints) -> bool:
    if b.move_target(move) == b.TO_FOUNDATION:
        return bool(rules[b.COLLECT] != b.SINGLE)
    source, target, cards = board[b.move_source(move)], board[b.move_target(move)], b.move_cards(move)
    return b.run(target) + cards == 13 and b.open_card(target) == b.open_card(source) + cards


@helper
def _list_children(layer: Ints, stage: _Stage, which: int, buffers: BeamBuffers, rules: Ints) -> int:
    """Fill `buffers.children` and return their number. Also notes the best score in the layer."""
    children, moves, progress = buffers.children, buffers.moves, buffers.progress[0]
    count, best, last_group = 0, progress["best"], GROUPS - 1 if stage.gap_places else 0
    for index in range(len(layer)):
        board = layer[index]
        gaps, best = b.count_gaps(board, rules), max(best, board[b.SCORE])
        for choice in range(min(b.list_moves(board, rules, which, moves), len(children) - count)):
            move, child = moves[choice], children[count]
            gain, gaps_left = scoring.move_gain(board, move, gaps, buffers.table)
            child["score"] = (
                best + _FINISHING if _finishes_a_suit(board, move, rules) else board[b.SCORE] + gain
            )
            child["parent"], child["move"], child["group"] = index, move, min(gaps_left, last_group)
            count += 1
    if best > progress["best"]:
        progress["best"], progress["stale"] = best, 0
    return count


@helper
def _rank(children: Structs, ranked: Structs, buckets: Ints) -> int:
    """A counting sort into `ranked`, best first. Returns how many are within SCORE_RANGE of the best."""
    if not len(children):
        return 0
    low = high = children[0]["score"]
    for index in range(len(children)):
        low, high = min(low, children[index]["score"]), max(high, children[index]["score"])
    span = min(high - low + 1, SCORE_RANGE)
    for behind in range(span + 1):
        buckets[behind] = 0
    for index in range(len(children)):
        buckets[min(high - children[index]["score"], span)] += 1
    total = 0
    for behind in range(span):
        buckets[behind], total = total, total + buckets[behind]
    for index in range(len(children)):
        behind = high - children[index]["score"]
        if behind < span:
            ranked[buckets[behind]] = children[index]
            buckets[behind] += 1
    return total


@inline
def _extend_trail(board: Ints, move: int, trail: Ints, progress: Struct) -> None:
    trail[progress["steps"]] = b.make_step(board[b.TRAIL], move)
    board[b.TRAIL] = progress["steps"]
    progress["steps"] += 1


@helper
def _fill_layer(
    parents: Ints, layer: Ints, count: int, stage: _Stage, width: int, buffers: BeamBuffers, rules: Ints
) -> int:
    """Make the first `count` ranked moves while their groups have room. Returns the size, or _GAVE_UP."""
    room, piles, progress = buffers.room, buffers.piles, buffers.progress[0]
    room[0], room[1], room[2] = max(width - 2 * stage.gap_places, 1), stage.gap_places, stage.gap_places
    size, places = 0, room[0] + room[1] + room[2]
    for index in range(count):
        child = buffers.ranked[index]
        if not room[child["group"]]:
            continue
        parent, move, board = parents[child["parent"]], np.int64(child["move"]), layer[size]
        b.copy_board(parent, board)
        b.play(board, move, rules, piles)  # type: ignore[arg-type]
        if b.crowded(piles):
            return _GAVE_UP
        if not _first_visit(board[b.KEY], buffers.seen):
            continue
        _extend_trail(board, move, buffers.trail, progress)  # type: ignore[arg-type]
        board[b.DEPTH] += 1
        board[b.SCORE] = child["score"]
        if _finishes_a_suit(parent, move, rules):  # type: ignore[arg-type]
            board[b.SCORE] = scoring.score(board, buffers.table, rules, piles)
        room[child["group"]] -= 1
        progress["cut"] |= room[child["group"]] == 0
        size += 1
        if size == places:
            break
    return size


@helper
def _deal_from_pool(layer: Ints, width: int, buffers: BeamBuffers, rules: Ints) -> int:
    """Make the next stage's first layer, and return its size."""
    progress, size = buffers.progress[0], 0
    if progress["pooled"] > 2 * width:
        _trim_pool(buffers.pool, 2 * width, progress)
    while size < progress["pooled"] and not b.crowded(buffers.piles):
        b.copy_board(buffers.pool[size], layer[size])
        b.play(layer[size], b.DEAL, rules, buffers.piles)
        _extend_trail(layer[size], b.DEAL, buffers.trail, progress)
        size += 1
    return size
