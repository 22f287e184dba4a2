"""The one clock of a game, however many windows show it.

Time counts only once a window has confirmed it, by being heard from at both ends of a short interval. So
nothing counts while a page is hidden, a computer sleeps or the table is stopped.
"""

from eightsuits.play.game import PlayedGame
from eightsuits.store.player import Player
from eightsuits.table.messages.state import ClockPart

BEAT = 5  # seconds between a front end's Clock requests
_LONGEST_SILENCE = 4 * BEAT
_LONGEST_THOUGHT = 300  # with no request but Clock for this long, the player has walked away


class Clock:
    def __init__(self) -> None:
        self._heard: dict[str, float] = {}
        self._last_action = 0.0

    def count(self, window: str, game: PlayedGame, player: Player, now: float) -> bool:
        """Add the time that this window confirms, less what another has already counted of it."""
        since = self._there(now, _LONGEST_SILENCE).get(window)
        if since is None or not self._runs(game, player, now):
            return False
        game.course.seconds += max(now - max(since, player.clock_read), 0)
        player.clock_read = now
        return True

    def hear(self, window: str, now: float, acted: bool, away: bool) -> None:
        """Only after what `count` did is committed, so that a refusal loses no time."""
        self._heard = self._there(now, _LONGEST_SILENCE)
        if self._heard.pop(window, None) is None or acted:
            self._last_action = now
        if not away:
            self._heard[window] = now

    def part(self, game: PlayedGame, player: Player, now: float) -> ClockPart:
        """Its seconds include those that are not yet confirmed."""
        runs = self._runs(game, player, now)
        since = max(min(self._there(now, 2 * BEAT).values(), default=now), player.clock_read)
        return ClockPart(game.course.seconds + max(now - since, 0) * runs, runs, player.paused)

    def _there(self, now: float, within: float) -> dict[str, float]:
        return {window: time for window, time in self._heard.items() if 0 <= now - time <= within}

    def _runs(self, game: PlayedGame, player: Player, now: float) -> bool:
        return game.clock_runs and not player.paused and now - self._last_action <= _LONGEST_THOUGHT
