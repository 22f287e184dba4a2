"""The table: the one way in for every front end. It runs on one event loop, and needs no locks."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from typing import Self, cast

from eightsuits.engine.protocol import Engine
from eightsuits.formats.layouts import miscounted
from eightsuits.formats.links import link_query
from eightsuits.formats.reading import read_layout
from eightsuits.formats.records import Record
from eightsuits.play.lines import Lines
from eightsuits.rules import EightsuitsError, Variant
from eightsuits.solver.answers import Level
from eightsuits.store.exports import write_export
from eightsuits.store.player import settings_from
from eightsuits.store.store import Store
from eightsuits.table import answers as a
from eightsuits.table import lists, reviews, statistics
from eightsuits.table import requests as r
from eightsuits.table.changes import Changes, Effect
from eightsuits.table.clock import Clock
from eightsuits.table.dealer import Dealer
from eightsuits.table.frames import moves_of, replay_of
from eightsuits.table.games import Games
from eightsuits.table.help import Advice, Help
from eightsuits.table.importing import Importer
from eightsuits.table.states import state_of
from eightsuits.words import help as help_words
from eightsuits.words import saving as saving_words
from eightsuits.words import table as words
from eightsuits.words.moves import describe_all

log = logging.getLogger(__name__)
_POLL = (
    0.5  # seconds between looks at the store, for other processes' changes and for faults that have passed
)


class Stale(EightsuitsError):
    """The game has changed since the front end last saw it."""

    def __init__(self, state: a.State) -> None:
        super().__init__(words.STALE)
        self.state = state


class Table:
    """Use it as `async with Table(store, engine) as table`. It closes both when it is left."""

    def __init__(self, store: Store, engine: Engine, now: Callable[[], float] = time.time) -> None:
        self._store, self._engine, self._now = store, engine, now
        self._games, self._clock = Games(store, now), Clock()
        self._help = Help(engine, self._announce)
        self._dealer = Dealer(store, engine)
        self._changes = Changes(store, self._games, self._help, self._dealer)
        self._run, self._news, self._fresh = secrets.token_hex(8), 0, asyncio.Event()
        self._announced: object = None
        self._closed = False

    async def __aenter__(self) -> Self:
        self._engine.start(self._announce)
        self._polling = asyncio.create_task(self._poll())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closed = True
        self._fresh.set()
        self._polling.cancel()
        self._help.stop()
        self._dealer.stop()
        self._engine.close()
        self._store.close()

    @property
    def notice(self) -> str | None:
        """What a front end that draws no states must still tell the player."""
        return self._store.trouble or self._store.player.notice

    @property
    def unsaved(self) -> str | None:
        """What to tell a player who leaves now, if moves would be lost."""
        store = self._store
        return f"{saving_words.UNSAVED_AT_EXIT} {store.trouble}" if store.has_unsaved_moves else None

    async def states(self) -> AsyncIterator[a.State]:
        """The state now, and then the latest after each piece of news, until the table closes."""
        self._refresh()
        while not self._closed:
            state, fresh = self._state(), self._fresh
            yield state
            await fresh.wait()

    async def handle(self, request: r.Request[r.Answer]) -> r.Answer:
        """A change is saved before it is answered, or else the answer's state says that it is not.

        A refusal is an EightsuitsError, and changes nothing.
        """
        self._refresh()
        try:
            return cast(r.Answer, await self._answer(request))
        finally:
            self._announce_changes()

    async def _answer(self, request: r.Request[object]) -> object:
        store, games = self._store, self._games
        match request:
            case r.Follow():
                return await self._follow(request)
            case r.Change():
                self._seat_and_save()
                self._refuse_if_stale(request.revision)
                if kind := self._changes.kind_dealt_by(request):
                    await self._dealer.prepare(*kind)
                return self._change(request, lambda: self._changes.make(request, self._now()))
            case r.ChangeSettings():
                return self._change_settings(request)
            case r.CloseOffer() | r.Clock():
                with store.changing():
                    self._hear(request)
                    if isinstance(request, r.CloseOffer):
                        self._close_offer(request.kind)
                return a.Current(self._state())
            case r.Look():
                return a.Current(self._state())
            case r.AskHint():
                return await self._hint(request)
            case r.AskReview():
                return await self._review(request.id)
            case r.AskReplay():
                return replay_of(store.game(request.id).record(), max(request.first, 0))
            case r.AskRecord():
                record = store.game(request.id).record()
                return a.RecordText(str(record), link_query(record))
            case r.CountCards():
                return a.Miscount(*miscounted(read_layout(request.text)))
            case r.AskGames():
                return lists.game_list()
            case r.AskPreview():
                return lists.preview(request, store, games)
            case r.AskPast():
                return lists.past(request.skip, self._read_store(), games)
            case r.AskStatistics():
                return statistics.statistics(self._read_store().tallies.values())
            case r.AskCalendar():
                return statistics.calendar(self._read_store().tallies.values())
            case r.Export():
                return await self._export()
            case r.Import():
                await (importer := Importer(store, games)).run(request.data)
                said = saving_words.imported(importer.added, importer.parted)
                return a.Imported(self._state(), said=said, added=importer.added)
            case r.AskSecret():
                with store.changing():
                    store.player.secret = store.player.secret or secrets.token_urlsafe(16)
                return store.player.secret
        raise TypeError(f"{request!r} is not a request.")

    def _change(self, request: r.Change, make: Callable[[], Effect]) -> a.Changed:
        with self._store.changing():
            self._hear(request)
            self._refuse_if_stale(request.revision)
            ran = self._games.current.clock_runs
            said, frames = make()
            player = self._store.player
            player.revision, player.welcomed = player.revision + 1, True
            player.closed_offers = [kind for kind in player.closed_offers if kind == "unsaved"]
            if not ran:
                player.clock_read = self._now()
        return a.Changed(self._state(), list(frames), said)

    def _refuse_if_stale(self, revision: int | None) -> None:
        if revision not in (None, self._store.player.revision):
            raise Stale(self._state())

    def _change_settings(self, request: r.ChangeSettings) -> a.Changed:
        settings_from(request.changes)
        with self._store.changing():
            self._hear(request)
            self._store.player.choices |= request.changes
            self._store.player.revision += 1
        return a.Changed(self._state())

    def _close_offer(self, kind: a.OfferKind) -> None:
        """It stays closed until the game changes; a notice or the welcome stays closed for good."""
        player = self._store.player
        if kind == "notice":
            player.notice = None
        elif kind == "welcome":
            player.welcomed = True
        elif kind not in player.closed_offers:
            player.closed_offers.append(kind)

    def _hear(self, request: r.Request[object]) -> None:
        """Seat the player, and bring the clock up to date."""
        self._seat()
        now, game, away = self._now(), self._games.current, isinstance(request, r.Clock) and request.away
        since = self._clock.hear(request.window, now, acted=not isinstance(request, r.Clock), away=away)
        if since is not None and self._clock.count(game, self._store.player, since, now):
            self._store.put(game)

    async def _advice(self, adviser: a.Adviser, revision: int) -> Advice | None:
        """Nothing if the game moves on before it is ready. Only advice that is given counts as help."""
        self._seat_and_save()
        games, game_id = self._games, self._store.player.current
        games.refuse_if_strict()
        if revision != self._store.player.revision:
            return None
        advice = await self._help.advice(adviser, games.current, games.settings)
        with self._store.changing():
            if (revision, game_id) != (self._store.player.revision, self._store.player.current):
                return None
            games.note_help(games.current.tally)
        return advice

    async def _hint(self, request: r.AskHint) -> a.Hinted:
        if (advice := await self._advice(request.kind, request.revision)) is None:
            return a.Hinted(None)
        steps = describe_all(self._games.current.position, advice.moves)
        name, sees = help_words.ADVISERS[request.kind]
        plays_on = _plays_on(request.kind, advice)
        return a.Hinted(
            a.Hint(moves_of(advice.moves), steps, advice.reason, advice.winning, plays_on, name, sees)
        )

    async def _follow(self, request: r.Follow) -> a.Changed:
        if (advice := await self._advice(request.kind, request.revision)) is None:
            raise Stale(self._state())
        if not advice.moves or (request.watching and not _plays_on(request.kind, advice)):
            raise EightsuitsError(advice.reason)
        return self._change(
            request, lambda: self._changes.step(advice.moves[:1], played_for=request.watching)
        )

    async def _review(self, game_id: str) -> a.Reviewed:
        game = self._store.game(game_id)
        self._games.refuse_review_if_strict(game.tally)
        known = Lines(Record(game.start, game.win) if game.win else None)
        lines = self._help.lines(game) if game_id == self._store.player.current else known
        review = await reviews.review(game.record(), lines, self._engine)
        with self._store.changing():
            self._games.refuse_review_if_strict(game.tally)
            self._games.note_help(game.tally)
        self._announce()
        return a.Reviewed(review)

    async def _export(self) -> bytes:
        store, entries = self._read_store(), []
        for tally in sorted(store.tallies.values(), key=lambda tally: (tally.started or 0, tally.id)):
            if tally.worth_keeping or tally.id == store.player.current:
                try:
                    entries.append(store.entry(tally.id))
                except EightsuitsError:
                    # A repair may have dropped it, and has said so.
                    if tally.id in store.tallies:
                        raise
            if len(entries) % 100 == 99:
                await asyncio.sleep(0)
        return write_export(entries, store.player.current, store.player.choices)

    def _read_store(self) -> Store:
        """An empty list must not pass for the player's games."""
        if self._store.unread:
            raise EightsuitsError(saving_words.unread(self._store.trouble or ""))
        return self._store

    def _seat(self) -> None:
        if not self._games.is_seated():
            try:
                game = self._dealer.deal(Variant.of(), self._store.player.level or Level.EASY)
            except EightsuitsError:
                game = self._dealer.deal(Variant.of(), None)
            self._games.begin(game, give_up=False)
            self._store.player.revision += 1

    def _seat_and_save(self) -> None:
        if not self._games.is_seated():
            with self._store.changing():
                self._seat()

    def _state(self) -> a.State:
        self._seat_and_save()
        self._announce_changes()
        game = self._games.current
        self._help.watch(game, self._games.settings)
        self._dealer.top_up(game)
        clock = self._clock.reading(game, self._store.player, self._now())
        return state_of(self._store, self._games, self._help, self._engine, clock, self._run, self._news)

    def _refresh(self) -> None:
        store = self._store
        store.refresh()
        if not store.trouble and "unsaved" in store.player.closed_offers:
            with store.changing():
                store.player.closed_offers = [
                    kind for kind in store.player.closed_offers if kind != "unsaved"
                ]
        self._announce_changes()

    def _announce_changes(self) -> None:
        player = self._store.player
        now = (
            player.revision,
            player.current,
            player.notice,
            player.welcomed,
            tuple(player.closed_offers),
            self._store.trouble,
        )
        if now != self._announced:
            self._announced = now
            self._announce()

    def _announce(self) -> None:
        self._news += 1
        self._fresh.set()
        self._fresh = asyncio.Event()

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(_POLL)
            try:
                self._refresh()
            except Exception:
                log.exception("Looking at the saved games failed.")


def _plays_on(adviser: a.Adviser, advice: Advice) -> bool:
    return bool(advice.moves) and (adviser == a.Adviser.COACH or advice.winning)
