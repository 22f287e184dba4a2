"""From many boards to the networks' inputs, as compiled steps."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from eightsuits.kernels import board as b
from eightsuits.kernels import features, run_features
from eightsuits.kernels.board import BOARD
from eightsuits.kernels.features import MASKS, MOST_FEATURES
from training.devices import compiled, run, thread
from training.games import UNSEEN_FEATURES, Array, Games

# A list of features is a row of words: their number, then four features to a word.
LIST = 128
NO_FEATURE = features.FEATURES
INPUTS = (NO_FEATURE // 64 + 1) * 64
MOST_RUNS = 80
_STEP = 1 / 512  # of a first layer that is summed in 16 bits
_TOP_BITS = -0x7FFF7FFF7FFF8000  # of each 16


class Positions(NamedTuple):
    """What the deep network takes, with a row for each board."""

    lists: Tensor
    runs: Tensor
    run_counts: Tensor
    dealing: Tensor

    def at(self, rows: Tensor | slice) -> "Positions":
        return Positions(*(part[rows] for part in self))


def new_positions(count: int, device: torch.device) -> Positions:
    return Positions(
        lists=torch.empty(count, LIST, dtype=torch.int64, device=device),
        runs=torch.empty(count, MOST_RUNS, run_features.ROW, dtype=torch.uint8, device=device),
        run_counts=torch.empty(count, dtype=torch.int64, device=device),
        dealing=torch.empty(count, dtype=torch.int64, device=device),
    )


@compiled
def _describe(
    item: int, boards: Array, unseen: Array, rules: Array, piles: Array, out: Positions, deep: bool, at: Array
) -> None:
    game, index = at[item, 0], at[item, 1]
    its_rules, its_unseen = rules[game], unseen[game, min(index, unseen.shape[1] - 1)]
    board, slots = thread.local.array(BOARD, np.int64), thread.local.array(13, np.int64)
    masks, active = thread.local.array((14, MASKS), np.int64), thread.local.array(MOST_FEATURES, np.int16)
    b.copy_board(boards[game, index], board)
    for count in range(UNSEEN_FEATURES):
        active[count] = its_unseen[features.UNSEEN + count]
    count = UNSEEN_FEATURES
    for place in range(its_rules[b.COLUMNS]):
        slots[place] = place
        count += features.of_column(board[place], piles[game], masks[place], active[count:])
    count += features.of_board(board, masks, slots, its_unseen, its_rules, active[count:])
    for spare in range(3):
        active[count + spare] = NO_FEATURE
    words = out.lists[item, 0] = min(count + 3 >> 2, LIST - 1)
    for word in range(words):
        four = np.int64(0)
        for part in range(4):
            four |= np.int64(active[word * 4 + part]) << part * 16
        out.lists[item, word + 1] = four
    if deep:
        dealing, union, runs = out.dealing[item] != 0, masks[features.ANY_COLUMN], out.runs[item]
        out.run_counts[item] = run_features.describe(
            board, dealing, union, its_unseen, its_rules, piles[game], runs
        )


def feature_lists(games: Games, boards: Tensor, unseen: Tensor, at: Tensor) -> Tensor:
    """A row of `at` is a game and one of its boards. It has a row of `unseen` for each, or one for all."""
    out = new_positions(1, at.device)._replace(lists=at.new_empty(len(at), LIST))
    run(_describe, len(at), boards, unseen, games.rules, games.piles, out, False, at.contiguous())
    return out.lists


def endings(games: Games, at: Tensor, dealing: Tensor) -> Positions:
    out = new_positions(len(at), at.device)._replace(dealing=dealing)
    unseen = games.unseen[:, None]
    run(_describe, len(at), games.plans.endings, unseen, games.rules, games.piles, out, True, at.contiguous())
    return out


@compiled
def _count(item: int, lists: Array, counts: Array) -> None:
    for word in range(lists[item, 0]):
        four = lists[item, word + 1]
        for part in range(4):
            counts[item, four >> part * 16 & 0xFFFF] += 1
    counts[item, NO_FEATURE] = 0


def feature_counts(lists: Tensor) -> Tensor:
    counts = torch.zeros(len(lists), INPUTS, dtype=torch.uint8, device=lists.device)
    run(_count, len(lists), lists, counts)
    return counts.float()


@compiled
def _sum_rows(item: int, lists: Array, rows: Array, shift: int, sums: Array) -> None:
    board, unit, total = item >> shift, item & (1 << shift) - 1, _TOP_BITS
    for word in range(lists[board, 0]):
        four = lists[board, word + 1]
        for part in range(4):
            total += rows[four >> part * 16 & 0xFFFF, unit]
    sums[board, unit] = total ^ _TOP_BITS


def first_layer(lists: Tensor, weights: Tensor) -> Tensor:
    """`feature_counts(lists) @ weights`, roughly and much faster: four units are summed as one integer."""
    steps = (weights.detach() / _STEP).round().long().unflatten(1, (-1, 4))
    rows = (steps << torch.arange(0, 64, 16, device=lists.device)).sum(2)
    sums = lists.new_empty(len(lists), rows.shape[1])
    run(_sum_rows, sums.numel(), lists, rows, rows.shape[1].bit_length() - 1, sums)
    return sums.view(torch.int16) * _STEP
