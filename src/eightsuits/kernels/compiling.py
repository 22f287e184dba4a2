"""How kernels are compiled, and where the machine code is kept."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_PACKAGE = Path(__file__).parent.parent

# Kernels never allocate, so they can do without reference counts, which cost a third of their time.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


@cache
def cache_folder(part: str) -> Path | None:
    """Numba misses edits to the files that a kernel calls into, so the folder is named after them all."""
    digest = hashlib.sha256(f"{sys.version} {numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for path in sorted(_PACKAGE.rglob("*.py")):
        if b"kernels.compiling import" in (source := path.read_bytes()) or path.stem == "compiling":
            digest.update(source)
    roots: tuple[str | Path | None, ...] = (
        os.environ.get("EIGHTSUITS_CACHE"),
        platformdirs.user_cache_dir("eightsuits", appauthor=False),
        _PACKAGE / "__pycache__",
    )
    for root in filter(None, roots):
        folder = Path(root, f"{part}-{digest.hexdigest()[:16]}")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None


def kernel(function: _Function) -> _Function:
    """A compiled function that Python calls. Its machine code is kept on disk."""
    folder = cache_folder(function.__module__.split(".")[1])
    theirs = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder or "")
    try:
        return cast(_Function, numba.njit(function, cache=folder is not None, **_OPTIONS))
    finally:
        numba.config.CACHE_DIR = theirs


def helper(function: _Function) -> _Function:
    """A compiled function that only other compiled functions call."""
    return cast(_Function, numba.extending.register_jitable(**_OPTIONS)(function))


def inline(function: _Function) -> _Function:
    return cast(_Function, numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function))
