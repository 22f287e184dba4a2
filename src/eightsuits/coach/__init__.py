"""Advises from a view. It is never handed a position, so it cannot peek. Numba is imported at first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from eightsuits.coach.answers import Advice

if TYPE_CHECKING:
    from eightsuits.coach.advising import advise, warm_up
    from eightsuits.coach.advising import second_opinions as second_opinions

__all__ = ["Advice", "advise", "warm_up"]


def __getattr__(name: str) -> Any:
    if name not in ("advise", "second_opinions", "warm_up"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.advising"), name)
