"""How kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from eightsuits.kernels.caching import keep_on_disk

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
# An array with a structured dtype, and one of its elements: named fields that a kernel can change.
Structs = NDArray[np.void]
Struct = Any

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Kernels never allocate, so they can do without reference counts, which cost a third of their time.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: _Function) -> _Function:
    """A compiled function that Python calls. Its machine code is kept on disk."""
    dispatcher = numba.njit(function, **_OPTIONS)
    if not numba.config.DISABLE_JIT:
        keep_on_disk(dispatcher)
    return cast(_Function, dispatcher)


def helper(function: _Function) -> _Function:
    """A compiled function that only other compiled functions call. From Python it runs uncompiled."""
    return cast(_Function, numba.extending.register_jitable(**_OPTIONS)(function))


def inline(function: _Function) -> _Function:
    """A helper that is always inlined."""
    return cast(_Function, numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function))
