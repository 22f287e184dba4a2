"""Reading a record as people type it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from eightsuits.formats.kpat import read_kpat
from eightsuits.formats.layouts import checked_start
from eightsuits.formats.records import Record
from eightsuits.formats.solvitaire import read_solvitaire
from eightsuits.formats.text import decoded, items, plain, read_cards
from eightsuits.rules.deals import numbered_deal, read_number
from eightsuits.rules.errors import EightsuitsError, RecordError, quoted, suggestion
from eightsuits.rules.games import Variant, find_game
from eightsuits.rules.moves import Move
from eightsuits.rules.position import Column, Position

_KEYS = ("game", "suits", "collect", "deal", "stock", "foundations", "moves")
_SUIT_COUNTS = {"1": 1, "2": 2, "4": 4, "one": 1, "two": 2, "four": 4}


class _Line(NamedTuple):
    number: int
    value: str


def read_record(data: str | bytes) -> Record:
    """Read a record, a KPat saved game or a Solvitaire deal. Raises RecordError with the line and cause."""
    # A record copied from a chat or a forum may bring its code fence along.
    text = re.sub(r"(?m)^```\w*(?=[ \r]*$)", "", decoded(data))
    if other_format := {"<": read_kpat, "{": read_solvitaire}.get(text.lstrip()[:1]):
        return other_format(text)
    fields, move_lines = _split(text)
    variant = _read_variant(fields)
    laid_out = [key for key in fields if key not in ("game", "suits", "collect", "deal")]
    number = None
    if "deal" in fields:
        if laid_out:
            cause = "A record has either a deal's number or laid-out cards, not both."
            raise RecordError(cause, fields[laid_out[0]].number)
        with _blaming(fields["deal"]):
            number = read_number(fields["deal"].value)
        start = numbered_deal(variant, number)
    elif laid_out:
        start = checked_start(_read_layout(variant, fields))
    else:
        raise RecordError("The record has no start. Add a line such as 'deal: 24', or lay out the columns.")
    return Record(start, _read_moves(start, move_lines), number)


def read_layout(text: str) -> Position:
    """The cards laid out so far in a record that may be unfinished: they are not counted."""
    fields, _ = _split(decoded(text))
    return _read_layout(_read_variant(fields), fields)


@contextmanager
def _blaming(line: _Line) -> Iterator[None]:
    try:
        yield
    except EightsuitsError as error:
        raise RecordError(str(error), line.number) from error


def _split(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    fields: dict[str, _Line] = {}
    moves: list[_Line] = []
    key = ""
    for number, raw in enumerate(re.split(r"\r*\n|[\r\v\x85\u2028\u2029]", plain(text)), 1):
        line = " ".join(raw.partition("#")[0].split())
        if not line:
            continue
        name, colon, value = line.partition(":")
        if not colon:
            # Mail and chat programs wrap long lines.
            if key == "moves":
                moves.append(_Line(number, line))
            elif key == "stock" or key.isdigit():
                fields[key] = _Line(fields[key].number, f"{fields[key].value} {line}")
            else:
                raise RecordError(f"{quoted(line)} should be a key and a value, like 'deal: 24'.", number)
            continue
        key, value = name.strip(" \"'").lower(), value.strip(" \"',;")
        if re.fullmatch(r"\d{1,3}", key, re.ASCII):
            key = str(int(key))
        elif key not in _KEYS:
            raise RecordError(f"{quoted(name.strip())} is not a key.{suggestion(key, _KEYS, 0)}", number)
        if key == "moves":
            moves.append(_Line(number, value))
        elif key in fields:
            raise RecordError(f"'{key}' was already given on line {fields[key].number}.", number)
        else:
            fields[key] = _Line(number, value)
    return fields, moves


def _read_variant(fields: dict[str, _Line]) -> Variant:
    variant = Variant.of()
    if line := fields.get("game"):
        with _blaming(line):
            variant = replace(variant, game=find_game(line.value))
    if line := fields.get("suits"):
        if line.value.lower() not in _SUIT_COUNTS:
            raise RecordError(f"Suits must be 1, 2 or 4, not {quoted(line.value)}.", line.number)
        variant = replace(variant, suits=_SUIT_COUNTS[line.value.lower()])
    if line := fields.get("collect"):
        with _blaming(line):
            variant = replace(variant, collect=line.value.lower())
    return variant


def _read_layout(variant: Variant, fields: dict[str, _Line]) -> Position:
    game = variant.game
    columns = [Column()] * len(game.layout)
    piles = {}
    for key, line in fields.items():
        with _blaming(line):
            if key.isdigit():
                if not 1 <= int(key) <= len(columns):
                    raise EightsuitsError(f"There is no column {key}: {game.name} has {len(columns)}.")
                columns[int(key) - 1] = _read_column(line.value)
            elif key in ("stock", "foundations"):
                piles[key] = cards = read_cards(line.value)
                if key == "stock" and cards and not game.stock_size:
                    raise EightsuitsError(f"{game.name} has no stock.")
                if key == "foundations" and not game.single_cards and any(c[0] != "K" for c in cards):
                    raise EightsuitsError(f"In {game.name} a foundation is a whole suit: write its king.")
    return Position(variant, tuple(columns), **piles)


def _read_column(value: str) -> Column:
    text = re.sub(r"\)[ ,]*\(", " ", value.replace("[", "(").replace("]", ")"))
    match = re.fullmatch(r"(?:\(([^()]*)\))?([^()]*)", text)
    if not match:
        raise EightsuitsError("Face-down cards come first, in one pair of brackets: (3H 2H) KS QS.")
    return Column(read_cards(match[1] or ""), read_cards(match[2]))


def _read_moves(position: Position, lines: list[_Line]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for line in lines:
        for item in items(re.sub(r"(?<=\d) ?(?:-{1,2}>?|([xX])) ?(?=[\dfF])", _tight, line.value)):
            try:
                move = position.read_move(item)
                position = position.play(move)
            except EightsuitsError as error:
                raise RecordError(f"Move {len(moves) + 1}, {quoted(item)}: {error}", line.number) from error
            moves.append(move)
    return tuple(moves)


def _tight(match: re.Match[str]) -> str:
    return match[1] or "-"
