"""Where the kernels' machine code is kept, and what happens when it is damaged."""

import hashlib
import logging
import os
import pickle
import sys
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core.serialize import dumps

_KERNELS = Path(__file__).parents[1]
_log = logging.getLogger(__name__)
saved_kernels: list[object] = []  # the keys of those that this process has compiled and cached


@cache
def cache_folder() -> Path | None:
    """Numba misses edits to the files that a kernel calls into, so the folder is named after them all."""
    digest = hashlib.sha256(f"{sys.version} {numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for path in sorted(_KERNELS.rglob("*.py")):
        digest.update(path.read_bytes())
    roots: tuple[str | Path | None, ...] = (
        os.environ.get("EIGHTSUITS_CACHE"),
        platformdirs.user_cache_dir("eightsuits", appauthor=False),
        _KERNELS / "__pycache__",
    )
    for root in filter(None, roots):
        folder = Path(root, f"kernels-{digest.hexdigest()[:16]}")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None


class _CheckedFiles:
    """Wraps Numba's index and data files for one kernel, so that any damage reads as a miss.

    Numba raises on a file that is cut short, and would run machine code with a hole in it.
    """

    def __init__(self, files: Any) -> None:
        self._files = files

    def flush(self) -> None:
        self._files.flush()

    def load(self, key: object) -> object:
        try:
            if (entry := self._files.load(key)) is None:
                return None
            checksum, code = entry
            if zlib.crc32(code) != checksum:
                raise ValueError("wrong checksum")
            return pickle.loads(code)
        except Exception as error:  # unpickling damaged bytes can raise anything
            _log.info("A kernel's cache is damaged, so it is compiled again: %r", error)
            # Saving reads the index first.
            with suppress(OSError):
                self.flush()
            return None

    def save(self, key: object, compiled: object) -> None:
        code = dumps(compiled)
        try:
            self._files.save(key, (zlib.crc32(code), code))
            saved_kernels.append(key)
        except Exception as error:  # a full disk, or a damaged index that could not be replaced
            _log.info("A kernel could not be cached: %r", error)


def keep_on_disk(dispatcher: Any) -> None:
    """Turn on caching for a compiled function, if there is a folder to write to."""
    if (folder := cache_folder()) is None:
        return
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        dispatcher.enable_caching()
    finally:
        numba.config.CACHE_DIR = theirs
    dispatcher._cache._cache_file = _CheckedFiles(dispatcher._cache._cache_file)
