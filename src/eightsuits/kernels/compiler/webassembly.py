"""Calling the kernels that tools/site/wasm_kernels.py has compiled to WebAssembly, under Pyodide.

They share Python's memory, so arrays are used in place. Each takes the address of its arguments, flattened to
eight bytes each, and that of room for its result.
"""

import ctypes
import json
import struct
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])
LIBRARY, SIGNATURES = "kernels.wasm", "kernels.json"


@cache
def _load() -> tuple[ctypes.CDLL, dict[str, Any]]:
    folder = Path(__file__).parent
    return ctypes.CDLL(str(folder / LIBRARY)), json.loads((folder / SIGNATURES).read_text("ascii"))


def flatten(kind: Any, value: Any, into: list[Any]) -> None:
    """`kind` is a number's letter, a list of a tuple's kinds, or an array's item size and dimensions."""
    if isinstance(kind, str):
        into.append(value)
    elif isinstance(kind, list):
        for its_kind, item in zip(kind, value, strict=True):
            flatten(its_kind, item, into)
    else:
        if (value.dtype.str, value.ndim, value.flags.c_contiguous) != (kind["dtype"], kind["ndim"], True):
            raise TypeError(f"The kernel was compiled for {kind}, and not for {value.dtype} {value.shape}.")
        address = value.__array_interface__["data"][0]
        into += (0, 0, value.size, value.itemsize, address, *value.shape, *value.strides)


def kernel(function: _Function) -> _Function:
    name = f"{function.__module__.rpartition('.')[2]}_{function.__name__}"

    @wraps(function)
    def call(*arguments: Any) -> Any:
        library, signatures = _load()
        signature, values = signatures[name], list[Any]()
        flatten(signature["arguments"], arguments, values)
        result = ctypes.create_string_buffer(struct.calcsize(signature["result"]) or 8)
        if library[name](struct.pack(signature["packed"], *values), result):
            raise RuntimeError(f"The kernel {name} failed.")
        found = struct.unpack_from(signature["result"], result)
        return found[0] if len(found) == 1 else found or None

    return cast(_Function, call)


def helper(function: _Function) -> _Function:
    return function


inline = helper
