"""`stats`, `export` and `import`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from eightsuits.cli import options as o
from eightsuits.cli import output
from eightsuits.rules import EightsuitsError

if TYPE_CHECKING:
    from eightsuits.store.database import Database


def _database() -> "closing[Database]":
    from eightsuits.store.database import Database

    db = Database()
    if db.notice:
        print(db.notice, file=sys.stderr)
    return closing(db)


def stats(json: o.Json = False) -> None:
    """Show your statistics."""
    from eightsuits.store import statistics

    with _database() as db:
        entries, daily = statistics.statistics(db), statistics.daily_results(db)
    if json:
        output.print_json(games=entries, daily=daily)
    elif entries:
        output.print_table(statistics.HEADINGS, map(statistics.cells, entries))
    else:
        print("No games yet. A game counts from its first move.")


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file, such as games.jsonl.")],
) -> None:
    """Write every game and setting to a file."""
    from eightsuits.store import archive

    with _database() as db, file.open("xb") as out:
        archive.export(db, out)


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `export` wrote.")],
) -> None:
    """Add the games in an export to your own."""
    from eightsuits.table.dealer import first_game
    from eightsuits.table.table import Table

    with file.open("rb") as exported, _database() as db:
        if not db.saving:
            raise EightsuitsError("Nothing was imported, since nothing can be saved.")
        added = output.waiting("Checking every game", lambda: Table(db, first_game).import_(exported))
    print(f"Imported {added} game{'s' * (added != 1)}.")
