"""What each level asks of the model players."""

from typing import NamedTuple

from eightsuits.language import msg
from eightsuits.rules import EightsuitsError, Variant
from eightsuits.rules.errors import quoted
from eightsuits.solver.answers import LEVELS


class Span(NamedTuple):
    """Bounds on the share of its games that a crowd wins."""

    low: float = 0.0
    high: float = 1.0

    def holds(self, share: float) -> bool:
        return self.low <= share <= self.high


class Standard(NamedTuple):
    casual: Span = Span()
    careful: Span = Span()
    coach_wins: bool = False

    def holds(self, casual: float, careful: float) -> bool:
        return self.casual.holds(casual) and self.careful.holds(careful)


# What the judges must find, over a level's deals.
PROMISED = {
    "easy": Standard(casual=Span(low=0.7)),
    "medium": Standard(casual=Span(high=0.2), careful=Span(low=0.5)),
    "hard": Standard(careful=Span(high=0.25), coach_wins=True),
}
# What the makers must find on each deal. It is stricter, since a deal fits the players that chose it.
_REQUIRED = {
    "easy": Standard(casual=Span(low=0.8)),
    "medium": Standard(casual=Span(high=0.08), careful=Span(low=0.68)),
    "hard": Standard(casual=Span(high=0.12), careful=Span(high=0.12), coach_wins=True),
}
# With thirteen columns and one suit, deals that part the two crowds so far are too slow to build.
_EASED = {("big-spider-3-decks", 1, "medium"): Standard(casual=Span(high=0.25), careful=Span(low=0.6))}


def required(variant: Variant, level: str) -> Standard:
    return _EASED.get((variant.game.id, variant.suits, level), _REQUIRED[level])


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise EightsuitsError(msg("The level must be easy, medium or hard, not {text}.", text=quoted(level)))
