"""Tune the solver's weights for one family of games, by SPSA on deals above 100,000.

python tools/tune_solver.py --game big-spider --suits 4 --width 24 --seconds 300
"""

import json
import re
import time
from pathlib import Path

import numpy as np
import typer

from eightsuits import Variant
from eightsuits.kernels.compiling import Floats
from eightsuits.kernels.scoring import FEATURES
from eightsuits.rules.deals import numbered_deal
from eightsuits.solver import beam, weights
from eightsuits.solver.packing import Packed, pack

PAIRS_A_ROUND = 96
PAIRS_A_DEAL = 4


def reward(packed: Packed, width: int, trial: Floats, per_move: float) -> tuple[float, int]:
    """A win is worth less the longer it is, and every node costs a little."""
    result = beam.search(packed, width, trial)
    cost, cards = result.nodes / width / 1500, len(packed.cards) + len(packed.rules)
    if result.line is None:
        return -cost, 0
    return max(1 - per_move * (len(result.line) - cards), 0.1) - cost, len(result.line)


def save(variant: Variant, tuned: Floats, out: Path) -> None:
    families = json.loads(weights.FILE.read_text())
    rows = tuned.astype(float).T.round(2).tolist()
    families[weights.family(variant)] = dict(zip(FEATURES, rows, strict=True))
    text = json.dumps(dict(sorted(families.items())), indent=2)
    out.write_text(re.sub(r"\[[^]]*]", lambda row: json.dumps(json.loads(row[0])), text) + "\n")


def tune(
    game: str = "big-spider",
    suits: int = 4,
    width: int = 24,
    seconds: float = 300,
    per_move: float = 0.008,
    rate: float = 1.0,
    like: str = "",
    out: Path = weights.FILE,
    seed: int | None = None,
) -> None:
    """--like GAME:SUITS starts from another family's weights. --out gets every family's."""
    variant, rng = Variant.of(game, suits), np.random.default_rng(seed)
    other, _, other_suits = like.partition(":")
    tuned = weights.weights_for(Variant.of(other, int(other_suits)) if like else variant).copy()
    mean, began, lengths = tuned.copy(), time.monotonic(), []
    rounds, done = 0, 0.0
    while done < 1:
        slope, spread = np.zeros_like(tuned), 1e-9
        for pair in range(PAIRS_A_ROUND):
            if pair % PAIRS_A_DEAL == 0:
                packed = pack(numbered_deal(variant, int(rng.integers(100_001, 10**12))))
            nudge = rng.choice([-1, 1], tuned.shape).astype(np.float32) * weights.STEPS
            (up, length), (down, _) = (reward(packed, width, tuned + n, per_move) for n in (nudge, -nudge))
            slope += (up - down) * nudge
            spread += (up - down) ** 2
            lengths.append(length)
        tuned += np.float32(rate * 0.15 * (1.1 - done) / spread**0.5) * slope
        tuned += (weights.UNTUNED - tuned) * np.float32(0.001 * rate)
        rounds, done = rounds + 1, (time.monotonic() - began) / seconds
        mean += (tuned - mean) / np.float32(1 + rounds / 8)
        if len(lengths) >= 10_000:
            wins = [length for length in lengths if length]
            print(f"{done:4.0%}  won {len(wins) / len(lengths):.1%}  moves {np.mean(wins):.1f}", flush=True)
            lengths = []
    save(variant, mean, out)


if __name__ == "__main__":
    typer.run(tune)
