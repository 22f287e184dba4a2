"""Options that several commands share."""

import math
import sys
from pathlib import Path
from typing import Annotated

import typer

from eightsuits.formats.reading import read_record
from eightsuits.formats.records import Record
from eightsuits.formats.text import MOST_BYTES
from eightsuits.rules import EightsuitsError, RecordError, Variant
from eightsuits.rules.deals import read_number


def _positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise EightsuitsError(f"--seconds must be a number above 0, not {seconds}.")
    return seconds


_FILE_HELP = "A record, a KPat saved game or a Solvitaire deal; - for standard input."
File = Annotated[str, typer.Argument(metavar="FILE", help=_FILE_HELP)]
MaybeFile = Annotated[str | None, typer.Argument(metavar="[FILE]", help=_FILE_HELP)]
Game = Annotated[str | None, typer.Option(metavar="ID", help="See `eightsuits games`. Default: big-spider.")]
Suits = Annotated[int | None, typer.Option(metavar="1|2|4", help="Default: 4.")]
Collect = Annotated[str | None, typer.Option(metavar="auto|manual", help="Default: auto.")]
Deal = Annotated[str | None, typer.Option(metavar="NUMBER", help="From 1 to 10^20.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Seconds = Annotated[float, typer.Option(metavar="S", help="The most time to search.", callback=_positive)]
MoreSeconds = Annotated[
    float | None, typer.Option(metavar="S", help="Think for up to this long.", callback=_positive)
]


def variant_of(game: str | None, suits: int | None, collect: str | None = None) -> Variant:
    return Variant.of(
        "big-spider" if game is None else game,
        4 if suits is None else suits,
        "auto" if collect is None else collect,
    )


def read_file(name: str) -> Record:
    # One byte more than the limit is enough to refuse a file, however large.
    if name == "-":
        return read_record(sys.stdin.buffer.read(MOST_BYTES + 1))
    with Path(name).open("rb") as file:
        try:
            return read_record(file.read(MOST_BYTES + 1))
        except RecordError as error:
            raise EightsuitsError(f"{name}: {error}") from error


def record_of(
    file: str | None, game: str | None, suits: int | None, deal: str | None, collect: str | None
) -> Record:
    if file is not None:
        if any(option is not None for option in (game, suits, deal, collect)):
            raise EightsuitsError("Give either a file or --game, --suits, --deal and --collect, not both.")
        return read_file(file)
    variant = variant_of(game, suits, collect)
    if deal is None:
        raise EightsuitsError("Which position? Give a file, - for standard input, or --deal NUMBER.")
    return Record.numbered(variant, read_number(deal))
