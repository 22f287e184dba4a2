"""Train one of the coach's networks by self-play, with TD(λ).

Hidden cards are drawn at random as they are turned, so no numbered deal is ever played.

python tools/train_coach.py out.npy --games big-spider:4 --minutes 30
"""

import time
from pathlib import Path

import numpy as np
import typer
from coach_kernels import LESSON, Lessons, play_out, study, unload

from eightsuits import Variant
from eightsuits.coach import features, lanes, network, planning
from eightsuits.rules.deals import numbered_deal, random_number
from eightsuits.solver import beam, board
from eightsuits.solver.compiling import Floats
from eightsuits.solver.packing import CODE, Packed, pack_view
from eightsuits.solver.weights import weights_for

BATCH = 512
GAMES_A_ROUND = 64
SURE = 3.5
NEVER = np.zeros(1, np.int64)


class Player:
    def __init__(self, weights: Floats, width: int, patience: int) -> None:
        self.width, self.patience = width, patience
        self.judge, self.desk = network.new_judge(weights), planning.new_desk(width)
        self.piles, self.board = np.zeros(1 << 16, np.int64), np.zeros(board.BOARD, np.int64)
        self.dice = np.random.default_rng().integers(0, 2**60, 1)

    def play(self, variant: Variant, sure: float = np.inf) -> tuple[Lessons, Floats, bool, float]:
        """One game: its lessons, their values as judged, whether it was won, and how far it got."""
        view = numbered_deal(variant, random_number()).view()
        cards, rules = pack_view(view)
        board.load(self.board, cards, rules, self.piles)
        unseen = self.judge.unseen
        unseen[:64] = np.bincount([CODE[card] for card in view.unseen_cards()], minlength=64)
        unseen[features.SUITS] = variant.suits
        lessons, values = np.empty((128, LESSON), np.int16), np.empty(128, np.float32)
        count = play_out(
            self.board,
            self.width,
            self.patience,
            sure,
            self.desk,
            self.judge,
            rules,
            self.piles,
            self.dice,
            lessons,
            values,
        )
        cards = np.zeros(200, np.int64)
        runs = (
            unload(self.board, rules, self.piles, cards) + rules[board.STOCK_SIZE] - self.board[board.DEALT]
        )
        rules[board.STOCK_SIZE] = 0
        won = not unseen[:64].any() and any(
            beam.search(Packed(cards, rules), width, weights_for(variant), NEVER).line is not None
            for width in (4, 48)
        )
        return lessons[:count], 1 / (1 + np.exp(-values[:count])), won, 1 - runs / len(variant.pack)


def returns(values: Floats, result: float, lam: float) -> list[float]:
    targets = [result]
    for value in values[:0:-1].tolist():
        targets.append((1 - lam) * value + lam * targets[-1])
    return targets[::-1][: len(values)]


def untrained(rng: np.random.Generator) -> Floats:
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
    rate: float = 1.8e-4,
    last_rate: float = 3e-5,
    consolation: float = 0.15,
    lam: float = 0.45,
    memory: int = 700_000,
    reuse: int = 4,
    damping: float = 0.3,
) -> None:
    """--games lists GAME:SUITS with commas. --consolation is the most that a lost game can be worth."""
    rng = np.random.default_rng()
    variants = [
        Variant.of(name, int(suits)) for name, suits in (game.split(":") for game in games.split(","))
    ]
    state = lanes.rows(5 * network.ROWS).reshape(5, network.ROWS, lanes.LANES)
    state[0] = state[4] = np.load(start) if start else untrained(rng)
    state[3] = 1
    player, spare = Player(state[4], width, patience), lanes.rows(3)
    lessons, targets = np.zeros((memory, LESSON), np.int16), np.zeros(memory, np.float32)
    began = reported = time.monotonic()
    stored, played, results = 0, 0, {variant: list[bool]() for variant in variants}
    while (done := (time.monotonic() - began) / 60 / minutes) < 1:
        before = stored
        for _ in range(GAMES_A_ROUND):
            variant = variants[played % len(variants)]
            # Most games stop once they look all but won: there is more to learn from the close ones.
            sure = np.inf if rng.random() < 0.2 else SURE
            new, values, won, progress = player.play(variant, sure)
            result = 1 if won else consolation * progress
            if len(new) and values[-1] > 1 / (1 + np.exp(-sure)):
                new, values, result = new[:-1], values[:-1], float(values[-1])
            places = np.arange(stored, stored + len(new)) % memory
            lessons[places], targets[places] = new, returns(values, result, lam)
            stored, played = stored + len(new), played + 1
            results[variant] += [won] * (sure == np.inf)
        # Learning from the first few games alone would overfit them.
        if stored < 30_000:
            continue
        shape = ((stored - before) * reuse // BATCH + 1, BATCH)
        batches = rng.integers(max(stored - memory, stored // 2), stored, shape) % memory
        error = study(batches, lessons, targets, state, spare, rate * (last_rate / rate) ** done, damping)
        if time.monotonic() - reported > 45:
            rates = " ".join(f"{np.mean(wins):.1%}" for wins in results.values())
            print(f"{done:4.0%}  games {played}  error {error**0.5:.4f}  won {rates}", flush=True)
            reported, results = time.monotonic(), {variant: [] for variant in variants}
            np.save(out, state[4].astype(np.float16))
    np.save(out, state[4].astype(np.float16))


if __name__ == "__main__":
    typer.run(train)
