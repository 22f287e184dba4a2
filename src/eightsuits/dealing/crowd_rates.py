"""How often a crowd of model players wins a deal."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from eightsuits.dealing.crowds import Ranges, draw
from eightsuits.dealing.levels import Span
from eightsuits.kernels.players import model_games
from eightsuits.kernels.players.model_games import Crowd
from eightsuits.rules import Move
from eightsuits.solver.packed import Packed, unpack_moves

_DRAWN_AT_ONCE = 2048
_BATCHES = (2, 6, 16, 40, 64, 128)
_RANDOM_GAMES = 200


class Players:
    """An endless supply of players from one crowd. None plays twice."""

    def __init__(self, ranges: Ranges, rng: np.random.Generator) -> None:
        self._ranges, self._rng = ranges, rng
        self._waiting = draw(ranges, 0, rng)
        self._buffers = model_games.new_buffers()

    def take(self, count: int) -> Crowd:
        if len(self._waiting) < count:
            self._waiting = draw(self._ranges, max(count, _DRAWN_AT_ONCE), self._rng)
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        return taken

    def wins(self, deal: Packed, games: int) -> int:
        return model_games.count_wins(deal.cards, deal.rules, self.take(games), self._buffers)

    def play(self, deal: Packed) -> tuple[tuple[Move, ...], bool]:
        """The moves of one game, and whether they win."""
        won, played = self.wins(deal, 1) == 1, self._buffers.played
        return unpack_moves(played[: played.argmin()]), won


class Miss(NamedTuple):
    """A crowd that wins too many of its games, or too few."""

    players: Players
    too_many: bool


def first_miss(deal: Packed, tests: Sequence[tuple[Players, Span]]) -> Miss | None:
    """The first crowd found to win a share of its games outside its span. Clear cases take few games."""
    tests = [(players, span) for players, span in tests if span != Span()]
    wins, games = [0] * len(tests), 0
    for batch in _BATCHES:
        games += batch
        doubt = 1.5 * (batch != _BATCHES[-1]) / math.sqrt(games)
        for index, (players, span) in enumerate(tests):
            wins[index] += players.wins(deal, batch)
            if wins[index] / games < span.low - doubt * _deviation(span.low):
                return Miss(players, too_many=False)
            if wins[index] / games > span.high + doubt * _deviation(span.high):
                return Miss(players, too_many=True)
    return None


def _deviation(share: float) -> float:
    return math.sqrt(share * (1 - share))


def random_mover_wins(deal: Packed, rng: np.random.Generator) -> bool:
    seed, buffers = int(rng.integers(1 << 40)), model_games.new_buffers()
    return model_games.count_random_wins(deal.cards, deal.rules, _RANDOM_GAMES, seed, buffers) > 0
