"""Finds wins and proves losses, knowing every card. Numba is imported at first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from eightsuits.solver.answers import LEVELS, BoundedSolution, Level, Review, Solution, Verdict, WinnableDeal

if TYPE_CHECKING:
    from eightsuits.dealing.winnable import winnable_deal
    from eightsuits.solver.attempts import solve_within
    from eightsuits.solver.last_winnable import review, review_within
    from eightsuits.solver.short_wins import shorter_win
    from eightsuits.solver.timed_search import solve, warm_up

__all__ = [
    "LEVELS",
    "BoundedSolution",
    "Level",
    "Review",
    "Solution",
    "Verdict",
    "WinnableDeal",
    "review",
    "review_within",
    "shorter_win",
    "solve",
    "solve_within",
    "warm_up",
    "winnable_deal",
]
_HOMES = {
    "review": "solver.last_winnable",
    "review_within": "solver.last_winnable",
    "shorter_win": "solver.short_wins",
    "solve": "solver.timed_search",
    "solve_within": "solver.attempts",
    "warm_up": "solver.timed_search",
    "winnable_deal": "dealing.winnable",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"eightsuits.{_HOMES[name]}"), name)
