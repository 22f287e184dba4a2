"""The four crowds of model players. Each game is played by a new player, drawn from a crowd's ranges.

The makers build and choose deals. The judges only measure them, and differ in what they value: for most
habits their range reaches past the makers', and two of their habits no maker has.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from eightsuits.kernels.players.habits import Habits
from eightsuits.kernels.players.model_games import Crowd
from eightsuits.kernels.players.model_player import DEEPEST, MOST_LINES
from eightsuits.language import msg
from eightsuits.rules import EightsuitsError

Ranges = Mapping[str, tuple[int, int]]
_ROW = np.dtype([(name, np.int64) for name in Habits._fields])


class Crowds(NamedTuple):
    casual: Ranges
    careful: Ranges


_CASUAL_MAKERS = {
    "link": (60, 140),
    "long_run": (0, 8),
    "sequence": (5, 45),
    "turn": (20, 140),
    "dig": (5, 40),
    "gap": (20, 140),
    "king_in_gap": (0, 120),
    "high_rank": (-2, 12),
    "short_column": (-6, 10),
    "left_column": (-3, 6),
    "frees_a_card": (0, 25),
    "depth": (1, 1),
    "lines": (1, 1),
    "noise": (30, 160),
    "haste": (-16, 16),
}
_CASUAL_JUDGES = {
    "link": (100, 200),
    "long_run": (0, 2),
    "sequence": (30, 70),
    "turn": (0, 90),
    "dig": (1, 15),
    "gap": (0, 80),
    "king_in_gap": (60, 200),
    "high_rank": (4, 20),
    "short_column": (-8, 4),
    "left_column": (-8, 2),
    "many_cards": (-4, 12),
    "tall_target": (-6, 6),
    "frees_a_card": (0, 10),
    "depth": (1, 1),
    "lines": (1, 1),
    "noise": (20, 100),
    "haste": (-12, 12),
}
_CAREFUL_MAKERS = {
    "link": (80, 130),
    "long_run": (0, 8),
    "sequence": (3, 30),
    "turn": (40, 160),
    "dig": (2, 25),
    "gap": (100, 260),
    "king_in_gap": (0, 50),
    "high_rank": (0, 9),
    "short_column": (-2, 8),
    "left_column": (-2, 3),
    "frees_a_card": (15, 55),
    "depth": (4, 6),
    "lines": (3, 5),
    "noise": (10, 70),
    "oversight": (5, 30),
}
_CAREFUL_JUDGES = {
    "link": (110, 160),
    "long_run": (0, 3),
    "sequence": (15, 40),
    "turn": (100, 200),
    "dig": (1, 12),
    "gap": (180, 320),
    "king_in_gap": (30, 80),
    "high_rank": (5, 13),
    "short_column": (-3, 4),
    "left_column": (-4, 0),
    "many_cards": (-2, 5),
    "tall_target": (-2, 3),
    "frees_a_card": (40, 70),
    "depth": (5, 7),
    "lines": (3, 6),
    "noise": (20, 60),
    "oversight": (10, 40),
}
MAKERS = Crowds(_CASUAL_MAKERS, _CAREFUL_MAKERS)
JUDGES = Crowds(_CASUAL_JUDGES, _CAREFUL_JUDGES)


def draw(ranges: Ranges, players: int, rng: np.random.Generator) -> Crowd:
    """A habit that has no range is 0."""
    # These index the players' buffers, and the kernels check no bounds.
    for name, most in (("depth", DEEPEST), ("lines", MOST_LINES)):
        low, high = ranges.get(name, (0, 0))
        if not 0 <= low <= high <= most:
            raise EightsuitsError(
                msg(
                    "A model player's {trait} must be from 0 to {most}, not {low} to {high}.",
                    trait=name,
                    most=str(most),
                    low=str(low),
                    high=str(high),
                )
            )
    crowd = np.zeros(players, _ROW)
    for name, (low, high) in {**ranges, "seed": (0, 1 << 40)}.items():
        crowd[name] = rng.integers(low, high, players, endpoint=True)
    return crowd
