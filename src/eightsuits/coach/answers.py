"""What the coach takes and returns. Nothing here needs Numba."""

from dataclasses import dataclass
from typing import NamedTuple

from eightsuits.rules import Move, View


@dataclass(frozen=True, slots=True)
class Advice:
    """The moves up to the first that shows a new card; none when nothing is worth doing."""

    moves: tuple[Move, ...]
    reason: str


class Stretch(NamedTuple):
    """What a player saw after `at` moves of a game, and did from there until something new was shown."""

    at: int
    view: View
    moves: tuple[Move, ...]


class Slip(NamedTuple):
    """A stretch that the coach would have played clearly better. The chances are its estimates of a win."""

    at: int
    played_chance: float
    better_chance: float
    advice: Advice
