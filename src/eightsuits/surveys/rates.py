"""Win rates: their 95% confidence intervals, and how they are written."""

import math
from statistics import NormalDist

from eightsuits.words.numbers import per_hundred

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The interval of one rate."""
    middle, spread = wins + _Z**2 / 2, _Z * math.sqrt(wins * (games - wins) / max(games, 1) + _Z**2 / 4)
    low, high = (middle - spread) / (games + _Z**2), (middle + spread) / (games + _Z**2)
    return low if wins else 0.0, high if wins < games else 1.0


def tango(only_first: int, only_second: int, pairs: int) -> tuple[float, float]:
    """The interval of the first rate less the second, on the same deals: Tango's score interval."""
    return -_upper_end(only_second, only_first, pairs), _upper_end(only_first, only_second, pairs)


def _upper_end(only_first: int, only_second: int, pairs: int) -> float:
    lead = only_first - only_second
    low, high = lead / pairs, 1.0
    for _ in range(60):
        difference = (low + high) / 2
        b = (2 * pairs - lead) * difference - only_first - only_second
        c = -only_second * difference * (1 - difference)
        # The likeliest chance that only the second wins a deal, given this difference.
        second = (math.sqrt(max(b * b - 8 * pairs * c, 0)) - b) / (4 * pairs)
        variance = pairs * (2 * second + difference * (1 - difference))
        if (pairs * difference - lead) ** 2 <= _Z**2 * variance:
            low = difference
        else:
            high = difference
    return high


def percent(share: float) -> str:
    return per_hundred(share, 1)
