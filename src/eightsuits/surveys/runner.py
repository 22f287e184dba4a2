"""Sharing deals out among local processes or a Dask cluster."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import chain, islice

from eightsuits.engine.launcher import interrupts_held
from eightsuits.rules import EightsuitsError
from eightsuits.surveys.cluster import cluster
from eightsuits.surveys.pools import Line, processes

__all__ = ["Line", "results"]

_MOST_SETBACKS = 5


def results(
    work: Callable[[int], Line],
    deals: Iterable[int],
    jobs: int | None,
    scheduler: str | None,
    say: Callable[[str], None] = print,
) -> Generator[Line, None, None]:
    """Each deal's line, once, as it is finished. The deals of a worker that dies are given out again."""
    waiting, setbacks = iter(deals), 0
    running: dict[Future[Line], int] = {}
    retry: list[int] = []
    while True:
        with cluster(work, scheduler, jobs, say) if scheduler else processes(work, jobs) as pool:
            try:
                while True:
                    for number in islice(chain(retry.copy(), waiting), max(pool.room() - len(running), 0)):
                        retry += [number] * (number not in retry)
                        with interrupts_held():
                            running[pool.submit(number)] = number
                        retry.remove(number)
                    if not running:
                        return
                    for future in wait(running, 0.2, FIRST_COMPLETED).done:
                        line = future.result()
                        del running[future]
                        setbacks = 0
                        yield line
            except pool.failures as failure:
                retry, running, setbacks = [*running.values(), *retry], {}, setbacks + 1
                if setbacks == _MOST_SETBACKS:
                    raise EightsuitsError(
                        f"The workers keep dying ({type(failure).__name__}). Finished deals are kept."
                    ) from failure
