"""The model players that rate deals, from the weakest to the strongest that is cheap."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from eightsuits.dealing import crowds
from eightsuits.dealing.crowds import MAKERS, Ranges
from eightsuits.formats.links import start_of
from eightsuits.kernels import board
from eightsuits.kernels.compiler.decorators import Ints, Structs, kernel
from eightsuits.kernels.players.model_games import Buffers, new_buffers, play_game
from eightsuits.rules import Position, Variant
from eightsuits.solver.packed import CODE, pack
from ladder import novice_games
from ladder.novice_games import Novice, Result

Reals = NDArray[np.float64]

_NAIVE = {
    "own_suit": (150, 500),
    "high_rank": (-3, 8),
    "left_column": (-8, 20),
    "left_target": (-2, 4),
    "turn": (0, 60),
    "gap": (-900, -600),
    "splits": (0, 1),
    "noise": (20, 200),
}
NOVICES: dict[str, Ranges] = {
    "careless": {**_NAIVE, "own_suit": (0, 200), "gap": (-400, 60)},
    "naive": _NAIVE,
    "novice": {**_NAIVE, "parks": (2, 12)},
}
PLANNERS: dict[str, Ranges] = {
    "casual": MAKERS.casual,
    "two-moves": {**MAKERS.careful, "depth": (2, 2)},
    "three-moves": {**MAKERS.careful, "depth": (3, 3)},
    "careful": MAKERS.careful,
    "expert": {**MAKERS.careful, "depth": (8, 8), "lines": (6, 8), "noise": (10, 40), "oversight": (0, 0)},
}
NAMES = (*NOVICES, *PLANNERS)
_NOVICE_ROW = np.dtype([(name, np.int64) for name in Novice._fields])
_CARD = {code: card for card, code in CODE.items()}
_DRAWN_AT_ONCE = 512


class Totals(NamedTuple):
    """For each deal, sums over its games."""

    wins: Ints
    disorder: Ints


def start_of_row(variant: Variant, row: Ints) -> Position:
    return start_of(variant, (_CARD[code] for code in row.tolist()))


@kernel
def _plan_all(
    deals: Ints, places: Ints, packed: Ints, split: int, crowd: Structs, buffers: Buffers, totals: Ints
) -> None:
    for index in range(len(deals)):
        for card in range(len(places)):
            packed[places[card]] = deals[index, card]
        for player in range(len(crowd)):
            outcome = play_game(packed[:split], packed[split:], crowd[player], buffers)
            totals[index, 0] += outcome.won
            totals[index, 1] += outcome.disorder


class Players:
    """Plays deals of one kind, given as rows. Each call has new players."""

    def __init__(self, variant: Variant, rng: np.random.Generator) -> None:
        self.variant, self.rng, self.table = variant, rng, novice_games.new_table(variant)
        cards, rules = pack(start_of(variant, variant.pack))
        self._packed, self._split, self._buffers = np.concatenate((cards, rules)), len(cards), new_buffers()
        columns = np.repeat(np.arange(len(variant.game.layout)), variant.game.layout)
        table = np.arange(len(columns)) + 3 + 2 * columns
        self._places = np.concatenate((table, np.arange(len(cards) + board.STOCK, len(self._packed))))
        self._waiting: dict[str, Structs] = {}

    def take(self, name: str, count: int) -> Structs:
        if len(self._waiting.get(name, ())) < count:
            self._waiting[name] = self._draw(name, max(count, _DRAWN_AT_ONCE))
        taken, self._waiting[name] = self._waiting[name][:count], self._waiting[name][count:]
        return taken

    def _draw(self, name: str, count: int) -> Structs:
        if name in PLANNERS:
            return crowds.draw(PLANNERS[name], count, self.rng)
        crowd = np.zeros(count, _NOVICE_ROW)
        for habit, (low, high) in {**NOVICES[name], "seed": (0, 1 << 40)}.items():
            crowd[habit] = self.rng.integers(low, high, count, endpoint=True)
        return crowd

    def novice_results(self, name: str, deals: Ints, games: int) -> Ints:
        """For each deal, the sum of so many `Result`s."""
        totals = np.zeros((len(deals), len(Result._fields)), np.int64)
        novice_games.play_all(self.table, deals, self.take(name, games), totals)
        return totals

    def play(self, name: str, deals: Ints, games: int) -> Totals:
        if name in NOVICES:
            wins, disorder, left, *_ = self.novice_results(name, deals, games).T
            return Totals(wins, disorder + 2 * left)
        totals, crowd = np.zeros((len(deals), 2), np.int64), self.take(name, games)
        _plan_all(deals, self._places, self._packed, self._split, crowd, self._buffers, totals)
        return Totals(*totals.T)

    def wins(self, name: str, deal: Ints, games: int) -> int:
        return int(self.play(name, deal[None], games).wins[0]) if games else 0
