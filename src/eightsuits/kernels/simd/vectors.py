"""A row of 64 bytes as one value, so that the solver's sums and masks stay in vector registers;
and two operations that Numba lacks.

Only compiled code can use these operations, which `vector_intrinsics` defines. Sums wrap around.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

UNITS = 32
Vector = Any
Vectors = NDArray[np.int16]  # rows of UNITS


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    if sys.platform == "emscripten":
        return None
    from eightsuits.kernels.simd import vector_intrinsics

    return getattr(vector_intrinsics, name)
