"""Starting games. Winnable deals appear at once: some are kept ready, and some ship with the package."""

import secrets
import sqlite3
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from eightsuits.formats.reading import read_record
from eightsuits.formats.records import Record, collecting_by_hand
from eightsuits.play.daily import daily_deal, read_day
from eightsuits.play.game import Tally
from eightsuits.play.thinker import Thinker, Unavailable
from eightsuits.rules import EightsuitsError, Move, Variant
from eightsuits.rules.deals import random_number
from eightsuits.rules.errors import quoted
from eightsuits.solver.answers import LEVELS
from eightsuits.store import games
from eightsuits.table.table import Table

SHIPPED = Path(__file__).with_name("winnable-deals.txt")
FIRST_LEVEL = "easy"
_KEPT_READY = 2


def kind_of(variant: Variant, level: str) -> str:
    return f"{variant.game.id} {variant.suits} {level}"


def shipped(variant: Variant, level: str) -> list[str]:
    """Winning records, in a fresh order each time."""
    heading = f"# {kind_of(variant, level)}\n"
    records = [text for text in SHIPPED.read_text(encoding="utf-8").split("\n\n") if text.startswith(heading)]
    secrets.SystemRandom().shuffle(records)
    return records


def first_game() -> tuple[Record, Tally, tuple[Move, ...]]:
    won = read_record(shipped(Variant.of(), FIRST_LEVEL)[0])
    return replace(won, moves=()), Tally(level=FIRST_LEVEL), won.moves


class Dealer:
    def __init__(self, table: Table, thinker: Thinker) -> None:
        self.table, self.thinker = table, thinker
        self._making: Future[Any] | None = None
        self._wanted = (
            Variant.of(table.position.variant.game.id, table.position.variant.suits),
            table.session.tally.level,
        )
        table.listeners.append(self._restock)

    def new_game(self, variant: Variant, level: str | None, number: int | None = None) -> None:
        """A numbered deal, a winnable one of this level, or with neither, any shuffle."""
        if number is not None or level is None:
            self.table.begin(Record.numbered(variant, number or random_number()), Tally())
            return
        if level not in LEVELS:
            raise EightsuitsError(f"The level must be easy, medium or hard, not {quoted(level)}.")
        self._wanted = (replace(variant, collect="auto"), level)
        won = self._winning_record(self._wanted[0], level)
        won = collecting_by_hand(won) if variant.collect == "manual" else won
        self.table.begin(replace(won, moves=()), Tally(level=level), won.moves)

    def daily(self, day: str, suits: int) -> None:
        date = read_day(day, self.table.now())
        self.table.begin(daily_deal(date, suits), Tally(daily=date.isoformat()))

    def open(self, text: str | bytes) -> None:
        self.table.begin(read_record(text), Tally())

    def again(self, game_id: str) -> None:
        with self.table.lock:
            session, win = games.load(self.table.db, game_id)
            tally = Tally(level=session.tally.level, daily=session.tally.daily)
            self.table.begin(session.start, tally, win.moves if win else ())

    def _winning_record(self, variant: Variant, level: str) -> Record:
        query = """DELETE FROM ready_deals
            WHERE rowid = (SELECT min(rowid) FROM ready_deals WHERE kind = ?) RETURNING record"""
        with self.table.lock:
            # The shelf is only a convenience. Trouble with the database is reported when the game is saved.
            with suppress(sqlite3.Error):
                for row in self.table.db.sql.execute(query, (kind_of(variant, level),)).fetchall():
                    return read_record(row[0])
            # Building a deal takes long enough to notice.
            if self.thinker.state["solver"] != "ready" or variant.rarely_winnable:
                for record in map(read_record, shipped(variant, level)):
                    if record.start != self.table.session.start.start and not games.was_played(
                        self.table.db, record
                    ):
                        return record
        self.thinker.await_ready("solver", 30)
        try:
            return _won(self.thinker.ask("solver.winnable_deal", variant, level).result())
        except Unavailable as error:
            raise Unavailable(f"{error} Choose 'any shuffle' for a deal that needs no solver.") from error

    def _restock(self) -> None:
        variant, level = self._wanted
        if self._making or level is None or self.thinker.state["solver"] != "ready":
            return
        kind, sql = kind_of(variant, level), self.table.db.sql
        if (
            sql.execute("SELECT count(*) FROM ready_deals WHERE kind = ?", (kind,)).fetchone()[0]
            < _KEPT_READY
        ):
            with suppress(Unavailable):
                self._making = self.thinker.ask("solver.winnable_deal", variant, level)
                self._making.add_done_callback(lambda made: self._shelve(kind, made))

    def _shelve(self, kind: str, made: Future[Any]) -> None:
        with self.table.lock, suppress(sqlite3.Error):
            self._making = None
            if not made.exception():
                self.table.db.sql.execute(
                    "INSERT INTO ready_deals VALUES (?, ?)", (kind, str(_won(made.result())))
                )
                self._restock()


def _won(deal: Any) -> Record:
    record: Record = deal.record
    return replace(record, moves=deal.moves)
