"""Reading a record as people type it."""

import re
from typing import NamedTuple

from eightsuits.formats.layouts import checked_start, hiding_unknown, read_column
from eightsuits.formats.links import cards_of
from eightsuits.formats.records import Reading, Record, mixed_suits_note
from eightsuits.formats.text import blaming, decoded, items, lines_of, read_cards
from eightsuits.formats.variants import Wanted, read_suits, read_wanted, suits_of
from eightsuits.language import msg, sentences
from eightsuits.rules.cards import RANK, UNKNOWN
from eightsuits.rules.deals import numbered_deal, read_number
from eightsuits.rules.errors import EightsuitsError, IllegalMove, RecordError, quoted, suggestion
from eightsuits.rules.games import GAMES, Game, Variant
from eightsuits.rules.moves import Move
from eightsuits.rules.position import Column, Position
from eightsuits.rules.sequences import legal_steps, sequence_length

_KEYS = ("game", "suits", "collect", "deal", "stock", "foundations", "moves")


class _Line(NamedTuple):
    number: int
    value: str


def read_typed(text: str, wanted: Wanted) -> Reading:
    fields, move_lines = _split(text)
    variant = _read_variant(fields, wanted)
    laid_out = [key for key in fields if key not in ("game", "suits", "collect", "deal")]
    number = None
    if "deal" in fields:
        if laid_out:
            cause = msg("A record has either a deal's number or laid-out cards, not both.")
            raise RecordError(cause, fields[laid_out[0]].number)
        with blaming(fields["deal"].number):
            number = read_number(fields["deal"].value)
        start = numbered_deal(variant, number)
    elif laid_out:
        start = checked_start(_read_layout(variant, fields))
    else:
        raise RecordError(
            msg("The record has no start. Add a line such as 'deal: 24', or lay out the columns.")
        )
    moves, mixed = _read_moves(start, move_lines)
    notes = [mixed_suits_note(mixed)]
    # With cards unknown, no count shows that the default is wrong.
    if (
        start.unknown
        and not (wanted.suits or "suits" in fields)
        and suits_of(cards_of(start)) < variant.suits
    ):
        notes.append(
            msg("Read as {game}. If there are fewer suits, add a line such as 'suits: 2'.", game=str(variant))
        )
    return Reading(Record(start, moves, number), tuple(filter(None, notes)))


def read_layout(text: str) -> Position:
    """The cards laid out so far in a record that may be unfinished: they are not counted."""
    fields, _ = _split(decoded(text))
    return _read_layout(_read_variant(fields, Wanted()), fields)


def _split(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    fields: dict[str, list[_Line]] = {}
    moves: list[_Line] = []
    key = ""
    for number, raw in enumerate(lines_of(text), 1):
        # A # starts a comment, except where PySolFC puts it: before a deal's number.
        line = re.sub(r"(?i)^(\W*deal\W*:\W?)# ?(?=\d)", r"\1", raw, count=1).partition("#")[0].strip()
        if not line:
            continue
        name, colon, value = line.partition(":")
        if not colon:
            # Mail and chat programs wrap long lines.
            if key == "moves":
                moves.append(_Line(number, line))
            elif key == "stock" or key.isdigit():
                fields[key].append(_Line(number, line))
            else:
                cause = msg(
                    "{text} should be a key and a value, like 'deal: 24', or a line of cards, "
                    "like '?? 10H 9H'. "
                    "To copy a table from somewhere else, the position editor is easier.",
                    text=quoted(line),
                )
                raise RecordError(cause, number)
            continue
        key, value = re.sub(r"^col(?:umn)? ?(?=\d)", "", name.strip(" \"'").lower()), value.strip(" \"',;")
        if re.fullmatch(r"\d{1,3}", key, re.ASCII):
            key = str(int(key))
        elif key not in _KEYS:
            cause = msg("{text} is not a key.", text=quoted(name.strip()))
            raise RecordError(sentences(cause, suggestion(key, _KEYS, 0)), number)
        if key == "moves":
            moves.append(_Line(number, value))
        elif key in fields:
            cause = msg(
                "{key} was already given on line {line}.", key=quoted(key), line=fields[key][0].number
            )
            raise RecordError(cause, number)
        else:
            fields[key] = [_Line(number, value)]
    return {key: _Line(its[0].number, " ".join(it.value for it in its)) for key, its in fields.items()}, moves


def _read_variant(fields: dict[str, _Line], wanted: Wanted) -> Variant:
    if line := fields.get("game"):
        with blaming(line.number):
            wanted = wanted.besides(read_wanted(line.value))
    if line := fields.get("suits"):
        with blaming(line.number):
            wanted = wanted.besides(Wanted(None, read_suits(line.value)))
    collect = fields.get("collect", _Line(0, "auto"))
    with blaming(collect.number):
        return Variant(wanted.game or GAMES["big-spider"], wanted.suits or 4, collect.value.lower())


def _read_layout(variant: Variant, fields: dict[str, _Line]) -> Position:
    game = variant.game
    columns = [Column()] * len(game.layout)
    piles = {}
    for key, line in fields.items():
        with blaming(line.number):
            if key.isdigit():
                if not 1 <= int(key) <= len(columns):
                    raise EightsuitsError(
                        msg(
                            "There is no column {column}: {game} has {count}.",
                            column=key,
                            game=game.name,
                            count=len(columns),
                        )
                    )
                columns[int(key) - 1] = hiding_unknown(game, read_column(line.value))
            elif key in ("stock", "foundations"):
                piles[key] = cards = read_cards(_counted(game, line.value) if key == "stock" else line.value)
                if key == "stock" and cards and not game.stock_size:
                    raise EightsuitsError(msg("{game} has no stock.", game=game.name))
                if key == "foundations" and UNKNOWN in cards:
                    raise EightsuitsError(msg("A foundation's top card is in view, so it can't be unknown."))
                if key == "foundations" and not game.single_cards and any(c[0] != "K" for c in cards):
                    raise EightsuitsError(
                        msg("In {game} a foundation is a whole suit: write its king.", game=game.name)
                    )
    return Position(variant, tuple(columns), **piles)


def _counted(game: Game, stock: str) -> str:
    """An unknown stock may be given as so many cards or deals."""
    if not (count := re.fullmatch(r"(\d{1,3}) ?(card|deal|row)s?(?: left)?", stock, re.IGNORECASE)):
        return stock
    width, number = len(game.layout), int(count[1])
    # The last deal may be a short one.
    cards = number if count[2].lower() == "card" else max(number * width - -game.stock_size % width, 0)
    return f"?x{cards}"


def _read_moves(position: Position, lines: list[_Line]) -> tuple[tuple[Move, ...], int]:
    """The legal moves, and how many of those written were of mixed suits."""
    moves: list[Move] = []
    written = mixed = 0
    for line in lines:
        for item in items(re.sub(r"(?<=\d) ?(?:-{1,2}>?|([xX])) ?(?=[\dfF])", _tight, line.value)):
            written += 1
            try:
                steps, position = _play(position, item)
            except EightsuitsError as error:
                cause = msg(
                    "Move {move}, {text}: {sentence}", move=written, text=quoted(item), sentence=str(error)
                )
                raise RecordError(cause, line.number) from error
            moves += steps
            mixed += len(steps) > 1
    return tuple(moves), mixed


def _play(position: Position, item: str) -> tuple[tuple[Move, ...], Position]:
    move = position.read_move(item)
    try:
        return (move,), position.play(move)
    except IllegalMove as refusal:
        if refusal.rule == "build" and "x" not in item.lower():
            card, onto = (position.columns[column].up[-1] for column in move[:2])
            if 1 < (cards := RANK[onto] - RANK[card]) <= sequence_length(position, move.source):
                move = move._replace(cards=cards)
    steps = legal_steps(position, move)
    return steps, position.play_all(steps)


def _tight(match: re.Match[str]) -> str:
    return match[1] or "-"
