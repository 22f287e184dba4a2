"""Plays games against chance, and says what each turn was worth."""

from typing import NamedTuple

import numpy as np

from eightsuits import Variant
from eightsuits.coach.buffers import new_evaluator, new_plan_buffers, unseen_counts
from eightsuits.kernels import board
from eightsuits.kernels.coach import features
from eightsuits.kernels.compiler.decorators import Floats
from eightsuits.rules.deals import RANDOM_DEALS, numbered_deal
from eightsuits.solver import beam
from eightsuits.solver.packed import Packed, pack_view
from eightsuits.solver.weights import weights_for
from training.endings import CARDS, ENDING, unload
from training.games import EXAMPLE, PlayBuffers, PlayOptions, play_out

MOST_TURNS = 128


class Outcome(NamedTuple):
    turns: Floats
    chance: float  # 1 if the game was won, 0 if it was lost, and between if it was broken off
    progress: float


class Player:
    def __init__(self, weights: Floats, baseline: Floats, width: int, rng: np.random.Generator) -> None:
        self.unseen, self.rng = np.zeros(features.UNSEEN, np.int64), rng
        self.evaluator, self.baseline = (
            new_evaluator(weights, self.unseen),
            new_evaluator(baseline, self.unseen),
        )
        self.buffers = PlayBuffers(
            board=np.zeros(board.BOARD, np.int64),
            piles=np.zeros(1 << 16, np.int64),
            plans=new_plan_buffers(width),
            ending=np.zeros(board.BOARD, np.int64),
            unseen=np.zeros(64, np.int64),
            rng=rng.integers(0, 2**60, 1),
            starts=np.zeros((MOST_TURNS, EXAMPLE), np.int16),
            ends=np.zeros((MOST_TURNS, EXAMPLE), np.int16),
            turns=np.zeros((MOST_TURNS, 3), np.float32),
            endings=np.zeros(MOST_TURNS, ENDING),
        )

    def play(self, variant: Variant, options: PlayOptions) -> Outcome:
        view = numbered_deal(variant, int(self.rng.integers(1, RANDOM_DEALS))).view()
        (cards, rules), row, piles = pack_view(view), self.buffers.board, self.buffers.piles
        board.load(row, cards, rules, piles)
        self.unseen[:] = unseen_counts(view)
        count, chance = play_out(options, self.buffers, self.evaluator, self.baseline, rules)
        cards = np.zeros(CARDS, np.int64)
        runs = unload(row, rules, piles, cards) + rules[board.STOCK_SIZE] - row[board.DEALT]
        rules[board.STOCK_SIZE] = 0
        won = not self.unseen[:64].any() and any(
            beam.search(Packed(cards, rules), width, weights_for(variant)).line is not None
            for width in (4, 48)
        )
        return Outcome(self.buffers.turns[:count], 1 if won else chance, 1 - runs / len(variant.pack))


def returns(turns: Floats, result: float, lam: float) -> tuple[list[float], list[float]]:
    """What the start and the end of each turn turned out to be worth."""
    starts, ends = [result], []
    for best, chosen, luck in turns[::-1].tolist():
        ends.append(starts[-1] - luck)
        starts.append(best + lam * (ends[-1] - chosen))
    return starts[::-1], ends[::-1]
