"""Sixty-four floats as one value, so that the network's sums stay in vector registers; and counting bits.

Only compiled code can use these operations, which `lane_intrinsics` defines.
"""

import sys
from typing import Any

LANES = 64
PART = 8  # lanes


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    if sys.platform == "emscripten":
        return None
    from eightsuits.kernels.simd import lane_intrinsics

    return getattr(lane_intrinsics, name)
