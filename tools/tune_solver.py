"""Train the solver's network for one family of games, on its own wins of deals above 100,000.

python tools/tune_solver.py four-suits --games big-spider:4 --seconds 300

In each layer of a beam that went on to win, one board led to the win. The network learns to pick it out.
"""

import random
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import solver_kernels as kernels
import typer

from eightsuits import Variant
from eightsuits.kernels import board, scoring, traits
from eightsuits.kernels.compiling import Floats, Ints
from eightsuits.kernels.vectors import UNITS, Vectors
from eightsuits.rules.deals import numbered_deal
from eightsuits.solver import beam, weights
from eightsuits.solver.budgets import Buffer, Layout
from eightsuits.solver.packing import Packed, pack

KEPT_EXAMPLES = 150_000
SHARE_OF_LAYERS = 0.3
FAILS = 0.5
POOL_LINES = 0
TOP = 0.5
BACK = 2
POOL_SHARE = 0.15
DEALT_EXAMPLES = 10
TRIES = 3
DECAY = 0.02
BATCH = 256
USES = 4  # of each example, on average
DEALS_A_ROUND = 16


def untrained(rng: np.random.Generator) -> Floats:
    """Unit 0 counts runs and hidden cards against a board, which is enough for some wins. The rest are noise."""
    network = rng.normal(0, 0.03, (traits.ROWS, UNITS)).astype(np.float32)
    network[:, 0] = 0
    for first in (0, traits.NO_STOCK):
        for name in ("blocks", "hidden"):
            shape, row = traits.BLOCKS[name], first + traits.FIRST_ROW[name]
            unit = network[row : row + np.prod(shape), 0].reshape(shape)
            if name == "blocks":
                unit[:] = np.array([-0.35, -0.3, -0.4, -0.5])[:, None]
    network[traits.BIASES : traits.OUTPUTS, 0] = 64
    network[traits.OUTPUTS :] = rng.choice([-0.1, 0.1], UNITS)
    network[traits.OUTPUTS :, 0] = 4
    return network


def in_integers(network: Floats) -> Vectors:
    return weights.aligned(np.rint(network * scoring.ONE).astype(np.int16))


def line_to(step: int, trail: Ints, deals: int) -> Iterator[tuple[int, bool]]:
    """The steps that led to this one, back to the start or through so many deals, and whether each is a deal."""
    while deals and (step := board.step_earlier(trail.item(step))):
        is_deal = board.step_move(trail.item(step)) == board.DEAL
        yield step, is_deal
        deals -= is_deal


def steps_to_learn(found: beam.Pass, layers: Ints, share: float, rng: np.random.Generator) -> list[int]:
    """Steps that led to the win or, in a search that failed, to the best board. Then some that led to the better
    boards of each pool, since there are far more of those."""
    lines = [(found.leader, -1, share if found.line is not None else share * FAILS)]
    for first, end in pairwise(layers.tolist()):
        if first and board.step_move(found.trail.item(first)) == board.DEAL:
            places = ((end - first) ** (rng.random(POOL_LINES) * TOP)).astype(int) - 1
            lines += [(first + place, BACK, POOL_SHARE) for place in places.tolist()]
    chosen: list[int] = []
    for end, deals, its_share in lines:
        for step, is_deal in line_to(end, found.trail, deals):
            chosen += [step] * int(its_share * (DEALT_EXAMPLES if is_deal else 1) + random.random())
    return chosen


class Learner:
    """Adam, on a ring of recent examples."""

    def __init__(self, network: Floats, rng: np.random.Generator) -> None:
        names = ("network", "slope", "mean", "square", "rates")
        buffers = {name: Buffer(network.shape, np.float32, zeroed=True) for name in names}
        arrays = Layout(**buffers, scratch=Buffer((kernels.BOARDS + 2, UNITS), np.float32)).allocate()
        self.boards, self.piles = np.empty((100_000, board.BOARD), np.int64), np.empty(1 << 15, np.int64)
        self.network, self.slope, self.mean, self.square, self.rates, self.scratch = arrays
        self.network[:], self.rng, self.loss = network, rng, 0.0
        # Fitted, so that the network need not explain why short lines survive. The search sets its own.
        self.move_cost, self.waste_cost = 0.3, 0.0
        self.examples, self.made, self.used, self.steps = kernels.Examples.room_for(KEPT_EXAMPLES), 0, 0, 0

    def watch(self, packed: Packed, found: beam.Pass, share: float, sight: int) -> None:
        layers = kernels.find_layers(found.trail)
        chosen = np.array(steps_to_learn(found, layers, share, self.rng), np.int64)
        board.load(self.boards[0], *packed, self.piles)
        self.made = kernels.collect(
            chosen, layers, found.trail, self.boards, sight, packed.rules, self.piles, self.examples, self.made
        )

    def learn(self, rate: float) -> None:
        self.rates[:] = rate
        self.rates[:, 0] *= 0.3
        self.rates[traits.OUTPUTS :, 0] = 0
        arrays = [it.ravel() for it in (self.network, self.slope, self.mean, self.square, self.rates)]
        while self.made > 20 * BATCH and self.used < self.made * USES:
            chosen = self.rng.integers(0, min(self.made, KEPT_EXAMPLES), BATCH)
            loss, cost_slope = kernels.add_gradient(
                self.examples, chosen, self.network, self.move_cost, self.waste_cost, self.slope, self.scratch
            )
            self.used, self.steps, self.loss = self.used + BATCH, self.steps + 1, 0.99 * self.loss + 0.01 * loss
            kernels.adam(*arrays, float(min(self.steps, 500)))
            self.network[: traits.BIASES] *= 1 - rate * DECAY
            self.move_cost -= rate * float(np.clip(cost_slope / 10, -1, 1))


def tune(
    family: str,
    games: str = "big-spider:4",
    width: int = 48,
    seconds: float = 300,
    move_cost: int = 8,
    rate: float = 0.002,
    like: Path | None = None,
    out: Path = weights.FOLDER,
    seed: int | None = None,
    style: str = "",
) -> None:
    """--games is GAME:SUITS, or several with commas. --like starts from a file of weights."""
    rng = np.random.default_rng(seed)
    variants = [Variant.of(game, int(suits)) for game, suits in (it.split(":") for it in games.split(","))]
    learner = Learner(weights.read(like) / np.float32(scoring.ONE) if like else untrained(rng), rng)
    kernels.seed_examples(int(rng.integers(2**31)))
    base = eval(f"beam.Style(move_cost=move_cost,{style})")
    learner.waste_cost = base.waste_cost / scoring.POINTS
    warm = pack(numbered_deal(Variant.of("spider", 1), 10**6)); learner.watch(warm, beam.search(warm, 50, in_integers(learner.network)), 0.0, 0); learner.made = 0
    kernels.add_gradient(learner.examples, np.zeros(1, np.int64), learner.network, 0.1, 0.1, learner.slope, learner.scratch)
    began, done, reported, lengths = time.monotonic(), 0.0, 0.0, []
    while done < 1:
        current = in_integers(learner.network)
        for _ in range(DEALS_A_ROUND):
            packed = pack(numbered_deal(variants[rng.integers(len(variants))], int(rng.integers(10**6, 10**12))))
            for tries in range(TRIES):
                found = beam.search(packed, width * 3**tries, current, style=base)
                if not tries:
                    lengths.append(0 if found.line is None else len(found.line))
                learner.watch(packed, found, SHARE_OF_LAYERS * (1 + tries), base.foresight)
                if found.line is not None:
                    break
        learner.learn(rate * (1.05 - done))
        done = (time.monotonic() - began) / seconds
        if done > reported + 0.1 or done >= 1:
            wins = [length for length in lengths if length]
            print(
                f"{min(done, 1):4.0%}  won {len(wins)} of {len(lengths)} {len(wins)/len(lengths):.3f} moves {np.mean(wins or [0]):.1f}  "
                f"loss {learner.loss:.3f}  move cost {learner.move_cost * scoring.POINTS:.1f}",
                flush=True,
            )
            reported, lengths = done, []
            np.savez_compressed(out / f"{family}.npz", weights=in_integers(learner.network))


if __name__ == "__main__":
    typer.run(tune)
