"""The tuned weights. tools/tune_solver.py makes them."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from eightsuits.kernels.compiling import Floats
from eightsuits.kernels.scoring import FEATURES, STAGES
from eightsuits.rules import Variant

FILE = Path(__file__).with_name("weights.json")
UNTUNED = np.array([[start for start, _ in FEATURES.values()]] * STAGES, np.float32)
STEPS = np.array([[step for _, step in FEATURES.values()]] * STAGES, np.float32)


def family(variant: Variant) -> str:
    """Games that differ only in their layout, or in dealing with a gap, share weights."""
    game = variant.game
    kind = "single" if game.single_cards else "by-suit" if game.by_suit and variant.suits > 1 else "any-suit"
    return f"{kind}, decks {game.decks}, suits {variant.suits}" + ("" if game.stock_size else ", no stock")


@cache
def _tuned() -> dict[str, Floats]:
    return {
        name: np.array([[by_feature[f][stage] for f in FEATURES] for stage in range(STAGES)], np.float32)
        for name, by_feature in json.loads(FILE.read_text(encoding="utf-8")).items()
    }


def weights_for(variant: Variant) -> Floats:
    """A family that was not tuned borrows from the same game with other suits."""
    relatives = (family(replace(variant, suits=suits)) for suits in (variant.suits, 2, 4))
    return next((_tuned()[name] for name in relatives if name in _tuned()), UNTUNED)


def jittered(weights: Floats, seed: int, amount: float) -> Floats:
    noise = np.random.default_rng(seed).standard_normal(weights.shape, np.float32)
    return weights + np.float32(amount) * STEPS * noise
