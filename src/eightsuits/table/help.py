"""Help with the game on the table: the outlook, both kinds of hint, and the finish."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from eightsuits.coach.answers import Advice
from eightsuits.engine import jobs
from eightsuits.engine.protocol import Engine, Part, Readiness, Unavailable
from eightsuits.formats.records import Record
from eightsuits.play.game import PlayedGame, Step
from eightsuits.play.lines import Lines
from eightsuits.rules import Position
from eightsuits.rules.cards import ABOVE
from eightsuits.solver.answers import Verdict, check_known
from eightsuits.store.player import Settings
from eightsuits.table.answers import Adviser
from eightsuits.table.plans import PATIENCE, Guidance, Plans
from eightsuits.words import help as words


class Help:
    """Has the solver look at each position whose verdict is not yet known, and calls `on_news` with each."""

    def __init__(self, engine: Engine, on_news: Callable[[], None]) -> None:
        self._engine, self._on_news = engine, on_news
        self._game_id, self._lines = "", Lines()
        self._searched: Position | None = None
        self._search: asyncio.Task[None] | None = None
        self.plans = Plans(engine, on_news)

    def lines(self, game: PlayedGame) -> Lines:
        """What is known about winning the game on the table."""
        if game.tally.id != self._game_id:
            self.stop()
            self._game_id = game.tally.id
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
        unasked = not position.unseen or (settings.outlook and not settings.strict)
        wanted = (asked or (unasked and not game.tally.is_exercise)) and not position.unknown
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
        """A verdict, searching, needs-cards, or the readiness of a solver that is not ready."""
        verdict, readiness = self.lines(game).verdict(game.position), self._engine.readiness(Part.SOLVER)
        if verdict != Verdict.UNKNOWN:
            return verdict
        if game.position.unknown:
            return "needs-cards"
        if readiness != Readiness.READY:
            return readiness
        return "searching" if self._search else verdict

    def may_go_back(self, game: PlayedGame) -> bool:
        """Unless the deal itself is proved lost, an earlier position may still be winnable."""
        return self.lines(game).verdict(game.start) != Verdict.UNWINNABLE

    def finish(self, game: PlayedGame, settings: Settings) -> tuple[Step, bool]:
        """The moves of a finish, if one is on offer, and whether they only join and collect suits."""
        position = game.position
        line = () if position.unseen else self.lines(game).line(position)
        tidying = _only_tidying(position, line)
        # Where every card is in view from the start, anything more would be playing the game for the player.
        return line if tidying or (game.start.unseen and not settings.strict) else (), tidying

    async def guidance(self, adviser: Adviser, game: PlayedGame, settings: Settings) -> Guidance:
        """For the game's position at the time of the call."""
        position, lines = game.position, self.lines(game)
        if adviser == Adviser.COACH:
            return await self.plans.plan(position)
        check_known(position)
        if lines.verdict(position) == Verdict.UNKNOWN:
            await self._engine.wake(Part.SOLVER, PATIENCE)
            if lines is self._lines and position == game.position:
                self.watch(game, settings, asked=True)
            if self._search:
                await asyncio.wait([self._search], timeout=PATIENCE)
        if moves := lines.line(position, 1):
            return Guidance(position, Advice(moves, words.winning_move(position, moves[0])), winning=True)
        if position.won:
            return Guidance(position, Advice((), words.WON))
        lost, readiness = lines.verdict(position) == Verdict.UNWINNABLE, self._engine.readiness(Part.SOLVER)
        if not lost and readiness != Readiness.READY:
            raise Unavailable.because(Part.SOLVER, readiness)
        with suppress(Unavailable):
            moves = (await self.plans.plan(position)).rest[:1]
        return Guidance(position, Advice(moves, words.no_win(position, moves, lost)))


def _only_tidying(position: Position, line: Step) -> bool:
    for move in line:
        if move.between_columns:
            onto = position.columns[move.target].up
            if not onto or ABOVE.get(position.columns[move.source].up[-move.cards]) != onto[-1]:
                return False
        position = position.play(move)
    return True
