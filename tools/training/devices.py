"""Runs a Numba function for each of many items, where its tensors are: on a GPU or on the processor."""

import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
import torch

from eightsuits.kernels import lanes

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OURS = ("eightsuits.kernels.", "training.")
_BLOCK = 128
_copies: dict[str, ModuleType] = {}

# `thread.local.array(shape, dtype)` is working space, shaped by numbers or plain global names.
# On a GPU, `thread` is `numba.cuda`.
thread: Any = ModuleType("thread")
thread.local = ModuleType("local")
thread.local.array = np.empty


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(function, error_model="numpy"))


def run(function: Callable[..., None], items: int, *arguments: Any) -> None:
    """Call `function(item, *arguments)` for each item. The last argument is a tensor."""
    if not items:
        return
    if arguments[-1].is_cuda:
        from numba import cuda

        arrays = _converted(arguments, lambda tensor: cuda.as_cuda_array(tensor, sync=False))
        gpu_kernel(function)[-(-items // _BLOCK), _BLOCK](items, arrays)
    else:
        _loop(function)(items, _converted(arguments, torch.Tensor.numpy))


def _converted(value: Any, convert: Callable[[torch.Tensor], Any]) -> Any:
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(_converted(part, convert) for part in value)
    return convert(value.detach()) if isinstance(value, torch.Tensor) else value


@cache
def _loop(function: Callable[..., None]) -> Any:
    def each(items: int, arguments: tuple[Any, ...]) -> None:
        for item in range(items):
            function(item, *arguments)

    return compiled(each)


@cache
def gpu_kernel(function: Callable[..., None]) -> Any:
    from numba import cuda

    on_gpu = _for_gpu(function)

    def each(items: int, arguments: tuple[Any, ...]) -> None:
        item = cuda.grid(1)
        if item < items:
            on_gpu(item, *arguments)

    each.__qualname__ = function.__name__  # for profilers
    return cuda.jit(each)


def _for_gpu(value: Any) -> Any:
    """Numba compiles a function for one kind of device, so a GPU gets copies of our modules and functions."""
    from numba import cuda

    if value is thread:
        return cuda
    if value is lanes.count_bits:
        return cuda.jit(lambda bits: cuda.popc(bits), device=True, forceinline=True)
    if value is lanes.trailing_zeros:
        return cuda.jit(lambda bits: np.int64(cuda.ffs(bits)) - 1, device=True, forceinline=True)
    if isinstance(value, ModuleType) and value.__name__.startswith(_OURS):
        return _module_for_gpu(value.__name__)
    function = getattr(value, "py_func", value)
    if isinstance(function, FunctionType) and function.__module__.startswith(_OURS):
        return _function_for_gpu(function)
    return value


@cache
def _function_for_gpu(function: FunctionType) -> Any:
    from numba import cuda

    names = vars(_module_for_gpu(function.__module__))
    copy = FunctionType(function.__code__, names, argdefs=function.__defaults__)
    return cuda.jit(copy, device=True, forceinline=True)


def _module_for_gpu(name: str) -> ModuleType:
    if name not in _copies:
        _copies[name] = ModuleType(name)
        for key, value in vars(sys.modules[name]).items():
            setattr(_copies[name], key, _for_gpu(value))
    return _copies[name]
