"""`survey` and `selfplay`."""

import re
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from eightsuits.cli import options as o
from eightsuits.cli import output
from eightsuits.formats.text import plain
from eightsuits.rules import EightsuitsError
from eightsuits.rules.deals import read_number
from eightsuits.rules.errors import quoted

if TYPE_CHECKING:
    from eightsuits.surveys.ledger import Ledger

Deals = Annotated[str, typer.Option(metavar="A-B", help="The deals, both ends included.")]
Out = Annotated[
    Path, typer.Option(metavar="FILE", help="Gets a JSON line for each deal. Run again to resume.")
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=4096, metavar="N", help="Deals at once. Default: all cores.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]


def survey(
    deals: Deals,
    out: Out,
    game: o.Game = None,
    suits: o.Suits = None,
    seconds: o.Seconds = 10,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: o.Json = False,
) -> None:
    """Solve many deals and sum them up."""
    from eightsuits.surveys.jobs import solve_deal
    from eightsuits.surveys.ledger import Ledger

    ledger = Ledger(out, o.variant_of(game, suits), "verdict", *_ends(deals))
    _report(
        _run(ledger, partial(solve_deal, ledger.variant, seconds), "solver", seconds, jobs, scheduler),
        ledger,
        json,
    )


def selfplay(
    deals: Deals,
    out: Out,
    game: o.Game = None,
    suits: o.Suits = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: o.Json = False,
) -> None:
    """Have the coach play many deals, without undo."""
    from eightsuits.surveys.jobs import play_deal
    from eightsuits.surveys.ledger import Ledger

    ledger = Ledger(out, o.variant_of(game, suits), "won", *_ends(deals))
    _report(_run(ledger, partial(play_deal, ledger.variant), "coach", 0, jobs, scheduler), ledger, json)


def _ends(deals: str) -> tuple[int, int]:
    match = re.fullmatch(r"([^-]+)(?:-([^-]+))?", plain(deals))
    if not match:
        raise EightsuitsError(f"--deals looks like 1-1000, not {quoted(deals)}.")
    first, last = read_number(match[1]), read_number(match[2] or match[1])
    if first > last:
        raise EightsuitsError(f"--deals goes from the lower number to the higher: {last}-{first}.")
    return first, last


def _run(
    ledger: "Ledger",
    work: Callable[[int], dict[str, Any]],
    part: str,
    seconds: float,
    jobs: int | None,
    scheduler: str | None,
) -> dict[str, Any]:
    from rich.progress import MofNCompleteColumn, Progress

    from eightsuits.surveys.runner import results

    with ledger:
        total, done = ledger.last - ledger.first + 1, ledger.count_done(seconds)
        if done < total:
            if not scheduler:
                output.warm_up(part)
            todo = (n for n in range(ledger.first, ledger.last + 1) if not ledger.is_done(n, seconds))
            console = output.console(stderr=True)
            bar = Progress(
                *Progress.get_default_columns(), MofNCompleteColumn(), console=console, redirect_stdout=False
            )
            with bar, closing(results(work, todo, jobs, scheduler)) as lines:
                task = bar.add_task(str(ledger.variant), total=total, completed=done)
                for line in lines:
                    ledger.append(line)
                    bar.advance(task)
        return ledger.summary()


def _report(summary: dict[str, Any], ledger: "Ledger", json: bool) -> None:
    if json:
        output.print_json(**summary)
        return
    output.console().print(f"{ledger.variant}, deals {ledger.first}-{ledger.last}", style="bold")
    rows = [
        (name, o["count"], f"{o['count'] / summary['deals']:.1%}", "{:.1%} to {:.1%}".format(*o["interval"]))
        for name, o in summary["outcomes"].items()
    ]
    output.print_table(("", "Deals", "Share", "95% confidence interval"), rows)
    print(
        "Seconds: median {median:.3f}, mean {mean:.3f}, 95% within {p95:.3f}, most {longest:.3f}".format(
            **summary["seconds"]
        )
    )
    if summary["mean_moves"] is not None:
        print(f"Moves in a win: {summary['mean_moves']:.1f} on average")
