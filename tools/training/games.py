"""Many games against chance, as compiled steps that each work on one game.

A step of the plan search makes some boards, which are evaluated for all games at once, and then kept.
"""

from typing import Any, NamedTuple

import numpy as np

from eightsuits.kernels import board as b
from eightsuits.kernels import features, planning, sampling
from eightsuits.kernels.board import BOARD, MOST_MOVES
from eightsuits.kernels.planning import PlanBuffers, PlanLimits
from training.devices import compiled, thread

Array = Any  # a tensor in Python, and an array in compiled code

CHILDREN = 64  # the most boards that a step makes
SAMPLES = 16  # of what may be shown at the end of a plan
CARDS = 200
# `unseen` is followed by its features.
UNSEEN_FEATURES = 21
UNSEEN_ROW = features.UNSEEN + UNSEEN_FEATURES

PLANNING, PLANNED, ALL_IN_VIEW, SOLVING = range(4)
# The fields of a game's `status`.
STATUS = 12
(
    STATE,
    DEALT,  # with `cards`, the last plan's ending
    DEALING,
    UNFINISHED,  # runs on the table and cards in the stock, at the start of the plan
    MADE,  # boards in `children`
    _CARDS_AT_START,
    _DEPTH,
    _PARENTS,
    _PARENT,
    _CHOICE,
    _STALE,
    _NODES,
) = range(STATUS)


class Games(NamedTuple):
    """Each has a row for each game."""

    status: Array
    rules: Array
    piles: Array
    rng: Array
    cards: Array  # the last plan's ending, as `board.load` takes it
    unseen_before: Array  # and the counts then
    samples: Array
    samples_unseen: Array
    unseen: Array
    plans: PlanBuffers
    best: Array  # the value of the best ending so far
    children: Array


@compiled
def _plans_of(games: Games, game: int) -> PlanBuffers:
    p = games.plans
    return PlanBuffers(
        p.endings[game], p.values[game], p.trail[game], p.parents[game], p.groups[game], p.merits[game],
        p.sizes[game], p.worst[game], p.seen[game], p.salt[game], p.moves[game], p.board[game],
    )  # fmt: skip


@compiled
def _unload(board: Array, games: Games, game: int) -> None:
    """The reverse of `board.load`."""
    cards, at = games.cards[game], 1
    cards[0], games.status[game, DEALT] = board[b.HOME], board[b.DEALT]
    for place in range(games.rules[game, b.COLUMNS]):
        column = board[place]
        cards[at], cards[at + 1] = b.down(column), b.height(column)
        while column:
            for index in range(b.run(column)):
                cards[at + 1 + b.height(column) - index] = b.open_card(column) + index
            column = b.beneath(column, games.piles[game])
        at += 2 + cards[at + 1]


@compiled
def lay_out(item: int, games: Games, chosen: Array) -> None:
    """Fill the face-up places of a new game, whose cards are all unknown so far."""
    game, at = chosen[item], 1
    cards = games.cards[game]
    for _ in range(games.rules[game, b.COLUMNS]):
        for index in range(cards[at], cards[at + 1]):
            cards[at + 2 + index] = sampling.draw(games.unseen_before[game], games.rng[game])
        at += 2 + cards[at + 1]


@compiled
def end_plan(item: int, games: Games, kinds: Array, chosen: Array) -> None:
    game = chosen[item]
    _unload(games.plans.endings[game, kinds[item]], games, game)
    games.status[game, DEALING] = planning.is_deal(kinds[item])
    sampling.copy_unseen(games.unseen[game], games.unseen_before[game])


@compiled
def sample(item: int, games: Games, chosen: Array) -> None:
    """Show new cards on copies of the last plan's ending. DEALING is the number of deals to make."""
    game, ending = chosen[item], games.children[chosen[item], 0]
    rules, piles, deals = games.rules[game], games.piles[game], games.status[game, DEALING]
    b.load(ending, games.cards[game], rules, piles)
    ending[b.DEALT] = games.status[game, DEALT]
    for index in range(SAMPLES):
        board, unseen = games.samples[game, index], games.samples_unseen[game, index]
        b.copy_board(ending, board)
        sampling.copy_unseen(games.unseen_before[game], unseen)
        for _ in range(max(deals, 1)):
            sampling.reveal(board, deals > 0, unseen, games.rng[game], rules, piles)
        unseen[features.SUITS] = games.unseen_before[game, features.SUITS]
        features.of_unseen(unseen, rules, unseen[features.UNSEEN :])


@compiled
def _begin(root: Array, games: Games, game: int) -> None:
    status, rules = games.status[game], games.rules[game]
    planning.begin(root, _plans_of(games, game), rules)
    for field in range(MADE, STATUS):
        status[field] = 0
    status[STATE], status[_PARENTS], games.best[game] = PLANNING, 1, planning.NO_PLAN
    status[_CARDS_AT_START] = b.count_cards(root, rules)
    status[UNFINISHED] = planning.count_runs(root, rules) + rules[b.STOCK_SIZE] - root[b.DEALT]


@compiled
def begin_plan(item: int, games: Games, picks: Array, chosen: Array) -> None:
    """Go on from one of the samples."""
    game = chosen[item]
    root = games.samples[game, picks[item]]
    for index in range(UNSEEN_ROW):
        games.unseen[game, index] = games.samples_unseen[game, picks[item], index]
    _begin(root, games, game)
    if not games.unseen[game, features.TOTAL]:
        _unload(root, games, game)
        games.status[game, STATE] = ALL_IN_VIEW


@compiled
def make_children(game: int, games: Games, limits: PlanLimits, status: Array) -> None:
    """Steps 1 and 2 of `planning.plan`, from where they stopped."""
    made, plans, rules, piles = 0, _plans_of(games, game), games.rules[game], games.piles[game]
    moves, board = thread.local.array(MOST_MOVES, np.int64), thread.local.array(BOARD, np.int64)
    depth, index, choice = status[game, _DEPTH], status[game, _PARENT], status[game, _CHOICE]
    while status[game, STATE] == PLANNING and index < status[game, _PARENTS] and made < CHILDREN:
        parent = plans.parents[index]
        count = planning.list_moves(parent, depth, limits.which, moves, rules, piles)
        while choice < count and made < CHILDREN:
            if planning.make_child(parent, moves[choice], board, limits.width, plans, rules, piles):
                board[b.DEPTH] = depth
                b.copy_board(board, games.children[game, made])
                made += 1
            choice += 1
        if choice >= count:
            index, choice = index + 1, 0
    status[game, MADE], status[game, _PARENT], status[game, _CHOICE] = made, index, choice


@compiled
def keep_children(game: int, games: Games, limits: PlanLimits, ends: Array, odds: Array) -> None:
    """Steps 4 and 5. The odds of a game's children end at row `ends[game]`."""
    status, plans, rules = games.status[game], _plans_of(games, game), games.rules[game]
    if status[STATE] != PLANNING:
        return
    cost, board = limits.move_cost * status[_DEPTH], thread.local.array(BOARD, np.int64)
    for index in range(status[MADE]):
        row = ends[game] - status[MADE] + index
        b.copy_board(games.children[game, index], board)
        its_odds = odds[row, 0] - cost, odds[row, 1] - cost
        value = np.float32(
            planning.keep(board, its_odds, status[_CARDS_AT_START], limits.width, plans, rules)
        )
        if value > games.best[game]:
            games.best[game], status[_STALE] = value, -1
    status[_NODES] += status[MADE]
    if status[_PARENT] < status[_PARENTS]:
        return
    status[_PARENTS], status[_PARENT] = planning.next_layer(plans), 0
    status[_DEPTH], status[_STALE] = status[_DEPTH] + 1, status[_STALE] + 1
    if not status[_PARENTS] or planning.is_exhausted(
        status[_STALE], status[_NODES], games.best[game], limits
    ):
        status[STATE] = PLANNED
        if planning.best_kind(plans.values) == planning.SUIT_ONLY:
            _begin(plans.endings[planning.SUIT_ONLY], games, game)
