"""Train one of the coach's network files: `play` for its quick network, and then `fit` for its deep one.

The quick network learns by self-play, with TD(λ) and the luck taken out. Hidden cards are drawn at random as
they are turned, so no numbered deal is ever played. A second network, the baseline, learns what a board is
worth just after new cards are shown. Its value for the cards that came, less its mean value for others, is
their luck: zero on average, and most of the noise in a result.

The deep network learns what each ending of those games turned out to be worth.

python tools/train_coach.py play out.npz --games big-spider:4 --minutes 30
python tools/train_coach.py fit out.npz
"""

import time
from pathlib import Path

import numpy as np
import typer
from training import deep, endings, quick
from training.games import LUCK, PlayOptions
from training.player import Player, returns

from eightsuits import Variant
from eightsuits.coach.network_files import Networks, load_networks, save_networks
from eightsuits.kernels import board
from eightsuits.kernels.coach import network
from eightsuits.kernels.coach.plan_search import PlanLimits
from eightsuits.kernels.compiler.decorators import Structs

GAMES_A_ROUND = 64
MEASURED = 0.2  # the share of games that are played out, with no exploration or handicap, for the win rate
_HELD_OUT = 40_000
_WARM_UP = 40  # steps

app = typer.Typer(help=__doc__, add_completion=False)


def _untrained(rng: np.random.Generator) -> Networks:
    weights = quick.untrained(rng)
    return Networks(weights, deep.untrained(weights, rng))


def _append(path: Path, played: Structs, worths: list[float]) -> None:
    played["worth"] = worths
    with path.open("ab") as file:
        played.tofile(file)


@app.command()
def play(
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
    """Train the quick network, and write the endings that it plays beside OUT.

    --games lists GAME:SUITS with commas. --consolation is the most that a lost game can be worth.

    Easy games need --handicap, the most deals made before the first move: close games teach the most.
    Learning waits for --least-examples, since it would overfit the first few games.
    """
    variants = [
        Variant.of(name, int(suits)) for name, suits in (game.split(":") for game in games.split(","))
    ]
    rng, limits = np.random.default_rng(seed), PlanLimits(width, patience, board.PROMISING)
    first = load_networks(start) if start else _untrained(rng)
    coach, baseline = (quick.Learner(first.quick, memory, rng) for _ in range(2))
    played_endings = out.with_suffix(".endings")
    played_endings.write_bytes(b"")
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
            if baseline.stored > least_examples * 2:  # until then, little of the luck is taken out
                _append(played_endings, player.buffers.endings[: len(ends)], ends)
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
            save_networks(out, first._replace(quick=coach.weights))


@app.command()
def fit(
    out: Path,
    start: Path | None = None,
    passes: float = 1,
    rate: float = 2e-3,
    quick_rate: float = 4e-5,
    seed: int | None = None,
) -> None:
    """Fit the deep network in OUT to the endings beside it, from the correction in --start, if given.

    The last endings are held out. It prints the mean squared error on those, with and without the correction.
    """
    rng, networks = np.random.default_rng(seed), load_networks(out)
    played = endings.read(out.with_suffix(".endings"))
    examples, held_out = np.split(played, [max(len(played) - _HELD_OUT, len(played) * 3 // 4)])
    if not (steps := int(len(examples) * passes) // deep.BATCH):
        raise typer.BadParameter(f"{len(played)} endings are too few to learn from. Play for longer.")
    weights, plain = (
        load_networks(start).deep if start else deep.untrained(networks.quick, rng),
        networks.deep,
    )
    weights[: network.ROWS], plain[:] = networks.quick, 0
    plain[: network.ROWS] = networks.quick
    learner = deep.Learner(weights)
    order = np.concatenate([rng.permutation(len(examples)) for _ in range(int(passes) + 1)])
    for step, batch in enumerate(order[: steps * deep.BATCH].reshape(steps, -1)):
        share = min((step + 1) / _WARM_UP, 1, 1.5 * (1.01 - step / steps))
        learner.step(examples[batch], rate * share, quick_rate * share)
    save_networks(out, networks._replace(deep=learner.average))
    errors = [deep.squared_error(each, held_out) for each in (plain, learner.average)]
    print(f"errors: quick {errors[0]:.6f}, deep {errors[1]:.6f}")


if __name__ == "__main__":
    app()
