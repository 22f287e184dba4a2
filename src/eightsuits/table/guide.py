"""Help with the current game: the outlook, both kinds of hint, and the finish."""

from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass
from os import cpu_count
from typing import Any

from eightsuits.formats.records import Record
from eightsuits.play.game import Step
from eightsuits.play.thinker import Thinker, Unavailable
from eightsuits.rules import EightsuitsError, Move, Position
from eightsuits.rules.cards import ABOVE
from eightsuits.table.table import Table
from eightsuits.words.advice import explain
from eightsuits.words.moves import describe

_WATCH_SECONDS = 20
_HINT_PATIENCE = 2
_THREADS = max((cpu_count() or 1) - 1, 1)


@dataclass(frozen=True)
class Hint:
    """`moves` start from `position`, and belong to no other."""

    position: Position
    moves: tuple[Move, ...]
    reason: str
    winning: bool = False


class Guide:
    """Watches the table, and has the solver look at each position whose verdict is not yet known."""

    def __init__(self, table: Table, thinker: Thinker) -> None:
        self.table, self.thinker = table, thinker
        self._watched: Position | None = None
        self._search: Future[Any] | None = None
        self._plan: dict[Position, tuple[Move, ...]] = {}
        table.listeners.append(self._watch)

    def outlook(self) -> str:
        """winnable, unwinnable, searching, unknown, or the state of a solver that is not ready."""
        verdict = self.table.lines.verdict(self.table.position)
        if verdict != "unknown":
            return verdict
        if self.thinker.state["solver"] != "ready":
            return self.thinker.state["solver"]
        return "searching" if self._search else "unknown"

    @property
    def can_finish(self) -> bool:
        position = self.table.position
        if position.unseen or position.won or self.table.lines.verdict(position) != "winnable":
            return False
        return not self.table.settings["strict"] or self._only_tidying()

    def finish(self, revision: int | None = None) -> Step:
        """All the remaining moves are one step, so the game is won however soon the player leaves."""
        with self.table.lock:
            self.table.refresh()
            if not self.can_finish:
                raise EightsuitsError("Finish needs every card face up, the stock gone and a known win.")
            return self.table.play(self.table.lines.line, revision, helped=not self._only_tidying())

    def _only_tidying(self) -> bool:
        """A finish that only joins and collects suits is no help."""
        position = self.table.position
        for move in self.table.lines.line(position):
            if move.between_columns:
                onto = position.columns[move.target].up
                if not onto or ABOVE.get(position.columns[move.source].up[-move.cards]) != onto[-1]:
                    return False
            position = position.play(move)
        return True

    def solver_hint(self) -> Hint:
        with self.table.lock:
            self.table.mark_helped()
            self._watch(asked=True)
            position, search, lines = self.table.position, self._search, self.table.lines
        if search and wait([search], _HINT_PATIENCE).done:
            self._learn(position, search)
        with self.table.lock:
            verdict, moves = lines.verdict(position), lines.line(position, 1)
        if moves:
            return Hint(position, moves, f"On a winning line: {describe(position, moves[0])}.", winning=True)
        if position.won:
            return Hint(position, (), "The game is won.")
        if verdict == "unknown" and (excuse := self.thinker.excuse("solver")):
            raise Unavailable(excuse)
        doubt = "This game can no longer be won." if verdict == "unwinnable" else "No win is known from here."
        with suppress(Unavailable):
            if moves := self._advice(position).moves[:1]:
                return Hint(position, moves, f"{doubt} The best move found: {describe(position, moves[0])}.")
        return Hint(position, (), f"{doubt} No move seems to help.")

    def coach_hint(self) -> Hint:
        with self.table.lock:
            self.table.mark_helped()
            position = self.table.position
        return self._advice(position)

    def _advice(self, position: Position) -> Hint:
        """A player who follows a plan is kept on it, so the coach never changes its mind half-way."""
        plan = self._plan
        if position not in plan:
            self.thinker.revive()
            self.thinker.await_ready("coach", 3)
            advice = self.thinker.ask("coach.advise", position.view()).result()
            steps = Record(position, advice.moves[:-1]).positions()
            self._plan = plan = {at: advice.moves[made:] for made, at in enumerate(steps)}
        return Hint(position, plan[position], explain(position.view(), plan[position]))

    def _watch(self, asked: bool = False) -> None:
        table = self.table
        position, chosen = table.position, table.settings
        if position == self._watched:
            return
        if left := self._search:
            self._search = None
            left.cancel()
        self._watched = None
        wanted = asked or not position.unseen or (chosen["outlook"] and not chosen["strict"])
        if wanted and table.lines.verdict(position) == "unknown":
            with suppress(Unavailable):
                self._search = search = self.thinker.ask(
                    "solver.solve", position, _WATCH_SECONDS, threads=_THREADS
                )
                self._watched = position
                search.add_done_callback(lambda done: self._learn(position, done))

    def _learn(self, position: Position, search: Future[Any]) -> None:
        with self.table.lock:
            if search is not self._search:
                return
            self._search = None
            if search.exception():
                self._watched = None if self.thinker.state["solver"] != "ready" else position
            elif search.result().verdict == "winnable":
                self.table.lines.learn(position, search.result().moves)
            elif search.result().verdict == "unwinnable":
                self.table.lines.lost.add(position)
            self.table.notify()
