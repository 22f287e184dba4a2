"""From the coach's raw log-odds to a chance of winning. `tools/calibrate_coach.py` writes the fits."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from eightsuits.kernels.coach import network
from eightsuits.rules import Variant, View

FITS = Path(__file__).with_suffix(".json")
_SUREST = 0.999  # only a win that has been found is certain


class Fit(NamedTuple):
    """A line in log-odds, with one slope below even raw odds and another above.

    `early` is added in proportion to the stock that is left.
    """

    below: float
    above: float
    shift: float
    early: float

    def chance(self, odds: float, stock_left: float) -> float:
        calibrated = (self.above if odds > 0 else self.below) * odds + self.shift + self.early * stock_left
        return min(network.chance(max(calibrated, -50)), _SUREST)


def stock_left(view: View) -> float:
    return view.stock / max(view.variant.game.stock_size, 1)


def fit_name(variant: Variant) -> str:
    return f"{variant.game.id} {variant.suits}"


@cache
def shipped_fits() -> dict[str, Fit]:
    return {name: Fit(*values) for name, values in json.loads(FITS.read_text("ascii")).items()}


def fit_for(variant: Variant) -> Fit:
    """The game's own fit, or else that of Big Spider with as many suits."""
    fits = shipped_fits()
    return fits.get(fit_name(variant)) or fits[f"big-spider {variant.suits}"]


def chance(view: View, odds: float) -> float:
    """The chance of a win after a plan from this view, whose ending has these raw log-odds."""
    return fit_for(view.variant).chance(odds, stock_left(view))
