"""Saving and loading games. A save is the laid-out start, the steps and the tally; loading replays it."""

from collections.abc import Iterable
from dataclasses import asdict, fields
from typing import Any

from eightsuits.formats.reading import read_record
from eightsuits.formats.records import Record, spell
from eightsuits.play.game import Session, Step, Tally
from eightsuits.rules import GAMES, EightsuitsError, Move
from eightsuits.store.database import Database

# Steps are stored a page at a time, so that saving a move costs the same in a game of any length.
_PAGE = 64
TALLY = tuple(field.name for field in fields(Tally))
_FLAGS = ("counts", "undone", "helped", "clean")


def spell_steps(steps: Iterable[Step]) -> str:
    """Moves as in a record, with a + between those of one step."""
    return " ".join("+".join(map(str, step)) for step in steps)


def read_steps(text: str) -> list[Step]:
    return [tuple(map(Move.parse, step.split("+"))) for step in text.split()]


def add(db: Database, session: Session, win: tuple[Move, ...] = ()) -> None:
    start, variant = session.start, session.start.start.variant
    row = {"game": variant.game.id, "suits": variant.suits, "deal": start.deal and str(start.deal)}
    insert(db, row | asdict(session.tally), str(Record(start.start)), spell(win), spell_steps(session.steps))
    session.saved_steps = len(session.steps)


def insert(db: Database, row: dict[str, Any], cards: str, win: str, steps: str) -> None:
    names = ("game", "suits", "deal", *TALLY)
    db.sql.execute(f"INSERT INTO games ({', '.join(names)}) VALUES (:{', :'.join(names)})", row)
    db.sql.execute("INSERT INTO starts VALUES (?, ?, ?)", (row["id"], cards, win))
    _write_pages(db, row["id"], 0, steps.split())


def _write_pages(db: Database, game_id: str, first: int, steps: list[str]) -> None:
    db.sql.execute("DELETE FROM steps WHERE id = ? AND page >= ?", (game_id, first))
    db.sql.executemany(
        "INSERT INTO steps VALUES (?, ?, ?)",
        [
            (game_id, first + at // _PAGE, " ".join(steps[at : at + _PAGE]))
            for at in range(0, len(steps), _PAGE)
        ],
    )


def save(db: Database, session: Session) -> None:
    save_tally(db, session.tally)
    if session.saved_steps < len(session.steps):
        first = session.saved_steps // _PAGE
        _write_pages(db, session.tally.id, first, spell_steps(session.steps[first * _PAGE :]).split())
        session.saved_steps = len(session.steps)


def save_tally(db: Database, tally: Tally) -> None:
    changes = ", ".join(f"{name} = :{name}" for name in TALLY if name != "id")
    db.sql.execute(f"UPDATE games SET {changes} WHERE id = :id", asdict(tally))


def remove(db: Database, game_id: str) -> None:
    db.sql.execute("DELETE FROM games WHERE id = ?", (game_id,))


def stored(db: Database, game_id: str) -> dict[str, Any]:
    """A game as plain values: its tally, and `game`, `suits`, `deal`, `cards`, `win` and `steps`."""
    row = db.sql.execute("SELECT * FROM games JOIN starts USING (id) WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        raise EightsuitsError("There is no such game.")
    pages = db.sql.execute("SELECT steps FROM steps WHERE id = ? ORDER BY page", (game_id,))
    return _plain(row) | {"steps": " ".join(page[0] for page in pages)}


def _plain(row: Any) -> dict[str, Any]:
    return dict(row) | {flag: bool(row[flag]) for flag in _FLAGS if row[flag] is not None}


def revived(game: dict[str, Any]) -> tuple[Session, Record | None]:
    """The session of a stored game, and its known win."""
    start = Record(read_record(game["cards"]).start, (), game["deal"] and int(game["deal"]))
    session = Session(start, read_steps(game["steps"]), Tally(**{name: game[name] for name in TALLY}))
    session.saved_steps = len(session.steps)
    return session, Record(start.start, tuple(map(Move.parse, game["win"].split()))) if game["win"] else None


def load(db: Database, game_id: str) -> tuple[Session, Record | None]:
    return revived(stored(db, game_id))


def was_played(db: Database, start: Record) -> bool:
    query = """SELECT 1 FROM games JOIN starts USING (id)
        WHERE game = ? AND suits = ? AND deal IS ? AND started IS NOT NULL
        AND (deal IS NOT NULL OR cards = ?)"""
    variant, deal = start.start.variant, start.deal and str(start.deal)
    return bool(
        db.sql.execute(query, (variant.game.id, variant.suits, deal, str(Record(start.start)))).fetchone()
    )


def past(db: Database, skip: int, most: int) -> list[dict[str, Any]]:
    """Games with at least one move, newest first."""
    query = "SELECT * FROM games WHERE started IS NOT NULL ORDER BY started DESC LIMIT ? OFFSET ?"
    return [_plain(row) | {"name": GAMES[row["game"]].name} for row in db.sql.execute(query, (most, skip))]
