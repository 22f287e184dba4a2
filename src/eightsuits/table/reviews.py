"""Looking back over a game: the coach's decisions and par, and the solver's last winnable point."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from eightsuits.coach.answers import GameReview, Par
from eightsuits.engine import jobs
from eightsuits.engine.protocol import Engine, Job, Part, Readiness, Unavailable
from eightsuits.formats.records import Record
from eightsuits.play.game import PlayedGame
from eightsuits.rules import Position
from eightsuits.solver.answers import Review
from eightsuits.store.store import Store
from eightsuits.table import answers
from eightsuits.table.frames import line_of, moves_of, plan_of
from eightsuits.table.plans import PATIENCE
from eightsuits.words import help as words
from eightsuits.words.moves import review_summary

_Outcome = TypeVar("_Outcome")
_REMEMBERED = 12
_GRADED = 20  # how many of the latest games get their accuracy without being asked


class Reviews:
    """Every job here gives the same answer each time, so answers are remembered."""

    def __init__(self, store: Store, engine: Engine) -> None:
        self._store, self._engine = store, engine
        self._answers: dict[object, asyncio.Task[Any]] = {}
        self._grading: asyncio.Task[None] | None = None
        self._tried: set[str] = set()

    def _ask(self, job: Job[_Outcome]) -> Awaitable[_Outcome]:
        task = self._answers.pop(job, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(self._engine.ask(job))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        self._answers = dict([*self._answers.items(), (job, task)][-_REMEMBERED:])
        return asyncio.shield(task)

    async def par(self, start: Position) -> Par:
        await self._engine.wake(Part.COACH, PATIENCE)
        return await self._ask(jobs.PlayForPar(start))

    async def review(self, game: PlayedGame, quick: bool) -> answers.Review:
        """A quick one has only the coach's first look."""
        record = game.record().named_part()
        record.start.view().check_named()
        await self._engine.wake(Part.COACH, PATIENCE)
        if quick or record.start.unknown:
            review = _review_of(game, record, await self._ask(jobs.ReviewDecisions(record, quick)))
            return review if quick else replace(review, par=words.NO_PAR, complete=True)
        decisions, par, found = await asyncio.gather(
            self._ask(jobs.ReviewDecisions(record)),
            self.par(record.start),
            self._ask(jobs.FindLastWinnable(record)),
        )
        self._keep_accuracy(game.tally.id, record, decisions.accuracy)
        return _review_of(game, record, decisions, par, _with_known_win(found, record, game))

    async def last_winnable(self, game: PlayedGame) -> Review:
        record = game.record()
        await self._engine.wake(Part.SOLVER, PATIENCE)
        return _with_known_win(await self._ask(jobs.FindLastWinnable(record)), record, game)

    def grade(self) -> None:
        """Work out the accuracy of games that have ended, one at a time, for the statistics."""
        if (not self._grading or self._grading.done()) and self._engine.readiness(
            Part.COACH
        ) == Readiness.READY:
            self._grading = asyncio.create_task(self._grade())

    async def _grade(self) -> None:
        ended = (tally for tally in self._store.tallies.values() if tally.counts and not tally.is_open)
        for tally in sorted(ended, key=lambda tally: tally.ended or 0)[: -_GRADED - 1 : -1]:
            if tally.accuracy is None and not tally.played_for and tally.id not in self._tried:
                self._tried.add(tally.id)
                with suppress(Unavailable):
                    record = self._store.game(tally.id).record()
                    found = await self._ask(jobs.ReviewDecisions(record))
                    self._keep_accuracy(tally.id, record, found.accuracy)

    def _keep_accuracy(self, game_id: str, record: Record, accuracy: int | None) -> None:
        with self._store.changing():
            tally = self._store.tallies.get(game_id)
            if tally and not tally.is_open and tally.final_moves == len(record.moves):
                (game := self._store.game(game_id)).tally.accuracy = accuracy
                self._store.put(game)

    def stop(self) -> None:
        for task in (self._grading, *self._answers.values()):
            if task:
                task.cancel()


def _with_known_win(found: Review, record: Record, game: PlayedGame) -> Review:
    """A deal of a level comes with a win, which the solver may not find again by itself."""
    shared = next(
        (at for at, (one, other) in enumerate(zip(record.moves, game.win, strict=False)) if one != other),
        min(len(record.moves), len(game.win)),
    )
    if game.win and (found.last_winnable is None or found.last_winnable < shared):
        return Review(shared, game.win[shared:], False)
    return found


def _review_of(
    game: PlayedGame, record: Record, coached: GameReview, par: Par | None = None, found: Review | None = None
) -> answers.Review:
    length, moments, slips = len(record.moves), [], []
    for decision in coached.decisions:
        at, advice = decision.at, decision.advice
        plan = plan_of(record.start.play_all(record.moves[:at]), advice)
        label = words.decision_label(at, cost := decision.best - decision.played)
        moments.append(
            answers.Moment(at, "slip", label, decision.why, plan.moves, plan, cost >= words.SLIGHT)
        )
        slips.append(answers.Slip(at, decision.played, decision.best, plan.moves, advice.reason))
    last, line, summary = (found.last_winnable, found.moves, "") if found else (None, (), "")
    if found:
        given_up = not game.tally.is_open and not game.position.won
        summary, slipped = (
            review_summary(record, last, line, found.proved, given_up=given_up),
            last not in (None, length),
        )
        start = record.start.play_all(record.moves[: last or 0])
        label = words.last_winnable_label(last if slipped else None)
        kind: Literal["lost", "fine"] = "lost" if slipped else "fine"
        moments.append(
            answers.Moment(
                last or 0, kind, label, summary, moves_of(line[:1]), line_of(start, line) if line else None
            )
        )
    return answers.Review(
        length=length,
        last_winnable=last,
        proved=bool(found and found.proved),
        better=moves_of(line[:1]),
        summary=summary,
        slips=sorted(slips, key=lambda slip: slip.at),
        moments=moments,
        chances=[answers.Point(*point) for point in coached.chances],
        accuracy=coached.accuracy,
        overview=coached.summary + words.ACCURACY * (coached.accuracy is not None),
        par=words.par(par.sentence) if par else "",
        caution=words.caution(game.tally.is_picked),
        complete=found is not None,
    )
