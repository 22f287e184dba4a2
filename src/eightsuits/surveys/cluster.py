"""A Dask cluster as a place to work on deals."""

import contextlib
import logging
import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from functools import partial
from typing import Any

from eightsuits.rules import EightsuitsError
from eightsuits.rules.errors import quoted
from eightsuits.surveys.pools import Line, Pool


@contextlib.contextmanager
def cluster(
    work: Callable[[int], Line], address: str, jobs: int | None, say: Callable[[str], None]
) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
    except ImportError:
        raise EightsuitsError(
            "--scheduler needs Dask: install Eightsuits with its 'cluster' extra."
        ) from None
    # Dask logs tracebacks when its scheduler goes away. One message says that instead.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise EightsuitsError(f"No Dask scheduler answers at {quoted(address)}.") from error
    with client:
        size = _Size(client, say)
        submit = partial(client.get_executor(pure=False).submit, _sealed(work))
        failures = (KilledWorker, CancelledError, ClosedClientError, OSError)

        def room() -> int:
            # With no worker, deals still wait at the scheduler: an adaptive cluster grows for them.
            enough = max(2 * size.threads(), 2)
            return jobs or enough

        try:
            yield Pool(submit, room, failures)
        except EightsuitsError as error:
            raise EightsuitsError(f"On the Dask cluster: {error}") from error
        except ImportError as error:
            raise EightsuitsError(
                f"A Dask worker can't load Eightsuits ({error}). Install this version on every worker."
            ) from error


class _Size:
    """Workers come and go, so the scheduler is asked again every second."""

    def __init__(self, client: Any, say: Callable[[str], None]) -> None:
        self._client, self._say = client, say
        self._threads, self._due = -1, 0.0

    def threads(self) -> int:
        if self._client.status != "running":
            raise ConnectionError("The scheduler has gone.")
        if time.monotonic() >= self._due:
            before, self._threads = self._threads, sum(self._client.nthreads().values())
            self._due = time.monotonic() + 1
            if before and not self._threads:
                self._say("The Dask cluster has no workers. Waiting for one; Ctrl-C stops.")
        return self._threads


def _sealed(work: Callable[[int], Line]) -> Callable[[int], Line]:
    """The scheduler unpickles every task. A nested function travels by value, so it needs no Eightsuits."""
    pickled = pickle.dumps(work)

    def deal(number: int) -> Any:
        try:
            opened = pickle.loads(pickled)
        except AttributeError as error:
            raise ImportError(error) from None
        return opened(number)

    return deal
