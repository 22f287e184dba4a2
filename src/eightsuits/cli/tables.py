"""`serve` and `play`: the two tables."""

import os
import sys
from contextlib import closing
from typing import Annotated

import typer

from eightsuits.cli import options as o
from eightsuits.rules import EightsuitsError

Port = Annotated[
    int | None, typer.Option(min=0, max=65535, metavar="N", help="Default: 8138, or a free one.")
]
Browser = Annotated[bool, typer.Option(" /--no-browser", help="Don't open the browser.", show_default=False)]
Lan = Annotated[bool, typer.Option("--lan", help="Also serve a secret link for phones on your network.")]


def serve(port: Port = None, browser: Browser = True, lan: Lan = False) -> None:
    """Serve the table on this computer, and open it."""
    from eightsuits.web.serving import serve

    serve(port, browser, lan)


def play(
    file: o.MaybeFile = None,
    game: o.Game = None,
    suits: o.Suits = None,
    deal: o.Deal = None,
    collect: o.Collect = None,
    ascii_: Annotated[bool, typer.Option("--ascii", help="Use only ASCII characters.")] = False,
) -> None:
    """Play in the terminal: your saved game, or the one given."""
    record = o.record_of(file, game, suits, deal, collect) if file is not None or deal is not None else None
    variant = (
        o.variant_of(game, suits, collect) if any(x is not None for x in (game, suits, collect)) else None
    )
    if file == "-" and os.name == "posix" and sys.stdout.isatty():
        # The record came through standard input, so the keys must come from the terminal itself.
        os.dup2(os.open("/dev/tty", os.O_RDONLY), 0)
    if not (os.isatty(0) and sys.stdout.isatty()):
        raise EightsuitsError("`play` needs a terminal.")
    from eightsuits.play.game import Tally
    from eightsuits.table.dealer import FIRST_LEVEL
    from eightsuits.table.seat import Seat
    from eightsuits.tui.app import TerminalTable

    with closing(Seat()) as seat:
        seat.thinker.start()
        if record:
            seat.table.begin(record, Tally())
        elif variant:
            seat.dealer.new_game(variant, FIRST_LEVEL)
        app = TerminalTable(
            seat, ascii_only=ascii_ or not (sys.stdout.encoding or "").lower().startswith("utf")
        )
        app.run()
    raise typer.Exit(app.return_code or 0)
