"""What each request does. These run on a thread, and may wait for the solver."""

import base64
import binascii
from collections.abc import Callable
from typing import Any, TypeVar

from eightsuits.formats.layouts import miscounted
from eightsuits.formats.reading import read_layout
from eightsuits.formats.records import Record
from eightsuits.formats.text import plain
from eightsuits.play import daily, gestures
from eightsuits.play.game import Step
from eightsuits.rules import DEAL, GAMES, EightsuitsError, Move, Position, Variant
from eightsuits.rules.deals import read_number
from eightsuits.store import games, statistics
from eightsuits.table.reviews import review_game
from eightsuits.table.seat import Seat
from eightsuits.web.pictures import Json, frame, frames, moves_json
from eightsuits.words.moves import describe
from eightsuits.words.rulebook import facts, rules_page

_Value = TypeVar("_Value")
_PAGE = 20
_FRAMES_AT_ONCE = 64
_KINDS = {int: "a whole number", str: "text", bool: "true or false", dict: "an object"}


def field(body: Json, name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    value: Any = body.get(name, default)
    if isinstance(value, str):
        value = value.encode(errors="replace").decode()
    if type(value) is not kind or (isinstance(value, int) and abs(value) > 2**53):
        raise EightsuitsError(f"The request needs '{name}' to be {_KINDS[kind]}.")
    return value


def _revision(seat: Seat, body: Json) -> int:
    revision = field(body, "revision", int)
    seat.table.set_clock(field(body, "milliseconds", int, 0) % 10**12 / 1000, revision)
    return revision


def _stepping(make: Callable[[Seat, Json, int], Step]) -> Callable[[Seat, Json], Json]:
    def action(seat: Seat, body: Json) -> Json:
        with seat.table.lock:
            before = seat.table.position
            return {"frames": frames(before, make(seat, body, _revision(seat, body)))}

    return action


def _move(seat: Seat, body: Json, revision: int) -> Step:
    def choose(position: Position) -> Step:
        source, cards = field(body, "source", int), field(body, "cards", int)
        if "target" not in body:
            return gestures.click(position, source, cards)
        return gestures.drop(position, Move(source, field(body, "target", int), cards))

    return seat.table.play(choose, revision)


def _new(seat: Seat, body: Json) -> None:
    variant = Variant.of(
        field(body, "game", str), field(body, "suits", int, 4), field(body, "collect", str, "auto")
    )
    number = plain(field(body, "deal", str, "")).strip()
    seat.dealer.new_game(
        variant, field(body, "level", str, "") or None, read_number(number) if number else None
    )


def _open(seat: Seat, body: Json) -> None:
    """A file comes as its bytes, so that its encoding is worked out in one place."""
    if "file" not in body:
        return seat.dealer.open(field(body, "text", str))
    try:
        data = base64.b64decode(field(body, "file", str).encode(), validate=True)
    except binascii.Error:
        raise EightsuitsError("The request needs 'file' to be Base64.") from None
    return seat.dealer.open(data)


def _hint(seat: Seat, body: Json) -> Json:
    revision, kind = field(body, "revision", int), field(body, "kind", str)
    if kind not in ("coach", "solver"):
        raise EightsuitsError("A hint comes from the coach or the solver.")
    hint = seat.guide.coach_hint() if kind == "coach" else seat.guide.solver_hint()
    with seat.table.lock:
        if revision != seat.table.revision or hint.position != seat.table.position:
            return {"hint": None}
    steps = [
        describe(at, move)
        for at, move in zip(Record(hint.position, hint.moves).positions(), hint.moves, strict=False)
    ]
    return {
        "hint": {
            "moves": moves_json(hint.moves),
            "steps": steps,
            "reason": hint.reason,
            "winning": hint.winning,
        }
    }


def _review(seat: Seat, body: Json) -> Json:
    found = review_game(seat.table, seat.thinker, field(body, "id", str))
    slips = [
        {
            "at": at,
            "played": played,
            "better": better,
            "moves": moves_json(advice.moves),
            "reason": advice.reason,
        }
        for at, played, better, advice in found.slips
    ]
    return {"review": found._asdict() | {"better": moves_json(found.better), "slips": slips}}


def _loaded(seat: Seat, body: Json) -> Record:
    with seat.table.lock:
        return games.load(seat.table.db, field(body, "id", str))[0].record()


def _replay(seat: Seat, body: Json) -> Json:
    record, first = _loaded(seat, body), max(field(body, "first", int, 0), 0)
    part = Record(record.start.play_all(record.moves[:first]), record.moves[first:][: _FRAMES_AT_ONCE - 1])
    return {"length": len(record.moves), "frames": [frame(position) for position in part.positions()]}


def _layout(_: Seat, body: Json) -> Json:
    missing, extra = miscounted(read_layout(field(body, "text", str)))
    return {"missing": missing, "extra": extra}


def _games(_: Seat, __: Json) -> Json:
    return {
        "games": [
            facts(game) | {"rules": rules_page(game), "rarelyWinnable": Variant(game).rarely_winnable}
            for game in GAMES.values()
        ]
    }


def _statistics(seat: Seat, _: Json) -> Json:
    with seat.table.lock:
        entries = statistics.statistics(seat.table.db)
    return {
        "games": [entry | {"cells": statistics.cells(entry)} for entry in entries],
        "headings": statistics.HEADINGS,
    }


def _calendar(seat: Seat, _: Json) -> Json:
    with seat.table.lock:
        return {"days": statistics.daily_results(seat.table.db), "first": daily.FIRST_DAY.isoformat()}


def _past(seat: Seat, body: Json) -> Json:
    with seat.table.lock:
        found = games.past(seat.table.db, field(body, "skip", int, 0), _PAGE + 1)
    return {"games": found[:_PAGE], "more": len(found) > _PAGE}


def _clock(seat: Seat, body: Json) -> Json:
    _revision(seat, body)
    seat.table.save_clock()
    return {}


Action = Callable[[Seat, Json], Json | None]

# These answer with the new state as well.
CHANGES: dict[str, Action] = {
    "move": _stepping(_move),
    "deal": _stepping(lambda seat, _, revision: seat.table.play(lambda _: (DEAL,), revision)),
    "redo": _stepping(lambda seat, _, revision: seat.table.redo(revision)),
    "finish": _stepping(lambda seat, _, revision: seat.guide.finish(revision)),
    "undo": lambda seat, body: seat.table.undo(_revision(seat, body)),
    "restart": lambda seat, body: seat.table.restart(_revision(seat, body)),
    "go-back": lambda seat, body: seat.table.go_back_to(field(body, "moves", int), _revision(seat, body)),
    "take-back": lambda seat, body: seat.table.take_back(_revision(seat, body)),
    "resume": lambda seat, body: seat.table.resume(field(body, "id", str), _revision(seat, body)),
    "again": lambda seat, body: seat.dealer.again(field(body, "id", str)),
    "daily": lambda seat, body: seat.dealer.daily(field(body, "day", str), field(body, "suits", int)),
    "settings": lambda seat, body: seat.table.change_settings(field(body, "changes", dict)),
    "new": _new,
    "open": _open,
}
QUESTIONS: dict[str, Action] = {
    "hint": _hint,
    "review": _review,
    "replay": _replay,
    "record": lambda seat, body: {"record": str(_loaded(seat, body))},
    "layout": _layout,
    "games": _games,
    "statistics": _statistics,
    "calendar": _calendar,
    "past": _past,
    "clock": _clock,
}
