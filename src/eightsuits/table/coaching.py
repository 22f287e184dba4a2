"""The requests that wait for the engine. Each checks afterwards that its game has not moved on."""

from contextlib import suppress

from eightsuits.engine import jobs
from eightsuits.engine.protocol import Engine, Part, Unavailable
from eightsuits.play.daily import daily_deal, read_day
from eightsuits.play.game import PlayedGame, Step
from eightsuits.rules import EightsuitsError, Position
from eightsuits.solver.answers import Verdict, check_known
from eightsuits.store.store import Store
from eightsuits.table import answers as a
from eightsuits.table import daily, exercises
from eightsuits.table import requests as r
from eightsuits.table.frames import moves_of, plan_of
from eightsuits.table.games import Games
from eightsuits.table.help import Help
from eightsuits.table.plans import PATIENCE, Guidance
from eightsuits.table.reviews import Reviews
from eightsuits.words import help as words
from eightsuits.words.moves import describe_all

_NEARLY_SURE = 0.9  # above this, caution leaves little to add


def plays_on(adviser: a.Adviser, guidance: Guidance) -> bool:
    return bool(guidance.rest) and (adviser == a.Adviser.COACH or guidance.winning)


class Coaching:
    def __init__(self, store: Store, games: Games, help_: Help, reviews: Reviews, engine: Engine) -> None:
        self._store, self._games, self._help, self._reviews, self._engine = (
            store,
            games,
            help_,
            reviews,
            engine,
        )

    def _is_given(self, game: PlayedGame, revision: int) -> bool:
        """Help is given only if the game has not moved on, and only then counts as help."""
        with self._store.changing():
            if (revision, game.tally.id) != (self._store.player.revision, self._store.player.current):
                return False
            self._games.note_help(self._games.current.tally)
        return True

    async def guidance(self, adviser: a.Adviser, revision: int) -> Guidance | None:
        game = self._games.current
        if not (found := exercises.lesson_hint(game)):
            self._games.refuse_if_strict()
            self._games.refuse_if_unnamed()
        if revision != self._store.player.revision:
            return None
        found = found or await self._help.guidance(adviser, game, self._games.settings)
        return found if self._is_given(game, revision) else None

    async def hint(self, request: r.AskHint) -> a.Hinted:
        if (found := await self.guidance(request.kind, request.revision)) is None:
            return a.Hinted(None)
        game, advice = self._games.current, found.advice
        adviser = "lesson" if game.tally.lesson else request.kind
        from_coach = adviser == a.Adviser.COACH and game.position.status == "playing"
        name, sees = words.ADVISERS[adviser]
        hint = a.Hint(
            moves=moves_of(found.rest),
            steps=describe_all(game.position, found.rest),
            reason=advice.reason,
            winning=found.winning,
            plays_on=adviser != "lesson" and plays_on(request.kind, found),
            adviser=name,
            sees=sees,
            plan=plan_of(found.start, advice),
            made=found.made,
            why=advice.why,
            chance=advice.chance if from_coach else None,
            chance_words=words.chance(advice.chance) if from_coach else "",
            caution=words.caution(from_coach and game.tally.is_picked and advice.chance < _NEARLY_SURE),
        )
        return a.Hinted(hint)

    async def weigh(self, request: r.Weigh) -> a.Weighed:
        self._games.refuse_if_strict()
        game = self._games.current
        if request.revision != self._store.player.revision:
            return a.Weighed(None)
        at, start, moves = _moves_to_weigh(game)
        start.view().check_named()
        await self._engine.wake(Part.COACH, PATIENCE)
        found = await self._engine.ask(jobs.Judge(start.view(), moves))
        if not self._is_given(game, request.revision):
            return a.Weighed(None)
        better = None if found.good or not found.advice.moves else plan_of(start, found.advice)
        return a.Weighed(
            a.Judgement(at, found.played, found.best, found.good, found.verdict, found.why, better)
        )

    async def review(self, request: r.AskReview) -> a.Reviewed:
        game = self._store.game(request.id)
        self._games.refuse_review_if_strict(game.tally)
        review = await self._reviews.review(game, request.quick)
        with self._store.changing():
            self._games.refuse_review_if_strict(game.tally)
            self._games.note_help(game.tally)
        if request.id == self._store.player.current and review.complete and not game.start.unknown:
            await self.way_back(learn_only=True)
        return a.Reviewed(review)

    async def way_back(self, learn_only: bool = False) -> int | None:
        """The most moves after which the game on the table is known to be winnable."""
        game = self._games.current
        record, lines = game.record(), self._help.lines(game)
        if not learn_only:
            self._games.refuse_if_strict()
            check_known(record.start)
        with suppress(Unavailable):
            # One move back from a known win is as late as can be, and needs no search.
            if lines.verdict(record.start.play_all(record.moves[:-1])) != Verdict.WINNABLE:
                found = await self._reviews.last_winnable(game)
                if found.last_winnable is not None and record == game.record():
                    lines.learn(record.start.play_all(record.moves[: found.last_winnable]), found.moves)
        verdicts = [lines.verdict(position) for position in record.positions()]
        return max((at for at, verdict in enumerate(verdicts) if verdict == Verdict.WINNABLE), default=None)

    async def daily_card(self, request: r.AskDaily, now: float) -> a.DailyCard:
        day, par = read_day(request.day, now), None
        if request.par:
            with suppress(Unavailable):
                par = await self._reviews.par(daily_deal(day, request.suits).start)
        return daily.card(self._store.tallies.values(), day, request.suits, par)


def _moves_to_weigh(game: PlayedGame) -> tuple[int, Position, Step]:
    """The last step or, in a second try, all of it. They stop at the first that shows a new card."""
    record, tally = game.record(), game.tally
    at = (
        tally.second_try
        if tally.second_try is not None
        else tally.moves - len(game.steps[tally.cursor - 1] if tally.cursor else ())
    )
    if at >= tally.moves:
        raise EightsuitsError(words.NOTHING_TO_WEIGH)
    position = start = record.start.play_all(record.moves[:at])
    for count, move in enumerate(record.moves[at:], 1):
        if (position := position.play(move)).unseen < start.unseen:
            return at, start, record.moves[at : at + count]
    return at, start, record.moves[at:]
