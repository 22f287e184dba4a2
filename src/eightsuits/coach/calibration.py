"""From the coach's raw log-odds to a chance of winning."""

import math

from eightsuits.rules import View


def chance(view: View, odds: float) -> float:
    return 1 / (1 + math.exp(-odds))
