"""Hints, watching, the finish and the review, in the terminal."""

import asyncio
from functools import partial

from textual import work

from eightsuits.table.guide import Hint
from eightsuits.table.reviews import review_game
from eightsuits.tui.display import Display


class Helping(Display):
    async def _ask(self, adviser: str) -> Hint | None:
        guide, asked = self.seat.guide, self.shown
        hint = await self._waiting_for(
            f"The {adviser} is thinking...", guide.coach_hint if adviser == "coach" else guide.solver_hint
        )
        if hint is None or asked != self.shown:
            return None
        sees = (
            "Coach (sees only what you see)" if adviser == "coach" else "Solver (looks at the hidden cards)"
        )
        self.say(f"{sees}: {hint.reason} {' '.join(map(str, hint.moves[:8]))}")
        self.hint, self.columns.hinted = hint, next(iter(hint.moves), None)
        self.columns.refresh()
        return hint

    @work(exclusive=True, group="help")
    async def action_hint(self, adviser: str) -> None:
        await self._ask(adviser)

    def _follow(self, hint: Hint, revision: int) -> None:
        self.table.play(lambda _: hint.moves[:1], revision)

    def action_play_hint(self) -> None:
        if self.hint and self.hint.moves:
            self._try(partial(self._follow, self.hint, self.shown))

    @work(exclusive=True, group="help")
    async def action_watch(self, adviser: str) -> None:
        while (hint := await self._ask(adviser)) and hint.moves and (hint.winning or adviser == "coach"):
            asked = self.shown
            await asyncio.sleep(0.5)
            if not self._change(partial(self._follow, hint, asked)) or self.table.position.won:
                return

    def action_finish(self) -> None:
        self._try(lambda: self.seat.guide.finish(self.shown))

    @work(exclusive=True, group="help")
    async def action_review(self) -> None:
        game = self.table.session.tally.id
        if found := await self._waiting_for(
            "Going over the game...", lambda: review_game(self.table, self.seat.thinker, game)
        ):
            self.rescue = found.last_winnable if found.last_winnable != found.length else None
            self.say("g goes back to the last position that could be won." * (self.rescue is not None))
            slips = [
                f"Move {at + 1}: the coach, seeing what you saw, "
                f"rates its plan at {better:.0%} and yours at {played:.0%}. {advice.reason}"
                for at, played, better, advice in found.slips
            ]
            self._read("\n\n".join([found.summary, *slips]))

    def action_go_back(self) -> None:
        if (moves := self.rescue) is not None:
            self._try(lambda: self.table.go_back_to(moves, self.shown))
