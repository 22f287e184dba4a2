"""The search, round by round. Each round is planned from the ledger alone, so it can stop at any time."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

import msgspec

from eightsuits.rules import Variant
from eightsuits.surveys.runner import results
from ladder import jobs, ledger
from ladder.ladders import Ladder, wanted
from ladder.plans import plan


def search(
    kinds: Sequence[Variant],
    path: Path,
    folder: Path,
    rounds: int | None,
    processes: int | None,
    scheduler: str | None,
    say: Callable[[str], None],
) -> None:
    """A kind is written to `folder` only when it is whole. With no `rounds`, go on until every kind is."""
    entries = ledger.read(path)
    ledger.drop_torn_line(path)
    folder.mkdir(parents=True, exist_ok=True)
    for done in count():
        ladders = [Ladder(variant, entries) for variant in kinds]
        for ladder in ladders:
            say(_progress(ladder))
            if ladder.whole:
                ladder.write(folder)
        short = [ladder for ladder in ladders if not ladder.whole]
        if done == rounds or (rounds is None and not short):
            return
        # Until every ladder is whole, the others get only the coach's games.
        planned = [job for ladder in short for job in plan(ladder)]
        extra = [job for ladder in ladders if ladder.whole for job in plan(ladder)]
        planned += [job for job in extra if not short or isinstance(job, jobs.CoachGame)]
        say(f"Round {done + 1}: {len(planned):,} jobs")
        for line in results(partial(jobs.run, planned), range(len(planned)), processes, scheduler, say):
            entries.append(msgspec.convert(line, ledger.Entry))
            ledger.append(path, entries[-1])


def _progress(ladder: Ladder) -> str:
    deals, seconds = ladder.deals, sum(entry.seconds for entry in ladder.entries)
    text = f"{ladder.variant}: {len(deals):,} of {wanted(ladder.variant):,} deals in {seconds:,.0f} s"
    text += f", rated {deals[0].rating} to {deals[-1].rating}" if deals else ""
    return text if ladder.whole else f"{text}; not yet whole, and must come down to {ladder.must_reach}"
