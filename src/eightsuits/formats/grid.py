"""A table as `eightsuits show` and `print(position)` draw it: column numbers, with the cards under them."""

import re

from eightsuits.formats import typed
from eightsuits.formats.records import Reading
from eightsuits.formats.text import plain
from eightsuits.formats.variants import Wanted, suits_of
from eightsuits.language import msg, plural
from eightsuits.rules.errors import RecordError
from eightsuits.rules.games import GAMES

_HEADER = re.compile(r"^ *+1 ++2 ++3 ++4 ++5 ++6 ++7(?: ++\d\d?)* *+\r?$", re.MULTILINE)
_LONGEST = 20_000


def is_grid(text: str) -> bool:
    return len(text) < _LONGEST and bool(_HEADER.search(text))


def read_grid(text: str, wanted: Wanted) -> Reading:
    lines = plain(text).splitlines()
    top = next(index for index, line in enumerate(lines) if _HEADER.match(line))
    ends = [number.end() for number in re.finditer(r"\d+", lines[top])]
    end = next((index for index in range(top, len(lines)) if ":" in lines[index]), len(lines))
    columns: list[list[str]] = [[] for _ in ends]
    for line in lines[top + 1 : end]:
        for cell in re.finditer(r"\S+", line):
            nearest = min(range(len(ends)), key=lambda index: abs(ends[index] - cell.end()))
            columns[nearest].append(cell[0].replace("##", "?"))
    piles = dict(re.findall(r"(?is)(stock|foundations): *(.*?)(?=\n\w[\w ]*:|\Z)", "\n".join(lines[end:])))
    stock = re.sub(r"[()\s]+", " ", piles.get("Stock", "?")).replace("empty", "")
    fields = {
        **{str(number): " ".join(cards) for number, cards in enumerate(columns, 1)},
        "stock": re.sub(r"\d+ cards? (?=\S)", "", stock),
        "foundations": piles.get("Foundations", "").replace("none", "").strip(),
    }
    if title := re.search(r"^(.+, \d suits?)[,:]", "\n".join(lines[:top]), re.MULTILINE):
        fields["game"] = title[1]
    elif not (
        game := wanted.game or next((it for it in GAMES.values() if len(it.layout) == len(ends)), None)
    ):
        raise RecordError(plural("No game here has {n} column.", "No game here has {n} columns.", len(ends)))
    else:
        seen = re.findall(r"[\dATJQK][CSHD]", " ".join(fields.values()).upper())
        wanted = Wanted(game, wanted.suits or suits_of(seen))
    try:
        record, notes, _ = typed.read_typed(
            "\n".join(f"{key}: {value}" for key, value in fields.items()), wanted
        )
    except RecordError as error:
        # The typed record has a line for each column, and then those of the other piles.
        if error.line and error.line <= len(ends):
            raise RecordError(
                msg("Column {column}: {sentence}", column=error.line, sentence=error.cause)
            ) from error
        raise RecordError(error.cause) from error
    return Reading(record, notes if title else (msg("Read as {game}.", game=str(record.start.variant)),))
