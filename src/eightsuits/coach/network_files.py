"""The trained networks on disk. A file holds the weights, and a hash of the layout that they fit."""

import hashlib
import json
from functools import cache
from pathlib import Path

import numpy as np

from eightsuits.coach.buffers import aligned_rows
from eightsuits.kernels import features, lanes, network
from eightsuits.kernels.compiling import Floats
from eightsuits.rules import EightsuitsError, Variant

NETWORKS = Path(__file__).with_name("networks")


def layout_hash() -> str:
    layout = [features.LAYOUT, lanes.LANES, network.SECOND, network.SECOND_BIAS, network.HEADS, network.ROWS]
    return hashlib.sha256(json.dumps(layout).encode()).hexdigest()[:16]


def save_network(path: Path, weights: Floats) -> None:
    with path.open("wb") as file:
        np.savez(file, weights=weights.astype(np.float16), layout=layout_hash())


def load_network(path: Path) -> Floats:
    with path.open("rb") as file:
        try:
            stored = np.load(file)
            layout, values = str(stored["layout"]), stored["weights"]
        except Exception as error:  # NumPy and zipfile raise many kinds
            raise EightsuitsError(f"{path} is damaged, or is not a network file with a layout.") from error
    if layout != layout_hash():
        raise EightsuitsError(
            f"{path} was trained on feature layout {layout}, but this code has layout {layout_hash()}. "
            "Train it again with tools/train_coach.py, or reinstall Eightsuits."
        )
    weights = aligned_rows(network.ROWS)
    weights[:] = values
    return weights


def network_name(variant: Variant) -> str:
    game = variant.game
    if game.single_cards or (game.by_suit and variant.suits > 1):
        return "face-up"
    if game.decks == 1 and variant.suits > 1:
        return "one-deck"
    return {1: "one-suit", 2: "two-suits", 4: "four-suits"}[variant.suits]


@cache
def shipped_network(name: str) -> Floats:
    return load_network(NETWORKS / f"{name}.npz")
