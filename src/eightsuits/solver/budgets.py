"""What bounds a kernel's run: nodes, bytes, and a flag that another thread may set."""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from eightsuits.kernels.compiler.decorators import Ints

UNLIMITED = 2**62
_CACHE_LINE = 64


def stop_flag() -> Ints:
    """Kernels hear neither a clock nor Ctrl-C. They return soon after element 0 of this is set."""
    return np.zeros(1, np.int64)


NEVER = stop_flag()


class Buffer(NamedTuple):
    """An array that has not been allocated yet, so that its cost can be known first."""

    shape: tuple[int, ...]
    dtype: DTypeLike = np.int64
    zeroed: bool = False


class Layout:
    """Buffers that share one block of memory, each starting on a cache line."""

    def __init__(self, **buffers: Buffer) -> None:
        self._placed: list[tuple[Buffer, int]] = []
        end = 0
        for buffer in buffers.values():
            self._placed.append((buffer, end))
            end += -(-math.prod(buffer.shape) * np.dtype(buffer.dtype).itemsize // _CACHE_LINE) * _CACHE_LINE
        self.bytes = end + _CACHE_LINE

    def allocate(self) -> list[Any]:
        """The arrays, in the order given."""
        block, arrays = np.empty(self.bytes, np.uint8), list[Any]()
        first = -block.__array_interface__["data"][0] % _CACHE_LINE
        for (shape, dtype, zeroed), start in self._placed:
            arrays.append(np.ndarray(shape, dtype, block, first + start))
            if zeroed:
                arrays[-1].fill(0)
        return arrays


def largest_within(memory: int, most: int, bytes_for: Callable[[int], int]) -> int:
    """The largest size up to `most` that fits in this many bytes, or 0."""
    if bytes_for(most) <= memory:
        return most
    return bisect_right(range(1, most + 1), memory, key=bytes_for)
