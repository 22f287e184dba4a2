"""Advises from a view. Its search is never handed a position, so it cannot peek.

Numba is imported at first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from eightsuits.coach.answers import Advice, Alternative, Decision, GameReview, Judgement, Par, Point, Stage

if TYPE_CHECKING:
    from eightsuits.coach.advising import advise, warm_up
    from eightsuits.coach.judging import judge
    from eightsuits.coach.playing import par
    from eightsuits.coach.reviewing import review

__all__ = [
    "Advice",
    "Alternative",
    "Decision",
    "GameReview",
    "Judgement",
    "Par",
    "Point",
    "Stage",
    "advise",
    "judge",
    "par",
    "review",
    "warm_up",
]
_HOMES = {
    "advise": "advising",
    "judge": "judging",
    "par": "playing",
    "review": "reviewing",
    "warm_up": "advising",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
