"""`solve`, `review`, `advise` and `bench`."""

from typing import Annotated

import typer

from eightsuits import coach, solver
from eightsuits.cli import options as o
from eightsuits.cli import output
from eightsuits.formats.records import spell
from eightsuits.words.moves import review_summary


def solve(
    file: o.MaybeFile = None,
    game: o.Game = None,
    suits: o.Suits = None,
    deal: o.Deal = None,
    collect: o.Collect = None,
    seconds: o.Seconds = 10,
    threads: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="Default: all cores.")
    ] = None,
    json: o.Json = False,
) -> None:
    """Say whether a position can be won, knowing every card."""
    position = o.record_of(file, game, suits, deal, collect).position()
    output.warm_up("solver")
    answer = output.waiting("Searching", lambda: solver.solve(position, seconds, threads=threads))
    if json:
        output.print_json(
            verdict=answer.verdict, moves=output.spelled(answer.moves), seconds=round(answer.seconds, 4)
        )
        return
    colour, words = {
        "winnable": ("green", f"Winnable, in {len(answer.moves)} moves"),
        "unwinnable": ("red", "Unwinnable: every line was examined"),
        "unknown": ("yellow", "Unknown: the time ran out. --seconds allows more"),
    }[answer.verdict]
    output.console().print(f"{words} ({answer.seconds:.3f} s).", style=f"bold {colour}")
    if answer.moves:
        output.console().print(spell(answer.moves))


def review(file: o.File, seconds: o.Seconds = 10, json: o.Json = False) -> None:
    """Find the move at which a game slipped away."""
    record = o.read_file(file)
    output.warm_up("solver")
    found = output.waiting("Reviewing", lambda: solver.review(record, seconds))
    if json:
        output.print_json(
            last_winnable=found.last_winnable, moves=output.spelled(found.moves), proved=found.proved
        )
        return
    output.console().print(
        review_summary(record, found.last_winnable, found.moves, found.proved), style="bold"
    )
    if found.moves:
        output.console().print(f"The win from there: {spell(found.moves)}")


def advise(
    file: o.MaybeFile = None,
    game: o.Game = None,
    suits: o.Suits = None,
    deal: o.Deal = None,
    collect: o.Collect = None,
    seconds: o.MoreSeconds = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For the deals that the coach imagines.")] = 0,
    json: o.Json = False,
) -> None:
    """Advise from what the player can see."""
    view = o.record_of(file, game, suits, deal, collect).position().view()
    output.warm_up("coach")
    advice = output.waiting("Thinking", lambda: coach.advise(view, seconds, seed=seed))
    if json:
        output.print_json(moves=output.spelled(advice.moves), reason=advice.reason)
        return
    if advice.moves:
        output.console().print(spell(advice.moves), style="bold")
    output.console().print(advice.reason)


def bench(json: o.Json = False) -> None:
    """Run a fixed amount of search; print its speed and its signature."""
    output.warm_up("solver")
    from eightsuits.solver import bench

    nodes, seconds, signature = bench.bench()
    if json:
        output.print_json(
            nodes=nodes, seconds=seconds, nodes_per_second=round(nodes / seconds), signature=signature
        )
    else:
        print(f"Nodes: {nodes}\nNodes a second: {nodes / seconds:.0f}\nSignature: {signature}")
