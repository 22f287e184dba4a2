"""The one clock of a game, however many windows show it.

Time counts only once a window has confirmed it, by being heard from at both ends of a short interval. So
nothing counts while a page is hidden, a computer sleeps or the table is stopped.
"""

from eightsuits.play.game import PlayedGame
from eightsuits.store.player import Player

BEAT = 5  # seconds between a front end's Clock requests
_LONGEST_SILENCE = 4 * BEAT
_LONGEST_THOUGHT = 300  # with no request but Clock for this long, the player has walked away


class Clock:
    def __init__(self) -> None:
        self._heard: dict[str, float] = {}
        self._last_action = 0.0

    def hear(self, window: str, now: float, acted: bool, away: bool = False) -> float | None:
        """Returns the time since which the window has been there, if it has."""
        self._heard = {
            name: time for name, time in self._heard.items() if 0 <= now - time <= _LONGEST_SILENCE
        }
        since = self._heard.pop(window, None)
        was_idle = self._is_idle(now)
        if acted or since is None:
            self._last_action = now
        if not away:
            self._heard[window] = now
        return None if was_idle else since

    def count(self, game: PlayedGame, player: Player, since: float, now: float) -> bool:
        """Add a confirmed interval, less what another window has already counted of it."""
        if not game.clock_runs:
            return False
        game.tally.seconds += max(now - max(since, player.clock_read), 0)
        player.clock_read = now
        return True

    def reading(self, game: PlayedGame, player: Player, now: float) -> tuple[float, bool]:
        """The seconds to show, with those not yet confirmed, and whether they should run on."""
        if not game.clock_runs or self._is_idle(now):
            return game.tally.seconds, False
        there = [time for time in self._heard.values() if 0 <= now - time <= 2 * BEAT]
        return game.tally.seconds + max(now - max(min(there, default=now), player.clock_read), 0), True

    def _is_idle(self, now: float) -> bool:
        return now - self._last_action > _LONGEST_THOUGHT
