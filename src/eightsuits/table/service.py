"""The table: the one way in for every front end. It runs on one event loop, and needs no locks."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from typing import Self, cast

from eightsuits.engine.protocol import Engine, Part
from eightsuits.formats.links import link_query
from eightsuits.rules import EightsuitsError, Variant
from eightsuits.solver.answers import Level
from eightsuits.store.exports import write_export
from eightsuits.store.player import settings_from
from eightsuits.store.store import Store
from eightsuits.table import along, daily, exercises, lists, statistics
from eightsuits.table import answers as a
from eightsuits.table import requests as r
from eightsuits.table.changes import Changes, Effect
from eightsuits.table.clock import Clock
from eightsuits.table.coaching import Coaching, plays_on
from eightsuits.table.dealer import Dealer
from eightsuits.table.frames import replay_of
from eightsuits.table.games import Games
from eightsuits.table.help import Help
from eightsuits.table.importing import Importer
from eightsuits.table.reviews import Reviews
from eightsuits.table.states import state_of
from eightsuits.words import help as help_words
from eightsuits.words import storage as saving_words
from eightsuits.words import table as words

log = logging.getLogger(__name__)
_POLL = 0.5  # seconds between looks at the store, for other processes' changes and for faults that pass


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
        self._reviews = Reviews(store, engine)
        self._coaching = Coaching(store, self._games, self._help, self._reviews, engine)
        self._changes = Changes(store, self._games, self._help, self._dealer)
        self._run, self._news, self._fresh = secrets.token_hex(8), 0, asyncio.Event()
        self._announced: object = None
        self._graded: object = None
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
        self._help.plans.stop()
        self._reviews.stop()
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
        if isinstance(request, r.Change | r.AskHint | r.Weigh):
            self._seat_and_save()
        match request:
            case r.Follow():
                return await self._follow(request)
            case r.WayBack():
                return await self._way_back(request)
            case r.Change():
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
                return await self._coaching.hint(request)
            case r.Weigh():
                return await self._coaching.weigh(request)
            case r.AskReview():
                return await self._coaching.review(request)
            case r.AskLessons():
                return exercises.lesson_list(store.player)
            case r.AskDaily():
                return await self._coaching.daily_card(request, self._now())
            case r.AskReplay():
                return replay_of(store.game(request.id).record(), max(request.first, 0))
            case r.AskRecord():
                record = store.game(request.id).record()
                return a.RecordText(str(record), link_query(record))
            case r.CountCards():
                return along.miscount(request.text)
            case r.AskDraft():
                self._seat_and_save()
                return along.draft_of(games.current)
            case r.AskGames():
                return lists.game_list()
            case r.AskSettings():
                return lists.setting_list()
            case r.AskPreview():
                return lists.preview(request, store, games)
            case r.AskPast():
                return lists.past(request.skip, self._read_store(), games)
            case r.AskStatistics():
                return statistics.statistics(self._read_store().tallies.values())
            case r.AskCalendar():
                return daily.calendar(self._read_store().tallies.values())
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
            before = self._games.current
            ran, was_lost = before.clock_runs, self._help.outlook(before) == "unwinnable"
            said, frames, note = make()
            player = self._store.player
            player.revision, player.welcomed = player.revision + 1, True
            self._seat()
            now = self._games.current
            # Being told once that a game is lost is enough.
            still_lost = was_lost and now is before and self._help.outlook(now) == "unwinnable"
            staying = ("unsaved", "no-win") if still_lost else ("unsaved",)
            player.closed_offers = [kind for kind in player.closed_offers if kind in staying]
            if not ran:
                player.clock_read = self._now()
        return a.Changed(self._state(), list(frames), said, note)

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

    async def _follow(self, request: r.Follow) -> a.Changed:
        if (found := await self._coaching.guidance(request.kind, request.revision)) is None:
            raise Stale(self._state())
        if not found.rest or (request.watching and not plays_on(request.kind, found)):
            raise EightsuitsError(found.advice.reason)
        step = found.rest[: request.moves]
        return self._change(
            request, lambda: self._changes.step(step, played_for=request.watching or len(step) > 1)
        )

    async def _way_back(self, request: r.WayBack) -> a.Changed:
        self._refuse_if_stale(request.revision)
        if (moves := await self._coaching.way_back()) is None:
            raise EightsuitsError(help_words.NO_WAY_BACK)
        return self._change(request, lambda: self._changes.way_back(moves))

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
        return write_export(entries, store.player)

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
        if self._graded != (
            self._store.player.current,
            game.tally.result,
            self._engine.readiness(Part.COACH),
        ):
            self._graded = (self._store.player.current, game.tally.result, self._engine.readiness(Part.COACH))
            self._reviews.grade()
        clock, chance = self._clock.reading(game, self._store.player, self._now()), self._meter()
        return state_of(
            self._store, self._games, self._help, self._engine, clock, chance, self._run, self._news
        )

    def _meter(self) -> float | None:
        """The live chance, if the player wants it. Seeing it is help."""
        game, settings = self._games.current, self._games.settings
        stopped = game.position.status != "playing" or game.position.to_name
        if not settings.meter or settings.strict or game.tally.lesson or stopped:
            return None
        chance = self._help.plans.chance(game.position)
        if chance is not None and game.tally.is_open and not game.tally.helped:
            with self._store.changing():
                self._games.note_help(game.tally)
        return chance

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
