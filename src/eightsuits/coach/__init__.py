"""Advises from a view. Its search is never handed a position, so it cannot peek.

Numba is imported at first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from eightsuits.coach.answers import Advice, Alternative, Decision, GameReview, Judgement, Par, Point, Stage

if TYPE_CHECKING:
    from eightsuits.coach.best_advice import advise, warm_up
    from eightsuits.coach.game_review import review
    from eightsuits.coach.move_verdict import judge
    from eightsuits.coach.par_game import par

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
    "advise": "best_advice",
    "judge": "move_verdict",
    "par": "par_game",
    "review": "game_review",
    "warm_up": "best_advice",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
