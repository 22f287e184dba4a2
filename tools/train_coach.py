"""Train one of the coach's networks by self-play, with TD(λ) and the luck taken out.

Hidden cards are drawn at random as they are turned, so no numbered deal is ever played. A second network,
the teller, learns what a board is worth just after new cards are shown. Its verdict on the cards that came,
less its mean verdict on others, is their luck: zero on average, and most of the noise in a result.

python tools/train_coach.py out.npy --games big-spider:4 --minutes 30
"""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from coach_kernels import LESSON, LUCK, Diary, Lessons, Style, play_out, study, unload

from eightsuits import Variant
from eightsuits.kernels import board, features, lanes, network, planning
from eightsuits.kernels.compiling import Floats
from eightsuits.rules.deals import numbered_deal, random_number
from eightsuits.solver import beam
from eightsuits.solver.packing import CODE, Packed, pack_view
from eightsuits.solver.weights import weights_for

BATCH = 512
GAMES_A_ROUND = 64
EARNEST = 0.2  # the share of games that are played out, with no whim or handicap, to show the win rate
NEVER = np.zeros(1, np.int64)
rng = np.random.default_rng()


class Pupil:
    """A network, and the latest lessons that it learns from."""

    def __init__(self, weights: Floats, memory: int) -> None:
        self.state = lanes.rows(5 * network.ROWS).reshape(5, network.ROWS, lanes.LANES)
        self.state[0] = self.state[4] = weights
        self.state[3] = 1
        self.weights, self.spare, self.stored, self.studied = self.state[4], lanes.rows(3), 0, 0
        self.lessons, self.targets = np.zeros((memory, LESSON), np.int16), np.zeros(memory, np.float32)

    def note(self, lessons: Lessons, targets: list[float]) -> None:
        places = np.arange(self.stored, self.stored + len(targets)) % len(self.targets)
        self.lessons[places], self.targets[places] = lessons[: len(targets)], targets
        self.stored += len(targets)

    def study(self, reuse: int, rate: float, damping: float) -> float:
        """Returns the root mean square error."""
        new, self.studied, memory = self.stored - self.studied, self.stored, len(self.targets)
        # Learning from the first few games alone would overfit them.
        if self.stored < 30_000:
            return 0
        shape = (new * reuse // BATCH + 1, BATCH)
        batches = rng.integers(max(self.stored - memory, self.stored // 2), self.stored, shape) % memory
        return float(study(batches, self.lessons, self.targets, self.state, self.spare, rate, damping) ** 0.5)


class Outcome(NamedTuple):
    turns: Floats
    chance: float  # 1 if the game was won, 0 if it was lost, and between if it was broken off
    progress: float


class Player:
    def __init__(self, weights: Floats, teller: Floats, width: int) -> None:
        self.judge, self.desk = network.new_judge(weights), planning.new_desk(width)
        self.teller = network.new_judge(teller)._replace(unseen=self.judge.unseen)
        self.piles, self.board = np.zeros(1 << 16, np.int64), np.zeros(board.BOARD, np.int64)
        self.dice, self.spare = rng.integers(0, 2**60, 1), np.zeros(board.BOARD + 64, np.int64)
        starts, ends = np.zeros((2, 128, LESSON), np.int16)
        self.diary = Diary(starts, ends, np.zeros((128, 3), np.float32))

    def play(self, variant: Variant, style: Style) -> Outcome:
        view = numbered_deal(variant, random_number()).view()
        cards, rules = pack_view(view)
        board.load(self.board, cards, rules, self.piles)
        unseen = self.judge.unseen
        unseen[:64] = np.bincount([CODE[card] for card in view.unseen_cards()], minlength=64)
        unseen[features.SUITS] = variant.suits
        room = (self.desk, self.judge, self.teller, rules, self.piles, self.dice, self.spare, self.diary)
        count, chance = play_out(self.board, style, *room)
        cards = np.zeros(200, np.int64)
        runs = (
            unload(self.board, rules, self.piles, cards) + rules[board.STOCK_SIZE] - self.board[board.DEALT]
        )
        rules[board.STOCK_SIZE] = 0
        won = not unseen[:64].any() and any(
            beam.search(Packed(cards, rules), width, weights_for(variant), NEVER).line is not None
            for width in (4, 48)
        )
        return Outcome(self.diary.turns[:count], 1 if won else chance, 1 - runs / len(variant.pack))


def returns(turns: Floats, result: float, lam: float) -> tuple[list[float], list[float]]:
    """What the start and the end of each turn turned out to be worth."""
    starts, ends = [result], []
    for best, chosen, luck in turns[::-1].tolist():
        ends.append(starts[-1] - luck)
        starts.append(best + lam * (ends[-1] - chosen))
    return starts[::-1], ends[::-1]


def untrained() -> Floats:
    weights = rng.normal(0, 0.01, (network.ROWS, lanes.LANES)).astype(np.float32)
    weights[network.SECOND : network.SECOND_BIAS] *= 12
    weights[: features.FEATURES, 0] = 0
    for row, value in features.first_guess().items():
        weights[row, 0] = value
    weights[network.HEADS : network.HEADS + 4 : 2, 0] = 1
    # Lane 1 is a constant, which makes dealing look worse than turning a card.
    weights[features.GAME : features.GAME + 3, 1] = 1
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
    reuse: int = 4,
    damping: float = 0.3,
    whims: float = 0.08,
    handicap: int = 0,
    sure: float = 3.5,
) -> None:
    """--games lists GAME:SUITS with commas. --consolation is the most that a lost game can be worth.

    Easy games need --handicap, the most deals made before the first move: close games teach the most.
    """
    variants = [
        Variant.of(name, int(suits)) for name, suits in (game.split(":") for game in games.split(","))
    ]
    coach = Pupil(np.load(start) if start else untrained(), memory)
    told = start and start.with_suffix(".teller.npy")
    teller = Pupil(np.load(told) if told and told.exists() else coach.weights, memory)
    player, began = Player(coach.weights, teller.weights, width), time.monotonic()
    done, reported, played, results = 0.0, began, 0, {variant: list[float]() for variant in variants}
    while done < 1:
        for _ in range(GAMES_A_ROUND):
            variant, earnest = variants[played % len(variants)], rng.random() < EARNEST
            style = (np.inf, 0.0, 0) if earnest else (sure, whims, int(rng.integers(handicap + 1)))
            turns, chance, progress = player.play(variant, Style(width, patience, *style))
            starts, ends = returns(turns, chance or consolation * progress, lam)
            coach.note(player.diary.ends, ends)
            teller.note(player.diary.starts, starts)
            results[variant] += [chance - turns[:, LUCK].sum()] * earnest
            played += 1
        errors = [pupil.study(reuse, rate * (last_rate / rate) ** done, damping) for pupil in (coach, teller)]
        done = (time.monotonic() - began) / 60 / minutes
        if time.monotonic() - reported > 60 or done >= 1:
            rates = " ".join(f"{np.mean(wins or [np.nan]):.1%}" for wins in results.values())
            print(
                f"{done:4.0%}  games {played}  errors {errors[0]:.4f} {errors[1]:.4f}  won {rates}",
                flush=True,
            )
            reported, results = time.monotonic(), {variant: [] for variant in variants}
            np.save(out, coach.weights.astype(np.float16))
            np.save(out.with_suffix(".teller.npy"), teller.weights.astype(np.float16))


if __name__ == "__main__":
    typer.run(train)
