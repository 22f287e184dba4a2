"""Help with the game on the table: the outlook, both kinds of hint, and the finish."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from eightsuits.engine import jobs
from eightsuits.engine.protocol import Engine, Part, Readiness, Unavailable
from eightsuits.formats.records import Record
from eightsuits.play.game import PlayedGame, Step
from eightsuits.play.lines import Lines
from eightsuits.rules import Position
from eightsuits.rules.cards import ABOVE
from eightsuits.solver.answers import Verdict
from eightsuits.store.player import Settings
from eightsuits.table.answers import Adviser
from eightsuits.words import help as words
from eightsuits.words.advice import explain

PATIENCE = 3  # seconds that a request waits for a part of the engine to be ready, or for a search


class Advice(NamedTuple):
    moves: Step
    reason: str
    winning: bool = False


class Help:
    """Has the solver look at each position whose verdict is not yet known, and calls `on_news` with each."""

    def __init__(self, engine: Engine, on_news: Callable[[], None]) -> None:
        self._engine, self._on_news = engine, on_news
        self._game_id, self._lines = "", Lines()
        self._searched: Position | None = None
        self._search: asyncio.Task[None] | None = None
        self._plan: dict[Position, Step] = {}

    def lines(self, game: PlayedGame) -> Lines:
        """What is known about winning the game on the table."""
        if game.tally.id != self._game_id:
            self.stop()
            self._game_id, self._plan = game.tally.id, {}
            self._lines = Lines(Record(game.start, game.win) if game.win else None)
        return self._lines

    def stop(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = self._searched = None

    def watch(self, game: PlayedGame, settings: Settings, asked: bool = False) -> None:
        position, lines = game.position, self.lines(game)
        ready = self._engine.readiness(Part.SOLVER) == Readiness.READY
        if position != self._searched or not ready:
            self.stop()
        wanted = asked or not position.unseen or (settings.outlook and not settings.strict)
        due = self._searched is None or (asked and not self._search)
        if ready and wanted and due and lines.verdict(position) == Verdict.UNKNOWN:
            self._searched, self._search = position, asyncio.create_task(self._solve(position, lines))

    async def _solve(self, position: Position, lines: Lines) -> None:
        try:
            found = await self._engine.ask(jobs.Solve(position))
        except Unavailable:
            # A solver that died gets the position again when it is back.
            if self._engine.readiness(Part.SOLVER) != Readiness.READY:
                self._searched = None
        else:
            if found.verdict == Verdict.WINNABLE:
                lines.learn(position, found.moves)
            elif found.verdict == Verdict.UNWINNABLE:
                lines.lost.add(position)
        self._search = None
        self._on_news()

    def outlook(self, game: PlayedGame) -> str:
        """winnable, unwinnable, searching, unknown, or the readiness of a solver that is not ready."""
        verdict, readiness = self.lines(game).verdict(game.position), self._engine.readiness(Part.SOLVER)
        if verdict != Verdict.UNKNOWN:
            return verdict
        if readiness != Readiness.READY:
            return readiness
        return "searching" if self._search else verdict

    def is_on_plan(self, position: Position) -> bool:
        return bool(self._plan.get(position))

    def finish(self, game: PlayedGame, settings: Settings) -> tuple[Step, bool]:
        """The moves of a finish, if one is on offer, and whether they only join and collect suits."""
        position = game.position
        line = () if position.unseen else self.lines(game).line(position)
        tidying = _only_tidying(position, line)
        # Where every card is in view from the start, anything more would be playing the game for the player.
        return line if tidying or (game.start.unseen and not settings.strict) else (), tidying

    async def advice(self, adviser: Adviser, game: PlayedGame, settings: Settings) -> Advice:
        """For the game's position at the time of the call."""
        position, lines = game.position, self.lines(game)
        if adviser == Adviser.COACH:
            return await self._coach(position)
        if lines.verdict(position) == Verdict.UNKNOWN:
            await self._engine.wake(Part.SOLVER, PATIENCE)
            if lines is self._lines and position == game.position:
                self.watch(game, settings, asked=True)
            if self._search:
                await asyncio.wait([self._search], timeout=PATIENCE)
        if moves := lines.line(position, 1):
            return Advice(moves, words.winning_move(position, moves[0]), winning=True)
        if position.won:
            return Advice((), words.WON)
        lost, readiness = lines.verdict(position) == Verdict.UNWINNABLE, self._engine.readiness(Part.SOLVER)
        if not lost and readiness != Readiness.READY:
            raise Unavailable.because(Part.SOLVER, readiness)
        with suppress(Unavailable):
            moves = (await self._coach(position)).moves[:1]
        return Advice(moves, words.no_win(position, moves, lost))

    async def _coach(self, position: Position) -> Advice:
        """A player who follows a plan is kept on it, so the coach never changes its mind half-way."""
        if (moves := self._plan.get(position)) is None:
            await self._engine.wake(Part.COACH, PATIENCE)
            moves = (await self._engine.ask(jobs.Advise(position.view()))).moves
            if position not in self._plan:
                self._plan = {
                    at: moves[made:] for made, at in enumerate(Record(position, moves[:-1]).positions())
                }
            moves = self._plan[position]
        return Advice(moves, explain(position.view(), moves))


def _only_tidying(position: Position, line: Step) -> bool:
    for move in line:
        if move.between_columns:
            onto = position.columns[move.target].up
            if not onto or ABOVE.get(position.columns[move.source].up[-move.cards]) != onto[-1]:
                return False
        position = position.play(move)
    return True
