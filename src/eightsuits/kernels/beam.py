"""Beam search in stages, one for each deal from the stock. It finds wins and proves nothing.

Within a stage, each layer of the beam is the best of the boards one move on from the layer before. Each board
that may deal is dealt onto, and the best results are kept in a pool, which starts the next stage. A beam tends to
fill with near-copies of its favourite, so boards that share an outline (see `scoring`) give way to others.
"""

from typing import NamedTuple

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels import deadlock, scoring, traits
from eightsuits.kernels.compiling import Ints, Struct, Structs, helper, inline, kernel
from eightsuits.kernels.ranking import rank
from eightsuits.kernels.scoring import Scorer

LONGEST_LINE = 4096
NOT_WON = -1
_WORST = -(10**9)

# A move that has been scored and not yet made. Its `group` is the gaps that it leaves, up to 2.
CHILD = np.dtype(
    [("key", "i8"), ("outline", "i4"), ("score", "i4"), ("parent", "i4"), ("move", "i2"), ("group", "i2")],
    align=True,
)
GROUPS = 3

PROGRESS = np.dtype(
    [
        ("nodes", "i8"),  # boards expanded
        ("steps", "i8"),  # entries used in the trail
        ("cut", "i8"),  # 1 once a board has been dropped for want of room
        ("leader", "i8"),  # the index in the trail of the win or, failing that, of the last stage's best board
        # These start again with each stage.
        ("best", "i8"),  # the best score
        ("stale", "i8"),  # layers since it, or the pool's, was bettered
        ("pooled", "i8"),  # boards in the pool
        ("pool_best", "i8"),
        ("floor", "i8"),  # the score that a board must beat to enter the pool
    ],
    align=True,
)


class Style(NamedTuple):
    """Costs are in points of score."""

    which: int = b.PROMISING  # for `board.list_moves`
    move_cost: int = 12
    waste_cost: int = 0  # for each move made, and each run, which will take at least one move to join
    noise: int = 0  # the most points of luck that an outline gets
    seed: int = 0
    foresight: int = 0  # deals
    gap_share: int = 25  # per cent of a layer that is kept for boards with a gap
    patience: int = 5  # stale layers that end a stage
    last_patience: int = 12
    pool_cost: int = 48
    slack: int = 8
    tired: int = 8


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
    ranked: Ints  # indexes of the children, best first
    buckets: Ints  # for the sort
    room: Ints  # places left in the next layer, by group
    outlines: Ints  # how many boards have each outline: in one layer, or in the pool
    visits: Ints  # the same, over a whole stage
    line: Ints
    progress: Structs


@kernel
def search(
    width: int, most_nodes: int, style: Style, buffers: BeamBuffers, scorer: Scorer, rules: Ints, stop: Ints
) -> int:
    """The length of the winning line, or NOT_WON."""
    beam, next_beam, progress = buffers.beam, buffers.next_beam, buffers.progress[0]
    size, progress["steps"], buffers.trail[0] = 1, 1, b.DEAL
    traits.read_stock(scorer.outlook, rules)
    while size:
        _begin_stage(beam[:size], buffers)
        last = beam[0, b.DEALT] >= rules[b.STOCK_SIZE]
        while size and _worth_going_on(last, style, progress):
            progress["stale"] += 1

            # Step 1. In the last stage, look for a win. In the others, pool the boards that may deal.
            if not last:
                _offer_to_pool(beam[:size], width, style, buffers, scorer, rules)
            for index in range(size * last):
                if b.is_won(beam[index], rules):
                    progress["leader"] = beam[index, b.TRAIL]
                    return b.trace(beam[index, b.TRAIL], buffers.trail, buffers.line)

            # Step 2. Score every move from this layer without making it, if the budget allows.
            if progress["nodes"] + size > most_nodes:
                return _give_up(progress)
            count = _list_children(beam[:size], style, buffers, scorer, rules)
            progress["nodes"] += size

            # Step 3. Give up if told to, or if the trail might not hold another layer and a deal.
            trail_full = progress["steps"] + 2 * len(beam) > len(buffers.trail)
            if stop[0] or trail_full or b.crowded(buffers.piles) or beam[0, b.DEPTH] > LONGEST_LINE // 2:
                return _give_up(progress)

            # Step 4. Make the best moves, until the next layer is full.
            _share_room(width, 0 if last or rules[b.GAP_DEAL] else style.gap_share, buffers.room)
            rank(buffers.children[:count], buffers.ranked, buffers.buckets)
            size = _fill_layer(beam, next_beam, count, style, buffers, rules)
            beam, next_beam = next_beam, beam

        # Step 5. Go on from the best of the pool.
        size = _take_best_of_pool(beam, width, style, buffers)
        for index in range(size):
            _extend_trail(beam[index], b.DEAL, buffers.trail, progress)
    return NOT_WON


@inline
def _give_up(progress: Struct) -> int:
    progress["cut"] = 1
    return NOT_WON


@inline
def _worth_going_on(last: bool, style: Style, progress: Struct) -> bool:
    """A stage that has found no way to deal gets longer."""
    return bool(progress["stale"] <= (style.last_patience if last else style.patience + 24 * (not progress["pooled"])))


@inline
def _clear(counts: Ints) -> None:
    for slot in range(len(counts)):
        counts[slot] = 0


@inline
def _begin_stage(layer: Ints, buffers: BeamBuffers) -> None:
    progress = buffers.progress[0]
    progress["best"] = progress["floor"] = progress["pool_best"] = _WORST
    progress["stale"] = progress["pooled"] = 0
    for index in range(len(layer)):
        _first_visit(layer[index, b.KEY], buffers.seen)
    _clear(buffers.visits)


@inline
def _first_visit(key: int, seen: Ints) -> bool:
    """Old entries are overwritten: a position met again much later only costs a place in the beam."""
    slot = key >> 16 & len(seen) - 2
    if seen[slot] == key or seen[slot + 1] == key:
        return False
    seen[slot + 1], seen[slot] = seen[slot], key
    return True


@inline
def _extras(outline: int, depth: int, runs: int, style: Style) -> int:
    """What is added to the network's score."""
    luck = (outline & 0xFFFFFFF) * (2 * style.seed + 1) >> 16 & 255
    return (luck * style.noise >> 8) - depth * style.move_cost - (depth + runs) * style.waste_cost


@helper
def _offer_to_pool(layer: Ints, width: int, style: Style, buffers: BeamBuffers, scorer: Scorer, rules: Ints) -> None:
    pool, piles, progress = buffers.pool, buffers.piles, buffers.progress[0]
    for index in range(len(layer)):
        if not b.may_deal(layer[index], b.count_gaps(layer[index], rules), rules) or b.crowded(piles):
            continue
        board = pool[progress["pooled"]]
        b.copy_board(layer[index], board)
        b.play(board, b.DEAL, rules, piles)
        if deadlock.is_dead(board, rules, piles, buffers.moves):
            continue
        score, outline = scoring.score_after_deal(board, style.foresight, scorer, rules, piles)
        board[b.SCORE] = score + _extras(outline, board[b.DEPTH], b.count_runs(board, rules), style)
        if board[b.SCORE] > progress["pool_best"]:
            progress["pool_best"], progress["stale"] = board[b.SCORE], 0
        progress["pooled"] += board[b.SCORE] > progress["floor"]
        if progress["pooled"] == len(pool):
            _trim_pool(width, style, buffers)


@helper
def _rank_pool(keep: int, style: Style, buffers: BeamBuffers) -> int:
    """Returns how many of `buffers.ranked` to keep. A board pays for each doubling of its place in its outline."""
    pool, ranked, outlines, progress = buffers.pool, buffers.ranked, buffers.outlines, buffers.progress[0]
    entries = buffers.children[: progress["pooled"]]
    for index in range(len(entries)):
        entries[index]["score"], entries[index]["group"] = pool[index, b.SCORE], 0
    rank(entries, ranked, buffers.buckets)
    _clear(outlines)
    for index in ranked[: len(entries)]:
        slot = pool[index, b.OUTLINE] & len(outlines) - 1
        entries[index]["score"] -= style.pool_cost * _bit_length(outlines[slot])
        outlines[slot] += 1
    rank(entries, ranked, buffers.buckets)
    progress["cut"] |= len(entries) > keep
    return min(len(entries), keep)


@inline
def _bit_length(count: int) -> int:
    bits = 0
    while count >> bits:
        bits += 1
    return bits


@inline
def _trim_pool(keep: int, style: Style, buffers: BeamBuffers) -> None:
    """Keep the best of the pool, and raise its floor to the lowest of them."""
    pool, entries, progress = buffers.pool, buffers.children, buffers.progress[0]
    for index in buffers.ranked[: _rank_pool(keep, style, buffers)]:
        entries[index]["group"], progress["floor"] = 1, entries[index]["score"]
    progress["pooled"] = 0
    for index in range(len(pool)):
        if entries[index]["group"]:
            b.copy_board(pool[index], pool[progress["pooled"]])
            progress["pooled"] += 1


@inline
def _take_best_of_pool(layer: Ints, keep: int, style: Style, buffers: BeamBuffers) -> int:
    size = _rank_pool(keep, style, buffers)
    for index in range(size):
        b.copy_board(buffers.pool[buffers.ranked[index]], layer[index])
    return size


@helper
def _list_children(layer: Ints, style: Style, buffers: BeamBuffers, scorer: Scorer, rules: Ints) -> int:
    """Fill `buffers.children` and return their number. Also notes the best score among them."""
    children, moves, piles, progress = buffers.children, buffers.moves, buffers.piles, buffers.progress[0]
    count, best, dealt = 0, progress["best"], layer[0, b.DEALT]
    outputs = scoring.outputs_for(dealt, scorer, rules)
    for index in range(len(layer)):
        board = layer[index]
        choices = b.list_moves(board, rules, style.which, moves)
        if choices > len(children) - count or b.crowded(piles):
            progress["cut"] = 1
            break
        if not choices:
            continue
        gaps, hand = b.count_gaps(board, rules), scoring.take_up(board, scorer, rules, piles)
        previous, runs = b.step_move(buffers.trail[board[b.TRAIL]]), b.count_runs(board, rules)
        for move in moves[:choices]:
            source, target, child = b.move_source(move), b.move_target(move), children[count]
            # Cards that have just moved could have gone there at once.
            if move == b.make_move(b.move_target(previous), target, b.move_cards(previous)) and b.between_columns(move):
                continue
            left = b.left_by(move, board, rules, piles)
            after, key = scoring.with_column(hand, left, source, dealt, scorer, rules, piles)
            gaps_left, runs_left = gaps + (left == 0), runs + b.runs(left) - b.runs(board[source])
            if b.between_columns(move):
                grown = b.grown_by(move, board, rules, piles)
                after, more = scoring.with_column(after, grown, target, dealt, scorer, rules, piles)
                key, gaps_left = key + more, gaps_left + (grown == 0) - (board[target] == 0)
                runs_left += b.runs(grown) - b.runs(board[target])
            score = scoring.score(after.sums, after.masks, outputs, dealt, scorer, rules)
            headway = score - board[b.DEPTH] * style.slack - (board[b.DEPTH] // 2 + runs_left) * style.waste_cost
            if headway > best:
                best, progress["leader"] = headway, board[b.TRAIL]
            visits = buffers.visits[after.outline & len(buffers.visits) - 1]
            child["score"] = score + _extras(after.outline, board[b.DEPTH], runs_left, style) - visits * style.tired
            child["key"], child["outline"] = board[b.KEY] + key, after.outline
            child["parent"], child["move"], child["group"] = index, move, min(gaps_left, GROUPS - 1)
            count += 1
    if best > progress["best"]:
        progress["best"], progress["stale"] = best, 0
    return count


@inline
def _extend_trail(board: Ints, move: int, trail: Ints, progress: Struct) -> None:
    trail[progress["steps"]] = b.make_step(board[b.TRAIL], move)
    board[b.TRAIL] = progress["steps"]
    progress["steps"] += 1


@inline
def _share_room(places: int, gap_share: int, room: Ints) -> None:
    """Without places kept for boards with no gap, every survivor has one and none may deal."""
    room[1] = room[2] = (places * gap_share + 199) // 200
    room[0] = max(places - 2 * room[1], 1)


@helper
def _fill_layer(parents: Ints, layer: Ints, count: int, style: Style, buffers: BeamBuffers, rules: Ints) -> int:
    """Make the ranked moves while their groups have room, and return the layer's size.

    The first round takes one board of each outline, and the second takes the rest.
    """
    room, outlines, progress = buffers.room, buffers.outlines, buffers.progress[0]
    size, places, grouped = 0, room[0] + room[1] + room[2], room[1] > 0
    _clear(outlines)
    for second_round in range(2):
        for index in buffers.ranked[:count]:
            child = buffers.children[index]
            group, slot = child["group"] * grouped, child["outline"] & len(outlines) - 1
            progress["cut"] |= room[group] == 0
            if not room[group] or (outlines[slot] and not second_round):
                continue
            if not _first_visit(child["key"], buffers.seen):
                continue
            move, board = np.int64(child["move"]), layer[size]
            b.copy_board(parents[child["parent"]], board)
            b.play(board, move, rules, buffers.piles)  # type: ignore[arg-type]
            _extend_trail(board, move, buffers.trail, progress)  # type: ignore[arg-type]
            board[b.DEPTH], board[b.OUTLINE] = board[b.DEPTH] + 1, child["outline"]
            buffers.visits[child["outline"] & len(buffers.visits) - 1] += 1
            room[group], outlines[slot], size = room[group] - 1, 1, size + 1
            if size == places:
                progress["cut"] = 1
                return size
    return size
