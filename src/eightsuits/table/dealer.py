"""Finding deals. Winnable ones appear at once: some are kept ready, and some ship with the package."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from eightsuits.engine import jobs
from eightsuits.engine.protocol import Engine, Part, Readiness, Unavailable
from eightsuits.formats.reading import read_record
from eightsuits.formats.records import Record, collecting_by_hand
from eightsuits.play.game import PlayedGame, cards_key
from eightsuits.rules import Variant
from eightsuits.rules.deals import random_number
from eightsuits.solver.answers import Level
from eightsuits.store.store import Store
from eightsuits.table.games import Games

SHIPPED = Path(__file__).with_name("winnable-deals.txt")
_KEPT_READY = 2


def _kind(variant: Variant, level: Level) -> str:
    return f"{variant.game.id} {variant.suits} {level}"


def shipped(variant: Variant, level: Level) -> list[str]:
    """Winning records, in a fresh order each time."""
    heading = f"# {_kind(variant, level)}\n"
    records = [text for text in SHIPPED.read_text(encoding="utf-8").split("\n\n") if text.startswith(heading)]
    secrets.SystemRandom().shuffle(records)
    return records


class Dealer:
    def __init__(self, store: Store, games: Games, engine: Engine) -> None:
        self._store, self._games, self._engine = store, games, engine
        self._making: asyncio.Task[None] | None = None

    def deal(self, variant: Variant, level: Level | None) -> PlayedGame:
        """A deal of the level or, with none, any shuffle. Call it inside `store.changing()`."""
        if level is None:
            return PlayedGame.new(Record.numbered(variant, random_number()))
        won = self._winning_record(replace(variant, collect="auto"), level)
        won = collecting_by_hand(won) if variant.collect == "manual" else won
        return PlayedGame.new(replace(won, moves=()), level, win=won.moves)

    def _winning_record(self, variant: Variant, level: Level) -> Record:
        if ready := self._store.ready.get(_kind(variant, level)):
            return read_record(ready.pop(0))
        met = {tally.cards_key for tally in self._store.tallies.values()}
        texts = shipped(variant, level)
        return next(
            (won for won in map(read_record, texts) if cards_key(won.start) not in met), None
        ) or read_record(texts[0])

    def restock(self) -> None:
        """Have the engine make a deal of the kind on the table, if too few are ready."""
        game = self._games.current
        variant, level = replace(game.start.variant, collect="auto"), game.tally.level
        if self._making or level is None or self._engine.readiness(Part.SOLVER) != Readiness.READY:
            return
        if len(self._store.ready.get(_kind(variant, level), ())) < _KEPT_READY:
            self._making = asyncio.create_task(self._make(variant, level))

    async def _make(self, variant: Variant, level: Level) -> None:
        try:
            with suppress(Unavailable):
                won = await self._engine.ask(jobs.MakeDeal(variant, level))
                with self._store.changing():
                    self._store.ready.setdefault(_kind(variant, level), []).append(str(won))
        finally:
            self._making = None

    def stop(self) -> None:
        if self._making:
            self._making.cancel()
