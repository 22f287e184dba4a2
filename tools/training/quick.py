"""A network of the quick shape that learns from the latest examples."""

import numpy as np

from eightsuits.coach.buffers import aligned_rows
from eightsuits.kernels.coach import features, network
from eightsuits.kernels.compiler.decorators import Floats
from eightsuits.kernels.simd import lanes
from training.games import EXAMPLE, Examples
from training.quick_slopes import SCRATCH_ROWS, Adam, learn

BATCH = 512


class Learner:
    """A network, and the latest examples that it learns from."""

    def __init__(self, weights: Floats, memory: int, rng: np.random.Generator) -> None:
        self.adam, self.rng = Adam(*(aligned_rows(network.ROWS) for _ in Adam._fields)), rng
        self.adam.weights[:] = self.adam.average[:] = weights
        self.adam.second_moment[:] = 1
        self.weights, self.scratch, self.stored, self.used = (
            self.adam.average,
            aligned_rows(SCRATCH_ROWS),
            0,
            0,
        )
        self.examples, self.targets = np.zeros((memory, EXAMPLE), np.int16), np.zeros(memory, np.float32)

    def add(self, examples: Examples, targets: list[float]) -> None:
        places = np.arange(self.stored, self.stored + len(targets)) % len(self.targets)
        self.examples[places], self.targets[places] = examples[: len(targets)], targets
        self.stored += len(targets)

    def learn(self, least: int, reuse: int, rate: float, damping: float) -> float:
        """Returns the root mean square error, or 0 with fewer than `least` examples."""
        new, self.used, memory = self.stored - self.used, self.stored, len(self.targets)
        if self.stored < max(least, 1):
            return 0
        shape = (new * reuse // BATCH + 1, BATCH)
        batches = self.rng.integers(max(self.stored - memory, self.stored // 2), self.stored, shape) % memory
        return float(
            learn(batches, self.examples, self.targets, self.adam, self.scratch, rate, damping) ** 0.5
        )


def first_guess() -> dict[int, float]:
    """Common sense in log-odds, by feature: few breaks, few hidden cards, many gaps."""
    f, guess = features, {}
    costs = {f.ON_NEXT_RANK: 0.09, f.ON_HIGHER: 0.17, f.ON_LOWER: 0.17, f.ON_HIDDEN: 0.1, f.ON_TABLE: 0.1}
    for depth, lies_on in np.ndindex(4, 5):
        guess[f.row(f.RUN, depth, lies_on)] = -costs[lies_on]
    for down, king in np.ndindex(7, 2):
        guess[f.row(f.DOWN_KING, down, king)] = -0.3 * down**0.7
    for deals, gaps in np.ndindex(7, 6):
        guess[f.row(f.DEALS_GAPS, deals, gaps)] = 9 - 0.3 * deals + 0.3 * gaps
    return guess


def untrained(rng: np.random.Generator) -> Floats:
    weights = rng.normal(0, 0.01, (network.ROWS, lanes.LANES)).astype(np.float32)
    weights[network.SECOND : network.SECOND_BIAS] *= 12
    weights[: features.FEATURES, 0] = 0
    for row, value in first_guess().items():
        weights[row, 0] = value
    weights[network.HEADS : network.HEADS + 4 : 2, 0] = 1
    # Lane 1 is a constant, which makes dealing look worse than turning a card.
    weights[[features.row(features.GAME_SUITS, suits) for suits in range(3)], 1] = 1
    weights[network.HEADS + 2, 1] = -0.5
    return weights
