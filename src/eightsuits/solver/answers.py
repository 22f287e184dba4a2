"""What the solver returns. Nothing here needs Numba."""

from dataclasses import dataclass
from typing import Literal

from eightsuits.formats.records import Record
from eightsuits.rules import Move

Verdict = Literal["winnable", "unwinnable", "unknown"]
LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class Solution:
    """`moves` win when the verdict is `winnable`, and are empty otherwise."""

    verdict: Verdict
    moves: tuple[Move, ...]
    seconds: float


@dataclass(frozen=True, slots=True)
class Review:
    """`moves` win from the position after `last_winnable` moves; `proved` says that the next one is lost."""

    last_winnable: int | None
    moves: tuple[Move, ...]
    proved: bool


@dataclass(frozen=True, slots=True)
class WinnableDeal:
    record: Record
    moves: tuple[Move, ...]
    level: str
