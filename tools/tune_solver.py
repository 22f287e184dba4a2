"""Train a network of the solver on its own wins of deals above 100,000; see docs/contributors/training.md.

python tools/tune_solver.py roomy.npz --games big-spider:4 --deals 12000 --width 12

In each layer of a beam that went on to win, one board led to the win. The network learns to pick it out.
"""

import math
from pathlib import Path

import numpy as np
import solver_kernels as kernels
import typer

from eightsuits import Variant
from eightsuits.kernels import board
from eightsuits.kernels.compiler.decorators import Floats
from eightsuits.kernels.simd.vectors import UNITS, Vectors
from eightsuits.kernels.solver import evaluation, traits
from eightsuits.rules.deals import RANDOM_DEALS, numbered_deal
from eightsuits.solver import beam, weights
from eightsuits.solver.budgets import Buffer, Layout
from eightsuits.solver.families import family_of
from eightsuits.solver.packed import Packed, pack
from sample_games import narrowed

FIRST_DEAL = 10**6
DEALS_A_ROUND = 16
WIDER = (1, 3, 9)  # times the width, for each try at a deal
SHARE_OF_LAYERS = 0.3  # that give an example, at the first try; a harder deal gives more
DEALT_EXAMPLES = 10  # times as many from the layer after a deal, where the boards differ most
KEPT_EXAMPLES = 150_000
BATCH = 256
USES = 2  # of each example, on average
DECAY = 0.02


def untrained(rng: np.random.Generator) -> Floats:
    """Unit 0 counts runs and cards against a board, which is enough for some wins. The rest are noise."""
    network = rng.normal(0, 0.03, (traits.ROWS, UNITS)).astype(np.float32)
    network[:, 0] = 0
    by_seat, by_length = np.array([-0.35, -0.3, -0.4, -0.5])[:, None], -0.08 * np.arange(14)
    for first in (0, traits.NO_STOCK):
        for name, values in (("blocks", by_seat), ("span", by_length)):
            shape, row = traits.BLOCKS[name], first + traits.FIRST_ROW[name]
            network[row : row + math.prod(shape), 0] = np.broadcast_to(values, shape).ravel()
    network[traits.BIASES : traits.OUTPUTS, 0] = 64
    network[traits.OUTPUTS :] = rng.choice([-0.1, 0.1], UNITS)
    network[traits.OUTPUTS :, 0] = 4
    return network


def in_integers(network: Floats) -> Vectors:
    return weights.aligned(np.rint(network * evaluation.ONE).astype(np.int16))


def read_variant(text: str) -> Variant:
    """GAME:SUITS, or GAME:SUITS:COLUMNS for a harder game with fewer columns and as many deals."""
    game, suits, *narrower = text.split(":")
    variant = Variant.of(game, int(suits))
    if not narrower:
        return variant
    columns, deals = int(narrower[0]), variant.game.stock_size // len(variant.game.layout)
    height, taller = divmod(len(variant.pack) - columns * deals, columns)
    layout = tuple(height + (place < taller) for place in range(columns))
    return narrowed(variant, layout)


class Learner:
    """Adam, on a ring of recent examples."""

    def __init__(self, network: Floats, rng: np.random.Generator) -> None:
        like_network = Buffer(network.shape, np.float32, zeroed=True)
        self.network, self.slope, self.mean, self.square, self.rates, self.scratch = Layout(
            **dict.fromkeys(("network", "slope", "mean", "square", "rates"), like_network),
            scratch=Buffer((kernels.BOARDS + 2, UNITS), np.float32),
        ).allocate()
        self.boards, self.piles = np.empty((100_000, board.BOARD), np.int64), np.empty(1 << 15, np.int64)
        self.network[:], self.rng, self.loss = network, rng, 0.0
        # Fitted, so that the network need not explain why short lines survive. A search sets its own.
        self.move_cost = 0.3
        self.examples, self.made, self.used, self.steps = kernels.Examples.room_for(KEPT_EXAMPLES), 0, 0, 0

    def watch(self, packed: Packed, found: beam.Pass, share: float) -> None:
        """Take examples from this share of the layers of a search that won."""
        chosen, step = list[int](), found.won
        while step := board.step_earlier(found.trail.item(step)):
            is_deal = board.step_move(found.trail.item(step)) == board.DEAL
            chosen += [step] * int(share * (DEALT_EXAMPLES if is_deal else 1) + self.rng.random())
        board.load(self.boards[0], packed.cards, packed.rules, self.piles)
        steps = np.array(chosen, np.int64)
        self.made = kernels.collect(
            steps, found.trail, self.boards, packed.rules, self.piles, self.examples, self.made
        )

    def learn(self, rate: float) -> None:
        # Unit 0 has a large output, which is fixed.
        self.rates[:], self.rates[:, 0], self.rates[traits.OUTPUTS :, 0] = rate, rate * 0.3, 0
        arrays = [it.ravel() for it in (self.network, self.slope, self.mean, self.square, self.rates)]
        while self.made > 4 * BATCH and self.used < self.made * USES:
            chosen = self.rng.integers(0, min(self.made, KEPT_EXAMPLES), BATCH)
            loss, cost_slope = kernels.add_gradient(
                self.examples, chosen, self.network, self.move_cost, self.slope, self.scratch
            )
            self.used, self.steps = self.used + BATCH, self.steps + 1
            self.loss += (loss - self.loss) / min(self.steps, 100)
            kernels.adam(*arrays, float(min(self.steps, 500)))
            self.network[: traits.BIASES] *= 1 - rate * DECAY
            self.move_cost -= rate * float(np.clip(cost_slope / 10, -1, 1))

    def play(self, variant: Variant, width: int, current: Vectors) -> bool:
        """Learn from a new deal, and say whether the first try won it."""
        packed = pack(numbered_deal(variant, int(self.rng.integers(FIRST_DEAL, RANDOM_DEALS))))
        for tries, wider in enumerate(WIDER, 1):
            found = beam.search(packed, width * wider, current, style=family_of(variant).usual)
            if found.line is not None:
                self.watch(packed, found, SHARE_OF_LAYERS * tries)
                return tries == 1
        return False


def tune(
    out: Path,
    games: str = "big-spider:4",
    deals: int = 20_000,
    width: int = 12,
    rate: float = 0.002,
    start: Path | None = None,
    seed: int = 1,
) -> None:
    """--games is one GAME:SUITS[:COLUMNS], or several with commas. --start is a file to go on from."""
    rng, variants = np.random.default_rng(seed), [read_variant(text) for text in games.split(",")]
    learner = Learner(
        (weights.read(start) / evaluation.ONE).astype(np.float32) if start else untrained(rng), rng
    )
    kernels.seed_examples(seed)
    rounds, wins = math.ceil(deals / DEALS_A_ROUND), list[bool]()
    for done in range(1, rounds + 1):
        current = in_integers(learner.network)
        wins += [
            learner.play(variants[rng.integers(len(variants))], width, current) for _ in range(DEALS_A_ROUND)
        ]
        learner.learn(rate * (1.05 - done / rounds))
        if done % math.ceil(rounds / 10) == 0 or done == rounds:
            print(
                f"{done * DEALS_A_ROUND:,} deals: won {sum(wins)} of {len(wins)}, loss {learner.loss:.3f}",
                flush=True,
            )
            np.savez_compressed(out, weights=in_integers(learner.network))
            wins.clear()


if __name__ == "__main__":
    typer.run(tune)
