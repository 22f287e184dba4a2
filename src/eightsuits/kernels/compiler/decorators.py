"""How kernels are compiled: by Numba as they are first called or, for a browser, beforehand."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

if sys.platform == "emscripten":
    from eightsuits.kernels.compiler.webassembly import helper, inline, kernel
else:
    from eightsuits.kernels.compiler.native import helper, inline, kernel

__all__ = ["Floats", "Ints", "Struct", "Structs", "helper", "inline", "kernel"]

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
# An array with a structured dtype, and one of its elements: named fields that a kernel can change.
Structs = NDArray[np.void]
Struct = Any
