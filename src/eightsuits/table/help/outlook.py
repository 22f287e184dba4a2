"""Whether the game on the table can still be won, and its finish."""

import asyncio
from collections.abc import Callable
from functools import partial

from eightsuits.engine import jobs
from eightsuits.engine.protocol import Engine, Part, Readiness, Unavailable
from eightsuits.formats.records import Record
from eightsuits.play.game import PlayedGame, Step
from eightsuits.play.lines import Lines
from eightsuits.rules import Position
from eightsuits.rules.cards import ABOVE
from eightsuits.solver.answers import Verdict
from eightsuits.table.games.seats import Games
from eightsuits.table.tasks import PATIENCE, Background


class Outlook:
    """Has the solver look at each position whose verdict is not yet known, and calls `on_news` with each."""

    def __init__(self, games: Games, engine: Engine, on_news: Callable[[], None]) -> None:
        self._games, self._engine, self.search = games, engine, Background(on_news)
        self._game_id, self._lines = "", Lines()

    @property
    def lines(self) -> Lines:
        """What is known about winning the game on the table."""
        if (game := self._games.current).tally.id != self._game_id:
            self._game_id, self._lines = (
                game.tally.id,
                Lines(Record(game.start, game.win) if game.win else None),
            )
        return self._lines

    @property
    def is_wanted(self) -> bool:
        settings = self._games.settings
        is_on = settings.outlook or settings.outlook_always
        return is_on and not settings.strict and self._games.mode.has_outlook

    @property
    def is_shown(self) -> bool:
        """A Yes is no news, so it is shown only to a player who has asked for every answer."""
        if not self.is_wanted or self._games.current.position.won:
            return False
        return self._games.settings.outlook_always or self.answer == Verdict.UNWINNABLE

    @property
    def says_no(self) -> bool:
        """No chance of winning is given beside a No."""
        return self.is_wanted and self.answer == Verdict.UNWINNABLE

    def never_had_a_win(self, game: PlayedGame) -> bool:
        """Whether this is the game on the table, and its deal is proved unwinnable."""
        is_on_table = game.tally.id == self._games.store.player.current
        return is_on_table and self.lines.verdict(game.start) == Verdict.UNWINNABLE

    @property
    def answer(self) -> str:
        """A verdict, searching, needs-cards, or the readiness of a solver that is not ready."""
        position = self._games.current.position
        if (verdict := self.lines.verdict(position)) != Verdict.UNKNOWN:
            return verdict
        if position.unknown:
            return "needs-cards"
        if (readiness := self._engine.readiness(Part.SOLVER)) != Readiness.READY:
            return readiness
        return "searching" if self.search.task else verdict

    @property
    def finish(self) -> tuple[Step, bool]:
        """The moves of a finish, if one is on offer, and whether they only join and collect suits."""
        game = self._games.current
        line = self.lines.line(game.position) if self._can_finish() else ()
        tidying = _only_tidying(game.position, line)
        # Where every card is in view from the start, anything more would be playing the game for the player.
        return line if tidying or (game.start.unseen and not self._games.settings.strict) else (), tidying

    def _can_finish(self) -> bool:
        return not self._games.current.position.unseen and self._games.mode.has_outlook

    def watch(self, asked: bool = False) -> None:
        """Stop a search whose position has been left, and start one where it is wanted."""
        position, lines, search = self._games.current.position, self.lines, self.search
        ready = self._engine.readiness(Part.SOLVER) == Readiness.READY
        if search.subject != (lines, position) or not ready:
            search.stop()
        wanted = (asked or self.is_wanted or self._can_finish()) and not position.unknown
        due = not search.subject or (asked and not search.task)
        if ready and wanted and due and lines.verdict(position) == Verdict.UNKNOWN:
            search.start((lines, position), partial(self._solve, position, lines))

    async def look_now(self) -> None:
        """Wait a little for a verdict, even where none is shown."""
        await self._engine.wake(Part.SOLVER, PATIENCE)
        self.watch(asked=True)
        if self.search.task:
            await asyncio.wait([self.search.task], timeout=PATIENCE)

    async def _solve(self, position: Position, lines: Lines) -> None:
        try:
            found = await self._engine.ask(jobs.Solve(position))
        except Unavailable:
            return
        if found.verdict == Verdict.WINNABLE:
            lines.learn(position, found.moves)
        elif found.verdict == Verdict.UNWINNABLE:
            lines.lost.add(position)


def _only_tidying(position: Position, line: Step) -> bool:
    for move in line:
        if move.between_columns:
            onto = position.columns[move.target].up
            if not onto or ABOVE.get(position.columns[move.source].up[-move.cards]) != onto[-1]:
                return False
        position = position.play(move)
    return True
