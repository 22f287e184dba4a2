"""What bounds a kernel's run: nodes, bytes, and a flag that another thread may set."""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from eightsuits.kernels.compiling import Ints

UNLIMITED = 2**62


def stop_flag() -> Ints:
    """Kernels hear neither a clock nor Ctrl-C. They return soon after element 0 of this is set."""
    return np.zeros(1, np.int64)


NEVER = stop_flag()


class Buffer(NamedTuple):
    """An array that has not been allocated yet, so that its cost can be known first."""

    shape: tuple[int, ...]
    dtype: DTypeLike = np.int64
    zeroed: bool = False


def allocate(buffers: dict[str, Buffer]) -> dict[str, Any]:
    return {
        name: (np.zeros if zeroed else np.empty)(shape, dtype)
        for name, (shape, dtype, zeroed) in buffers.items()
    }


def total_bytes(buffers: dict[str, Buffer]) -> int:
    return sum(math.prod(shape) * np.dtype(dtype).itemsize for shape, dtype, _ in buffers.values())


def largest_within(memory: int, most: int, bytes_for: Callable[[int], int]) -> int:
    """The largest size up to `most` that fits in this many bytes, or 0."""
    if bytes_for(most) <= memory:
        return most
    return bisect_right(range(1, most + 1), memory, key=bytes_for)
