"""The parts of `train_coach.py`."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(function, nogil=True, error_model="numpy", _nrt=False, fastmath=True))
