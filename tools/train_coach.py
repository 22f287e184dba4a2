"""Train one of the coach's networks by self-play, with TD(λ) and the luck taken out.

Hidden cards are drawn at random as they are turned, so no numbered deal is ever played. A second network,
the baseline, learns what a board is worth just after new cards are shown. Its value for the cards that came,
less its mean value for others, is their luck: zero on average, and most of the noise in a result.

python tools/train_coach.py out.npz --games big-spider:4 --minutes 30
"""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from coach_kernels import (
    EXAMPLE,
    LUCK,
    SCRATCH_ROWS,
    Adam,
    Examples,
    PlayBuffers,
    PlayOptions,
    learn,
    play_out,
    unload,
)

from eightsuits import Variant
from eightsuits.coach.buffers import aligned_rows, new_evaluator, new_plan_buffers, unseen_counts
from eightsuits.coach.network_files import load_network, save_network
from eightsuits.kernels import board, features, lanes, network
from eightsuits.kernels.compiling import Floats
from eightsuits.kernels.planning import PlanLimits
from eightsuits.rules.deals import RANDOM_DEALS, numbered_deal
from eightsuits.solver import beam
from eightsuits.solver.packing import Packed, pack_view
from eightsuits.solver.weights import weights_for

BATCH = 512
GAMES_A_ROUND = 64
MOST_TURNS = 128
MEASURED = 0.2  # the share of games that are played out, with no exploration or handicap, for the win rate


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
        )

    def play(self, variant: Variant, options: PlayOptions) -> Outcome:
        view = numbered_deal(variant, int(self.rng.integers(1, RANDOM_DEALS))).view()
        (cards, rules), row, piles = pack_view(view), self.buffers.board, self.buffers.piles
        board.load(row, cards, rules, piles)
        self.unseen[:] = unseen_counts(view)
        count, chance = play_out(options, self.buffers, self.evaluator, self.baseline, rules)
        cards = np.zeros(200, np.int64)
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


def train(
    out: Path,
    games: str = "big-spider:4",
    minutes: float = 30,
    start: Path | None = None,
    width: int = 8,
    patience: int = 12,
    rate: float = 4e-4,
    last_rate: float = 4e-5,
    consolation: float = 0.15,
    lam: float = 0.35,
    memory: int = 1_000_000,
    least_examples: int = 30_000,
    reuse: int = 4,
    damping: float = 0.3,
    exploration: float = 0.08,
    handicap: int = 0,
    sure: float = 3.5,
    seed: int | None = None,
) -> None:
    """--games lists GAME:SUITS with commas. --consolation is the most that a lost game can be worth.

    Easy games need --handicap, the most deals made before the first move: close games teach the most.
    Learning waits for --least-examples, since it would overfit the first few games.
    """
    variants = [
        Variant.of(name, int(suits)) for name, suits in (game.split(":") for game in games.split(","))
    ]
    rng, limits = np.random.default_rng(seed), PlanLimits(width, patience, board.PROMISING)
    coach = Learner(load_network(start) if start else untrained(rng), memory, rng)
    earlier = start and start.with_suffix(".baseline.npz")
    baseline = Learner(load_network(earlier) if earlier and earlier.exists() else coach.weights, memory, rng)
    player, began = Player(coach.weights, baseline.weights, width, rng), time.monotonic()
    done, reported, played, results = 0.0, began, 0, {variant: list[float]() for variant in variants}
    while done < 1:
        for _ in range(GAMES_A_ROUND):
            variant, measured = variants[played % len(variants)], rng.random() < MEASURED
            options = (np.inf, 0.0, 0) if measured else (sure, exploration, int(rng.integers(handicap + 1)))
            turns, chance, progress = player.play(variant, PlayOptions(limits, *options))
            starts, ends = returns(turns, chance or consolation * progress, lam)
            coach.add(player.buffers.ends, ends)
            baseline.add(player.buffers.starts, starts)
            results[variant] += [chance - turns[:, LUCK].sum()] * measured
            played += 1
        present_rate = rate * (last_rate / rate) ** done
        errors = [each.learn(least_examples, reuse, present_rate, damping) for each in (coach, baseline)]
        done = (time.monotonic() - began) / 60 / minutes
        if time.monotonic() - reported > 60 or done >= 1:
            rates = " ".join(f"{np.mean(wins or [np.nan]):.1%}" for wins in results.values())
            print(
                f"{min(done, 1):4.0%}  games {played}  errors {errors[0]:.4f} {errors[1]:.4f}  won {rates}",
                flush=True,
            )
            reported, results = time.monotonic(), {variant: [] for variant in variants}
            save_network(out, coach.weights)
            save_network(out.with_suffix(".baseline.npz"), baseline.weights)


if __name__ == "__main__":
    typer.run(train)
