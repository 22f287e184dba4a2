"""What the gradients of the quick and the deep network share."""

import math

from eightsuits.kernels.compiler.decorators import Floats, inline
from eightsuits.kernels.simd import lanes


@inline
def add_to(rows: Floats, row: int, value: object) -> None:
    lanes.store(rows, row, lanes.add(lanes.load(rows, row), value))


@inline
def weighted_error(chance: float, target: float) -> float:
    """Lopsided positions have small errors and little noise, so each counts for more."""
    return (chance - target) / math.sqrt(4 * chance * (1 - chance) + 0.02)
