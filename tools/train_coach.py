"""Train one of the coach's network files by self-play, with TD(λ) and the luck taken out.

Hidden cards are drawn at random as they are turned, so no numbered deal is ever played. The deep network
learns what the end of a plan is worth, and the quick one learns from the deep one. A third, the baseline,
learns what a board is worth just after new cards are shown. Its value for the cards that came, less its
mean value for others, is their luck: zero on average, and most of the noise in a result.

python tools/train_coach.py out.npz --games big-spider:4 --minutes 10

It needs the `train` extra, and uses an NVIDIA GPU if PyTorch finds one and numba-cuda is installed.
"""

import os
import time
from pathlib import Path

import torch
import typer
from training.learning import Learner, Memory
from training.selfplay import Lesson, Options, SelfPlay

from eightsuits import Variant
from eightsuits.kernels import board
from eightsuits.kernels.planning import PlanLimits

_WARM_UP = 100  # steps over which the rate rises
# In turns of each game. All games start together, so the first turns are not a fair sample.
_MEMORY, _FIRST_STEP, _LAG = 48, 12, 3
_REPORTS = 12


def _lesson(text: str) -> Lesson:
    game, suits, *kindness = text.split(":")
    return Lesson(Variant.of(game, int(suits)), *map(float, kindness))


def _report(done: float, play: SelfPlay, memory: Memory, steps: int) -> None:
    errors = " ".join(f"{name} {torch.stack(each).mean():.5f}" for name, each in sorted(play.errors.items()))
    rates = " ".join(f"{rate:.1%}" for rate in (play.won / play.finished).tolist())
    counts = f"games {play.played:,}  turns {memory.stored:,}  steps {steps:,}"
    print(f"{min(done, 1):4.0%}  {counts}  errors: {errors}  won {rates}", flush=True)
    play.errors.clear()
    play.won[:] = play.finished[:] = 0


def train(
    out: Path,
    games: str = "big-spider:4",
    minutes: float = 10,
    start: Path | None = None,
    width: int = 4,
    patience: int = 8,
    rate: float = 2e-3,
    lam: float = 0.7,
    last_lam: float = 0.5,
    consolation: float = 0.05,
    sure: float = 3.5,
    handicap: int = 0,
    lookahead: int = 1,
    at_once: int = 98_304,
    batch: int = 8192,
    reuse: float = 2,
    jobs: int = max((os.cpu_count() or 1) - 2, 1),
    seed: int = 0,
) -> None:
    """--games lists GAME:SUITS with commas; GAME:SUITS:KINDNESS favours good cards, for a game that is hardly
    ever won. --consolation is the most that a lost game can be worth. Games may be broken off at the log-odds
    --sure. Easy games need --handicap, the most deals made before the first move: close games teach the most.
    --lookahead is how many samples of new cards each ending learns from. On a processor, try --at-once 512
    --batch 256.
    """
    torch.manual_seed(seed)
    torch.set_float32_matmul_precision("high")
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    learner, memory = Learner(start, device), Memory(at_once * _MEMORY, device)
    options = Options(PlanLimits(width, patience, board.PROMISING), consolation, sure, handicap, lookahead)
    play = SelfPlay(list(map(_lesson, games.split(","))), at_once, options, learner, memory, jobs)
    began, done, steps, reports, lag = None, 0.0, 0, 0, at_once * _LAG
    try:
        while done < 1:
            learner.set_rate(rate * min(steps / _WARM_UP, 1, 1.6 * (1.01 - done)))
            play.lam = lam + (last_lam - lam) * done
            play.step()
            while (steps + 1) * batch < (memory.stored - at_once * _FIRST_STEP) * reuse:
                play.errors["deep"].append(learner.learn_worth(*memory.batch(batch, lag)))
                steps += 1
            if steps:  # by now all is compiled
                began = began or time.monotonic()
                done = (time.monotonic() - began) / 60 / minutes
            if done * _REPORTS >= reports + 1:
                _report(done, play, memory, steps)
                learner.save(out)
                reports += 1
    finally:
        play.endgames.pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    typer.run(train)
