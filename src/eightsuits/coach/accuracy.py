"""One figure for how well a game was played. docs/programmers/review.md defines it."""

import math
from collections.abc import Iterable

_NOISE = 0.03  # in log-odds: the coach differs from itself by about this much
_STRICTNESS = 7.0
_LEAST, _MOST = 1e-6, 0.995


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _LEAST), _MOST)
    return math.log(chance / (1 - chance))


def accuracy(decisions: Iterable[tuple[float, float]]) -> int | None:
    """From the best chance and the one played at each decision. A lost position counts for nothing."""
    total = weights = 0.0
    for best, played in decisions:
        middle = min((best + played) / 2, _MOST)
        weight = math.sqrt(middle * (1 - middle))
        loss = max(_log_odds(best) - _log_odds(played) - _NOISE, 0)
        total, weights = total + weight * math.exp(-_STRICTNESS * loss), weights + weight
    return round(100 * total / weights) if weights else None
