"""Looking back over a game: where the win slipped away, and where the coach would have done better."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from eightsuits.coach.answers import Slip, Stretch
from eightsuits.formats.records import Record
from eightsuits.play.thinker import Thinker, Unavailable
from eightsuits.rules import Move
from eightsuits.store import games
from eightsuits.table.table import Table
from eightsuits.words.moves import review_summary

_SECONDS = 4


class GameReview(NamedTuple):
    """`better` is the winning move after `last_winnable` of the game's `length` moves."""

    length: int
    last_winnable: int | None
    proved: bool
    better: tuple[Move, ...]
    summary: str
    slips: list[Slip]


def stretches(record: Record) -> Iterator[Stretch]:
    at, start = 0, record.start
    for made, position in enumerate(record.positions()):
        if position.unseen < start.unseen:
            yield Stretch(at, start.view(), record.moves[at:made])
            at, start = made, position


def review_game(table: Table, thinker: Thinker, game_id: str) -> GameReview:
    with table.lock:
        session, win = games.load(table.db, game_id)
        record, current = session.record(), game_id == table.session.tally.id
        if current and not session.tally.result:
            table.mark_helped()
        # The search starts from the last position already known to be winnable.
        known, start, line = 0, record.start, win.moves if win else None
        lines = table.lines if current else None
        for made, position in enumerate(record.positions() if lines else ()):
            if lines and lines.verdict(position) == "winnable":
                known, start, line = made, position, ()
        line = lines.line(start) if lines and line == () else line
    thinker.revive()
    thinker.await_ready("solver", 3)
    found = thinker.ask("solver.review", Record(start, record.moves[known:]), _SECONDS).result()
    if found.last_winnable is not None:
        start = start.play_all(record.moves[known : known + found.last_winnable])
        known, line = known + found.last_winnable, found.moves
    if lines and line:
        with table.lock:
            lines.learn(start, line)
    slips = []
    with suppress(Unavailable):
        slips = thinker.ask("coach.second_opinions", list(stretches(record))).result()
    last = None if line is None else known
    summary = review_summary(record, last, line or (), found.proved)
    return GameReview(len(record.moves), last, found.proved, (line or ())[:1], summary, slips)
