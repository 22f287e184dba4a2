"""A shuffle whose cards are swapped, a few at a time, to suit a panel of model players."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from eightsuits.dealing.crowd_rates import Players
from eightsuits.dealing.work_slices import Pace
from eightsuits.formats.links import start_of
from eightsuits.kernels import board
from eightsuits.kernels.players import card_swaps, model_games
from eightsuits.rules import Position, Variant
from eightsuits.solver.packed import CODE, Packed, pack

_CARD = {code: card for card, code in CODE.items()}
_SWAPS_AT_ONCE = 10
_SMALL_PANEL = 24


class Group(NamedTuple):
    """Some players of a panel: what a win of theirs scores, and what each point of disorder costs."""

    players: Players
    size: int
    win: int
    disorder: int


class Arrangement:
    """Starts as a shuffle with no more ready-made order than a built deal may have, and stays so."""

    def __init__(self, variant: Variant, rng: np.random.Generator) -> None:
        self._variant, self._rng, self._buffers = variant, rng, model_games.new_buffers()
        cards, rules = pack(start_of(variant, variant.pack))
        packed, piles, at = np.concatenate((cards, rules)), [], 1
        for height in variant.game.layout:
            piles.append(range(at + 2, at + 2 + height))
            at += 2 + height
        stock = range(len(cards) + board.STOCK, len(packed))
        self._places = [place for pile in (*piles, stock) for place in pile]
        falls = [[*pile, *stock[column :: len(piles)]] for column, pile in enumerate(piles)]
        places = np.concatenate(falls, dtype=np.int64)
        lies_on = np.array([index > 0 for pile in falls for index in range(len(pile))], np.int64)
        self.deal = Packed(packed[: len(cards)], packed[len(cards) :])
        self._layout = card_swaps.Layout(packed, *self.deal, places, lies_on)
        packed[places] = rng.permutation(packed[places])
        while card_swaps.ready_made(self._layout):
            packed[places] = rng.permutation(packed[places])

    def start(self) -> Position:
        return start_of(self._variant, (_CARD[code] for code in self._layout.packed[self._places]))

    def improve(self, groups: Sequence[Group], swaps: int, pace: Pace) -> None:
        """Try so many swaps on one new panel. Those that it keeps must then please a second, larger one."""
        packed, panel = self._layout.packed, self._panel(groups, 1)
        before = packed.copy()
        self._score(panel)
        # A large panel is for the last touches, where a swap that gains little is more often luck than not.
        margin = max(len(panel.players) - _SMALL_PANEL, 0)
        for seed in self._rng.integers(1 << 40, size=-(-swaps // _SWAPS_AT_ONCE)).tolist():
            card_swaps.try_swaps(self._layout, panel, _SWAPS_AT_ONCE, margin, seed, self._buffers)
            pace.pause()
        if np.array_equal(packed, before):
            return
        after, second = packed.copy(), self._panel(groups, 2)
        score_after = self._score(second)
        packed[:] = before
        if score_after >= self._score(second):
            packed[:] = after

    def _panel(self, groups: Sequence[Group], times: int) -> card_swaps.Panel:
        players = np.concatenate([group.players.take(group.size * times) for group in groups])
        weights = [(group.win, group.disorder) for group in groups for _ in range(group.size * times)]
        order = self._rng.permutation(len(players))
        win, disorder = np.array(weights, np.int64)[order].T.copy()
        return card_swaps.Panel(players[order], win, disorder, np.zeros_like(win), np.zeros_like(win))

    def _score(self, panel: card_swaps.Panel) -> int:
        card_swaps.score_panel(self._layout, panel, self._buffers)
        return int(panel.scores.sum())
