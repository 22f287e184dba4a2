"""Export and import of everything, as JSON lines: a header, then one line for each game."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from typing import IO, Any

from eightsuits.rules import EightsuitsError
from eightsuits.rules.deals import numbered_deal, read_number
from eightsuits.rules.errors import quoted
from eightsuits.solver.answers import LEVELS
from eightsuits.store import games, settings
from eightsuits.store.database import Database

VERSION = 1
_Entry = tuple[int, dict[str, Any]]
_LONGEST_LINE = 2**22
_NUMBER, _NONE = (int, float), (type(None),)
_FIELDS: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("id", "game", "cards", "steps", "win"), (str,)),
    **dict.fromkeys(("deal", "level", "daily", "result"), (str, *_NONE)),
    **dict.fromkeys(("suits", "cursor", "spent"), (int,)),
    **dict.fromkeys(("counts", "undone", "helped"), (bool,)),
    **dict.fromkeys(("started", "ended", "final_seconds"), _NUMBER + _NONE),
    **dict.fromkeys(("final_score", "final_moves"), (int, *_NONE)),
    "seconds": _NUMBER,
    "clean": (bool, *_NONE),
}
_RESULT = ("ended", "clean", "final_score", "final_moves", "final_seconds")


def export(db: Database, out: IO[bytes]) -> None:
    with db.writing():
        ids = [row[0] for row in db.sql.execute("SELECT id FROM games ORDER BY started")]
        header = {"eightsuits": VERSION, "games": len(ids), "current": db.get("current")}
        out.write(json.dumps(header | {"settings": db.get("settings", {})}).encode() + b"\n")
        for game_id in ids:
            out.write(json.dumps(games.stored(db, game_id)).encode() + b"\n")


@contextmanager
def _entries(file: IO[bytes]) -> Iterator[Iterator[_Entry]]:
    file.seek(0)
    start = file.read(2)
    file.seek(0)
    encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    text = io.TextIOWrapper(file, encoding, errors="replace")
    lines = enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1)
    try:
        yield (_entry(number, line) for number, line in lines if line.strip())
    finally:
        text.detach()


def _entry(number: int, line: str) -> _Entry:
    with suppress(ValueError, RecursionError):
        if isinstance(entry := json.loads(line), dict):
            return number, entry
    raise _refused(f"line {number} is not a whole JSON object.")


def _refused(cause: str) -> EightsuitsError:
    return EightsuitsError(f"Nothing was imported: {cause}")


def verify(file: IO[bytes]) -> None:
    """Replay every game in an export. Raises with the cause if anything in it is wrong."""
    with _entries(file) as entries:
        _verify(entries)


def _verify(entries: Iterator[_Entry]) -> None:
    _, header = next(entries, (0, {}))
    if type(header.get("eightsuits")) is not int:
        raise _refused("this is not an Eightsuits export.")
    if header["eightsuits"] > VERSION:
        raise _refused("this export is from a newer Eightsuits.")
    ids = set()
    for number, entry in entries:
        try:
            _verify_game(entry)
        except EightsuitsError as error:
            raise _refused(f"the game on line {number} is damaged. {error}") from error
        ids.add(entry["id"])
    if len(ids) != header.get("games"):
        raise _refused(f"the export should hold {quoted(header.get('games'))} games, and holds {len(ids)}.")
    try:
        settings.checked(header.get("settings"))
    except EightsuitsError as error:
        raise _refused(str(error)) from error


def _verify_game(game: dict[str, Any]) -> None:
    for name, kinds in _FIELDS.items():
        value = game.get(name, ...)
        if type(value) not in kinds or (type(value) in _NUMBER and not abs(value) < 10**11):
            raise EightsuitsError(f"Its '{name}' is {'missing' if value is ... else quoted(value)}.")
    session, win = games.revived(game | {"deal": game["deal"] and read_number(game["deal"])})
    start, ended = session.start.start, game["result"] is not None
    faults = {
        "id": not re.fullmatch(r"[0-9a-f]{32}", game["id"]),
        "game": (game["game"], game["suits"]) != (start.variant.game.id, start.variant.suits),
        "deal": game["deal"] is not None
        and (not game["deal"].isdigit() or numbered_deal(start.variant, int(game["deal"])) != start),
        "level": game["level"] not in (None, *LEVELS),
        "daily": game["daily"] is not None and not _is_day(game["daily"]),
        "result": game["result"] not in (None, "won", "lost")
        or any((game[n] is None) == ended for n in _RESULT),
        "win": win is not None and not win.position().won,
    }
    for name in filter(faults.get, faults):
        raise EightsuitsError(f"Its '{name}' does not fit the rest.")


def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def merge(db: Database, file: IO[bytes]) -> tuple[int, str | None]:
    """Add a verified export, inside a transaction. Returns how many games were new, and its current one.

    A game that is here already is replaced only by a copy that has got further.
    """
    with _entries(file) as entries:
        return _merge(db, entries)


def _merge(db: Database, entries: Iterator[_Entry]) -> tuple[int, str | None]:
    _, header = next(entries)
    db.put("settings", header["settings"] | db.get("settings", {}))
    added, current = 0, None
    for _, game in entries:
        here = db.sql.execute("SELECT result, spent FROM games WHERE id = ?", (game["id"],)).fetchone()
        if here is None or (not here["result"] and (game["result"] or game["spent"] > here["spent"])):
            games.remove(db, game["id"])
            games.insert(db, game, game["cards"], game["win"], game["steps"])
            added += 1
            current = game["id"] if game["id"] == header.get("current") else current
    return added, current
