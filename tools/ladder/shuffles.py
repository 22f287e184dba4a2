"""Many numbered shuffles at once, and the few of them that are easiest or hardest."""

import random
from typing import NamedTuple

import numpy as np

from eightsuits.formats.links import cards_of
from eightsuits.kernels.compiler.decorators import Ints
from eightsuits.rules import Variant
from eightsuits.rules.deals import lay_out
from eightsuits.solver.packed import CODE
from ladder.players import Players

ANY = "any"
SURVIVORS = 4
_KEPT_ONE_IN = 4
_AT_ONCE = 1024  # shuffles whose random draws fit the processor's cache


class Screen(NamedTuple):
    """Each stage is a player and its games. It passes on the quarter of its deals that ended tidiest."""

    stages: tuple[tuple[str, int], ...] = ()
    hardest: bool = False

    @property
    def shuffles(self) -> int:
        return int(SURVIVORS * _KEPT_ONE_IN ** len(self.stages))


_NAIVE = tuple(("naive", games) for games in (2, 5, 12, 28, 64, 128))
_CAREFUL = (("novice", 2), ("novice", 6), *(("careful", games) for games in (3, 8, 18, 36, 64)))
_HARDEST = (("careful", 2), ("careful", 5), ("expert", 8), ("expert", 20))
SCREENS = {ANY: Screen()} | {
    f"{name}-{depth}": Screen(stages[:depth], hardest=stages is _HARDEST)
    for name, stages, least in (("naive", _NAIVE, 1), ("careful", _CAREFUL, 3), ("hardest", _HARDEST, 1))
    for depth in range(least, len(stages) + 1)
}


def numbered_rows(variant: Variant, numbers: Ints) -> Ints:
    """As `rules.deals.numbered_deal` does for numbers from 32,000, several times as fast."""
    size, generator, draws = len(variant.pack), random.Random(), []
    for number in numbers.tolist():
        generator.seed(number)
        draws.append(generator.randbytes(8 * (size - 1)))
    words = np.frombuffer(b"".join(draws), "<u4").reshape(len(numbers), size - 1, 2)
    fractions = ((words[..., 0] >> 5) * 2.0**26 + (words[..., 1] >> 6)) / 2.0**53
    packs = np.tile(np.array([CODE[card] for card in variant.pack], np.int8), (len(numbers), 1))
    each = np.arange(len(numbers))
    for step, last in enumerate(range(size - 1, 0, -1)):
        other = (fractions[:, step] * (last + 1)).astype(np.int64)
        packs[each, other], packs[:, last] = packs[:, last].copy(), packs[each, other]
    order = cards_of(lay_out(variant, [str(place) for place in reversed(range(size))]))
    return np.ascontiguousarray(packs[:, list(map(int, order))], np.int64)


def survivors(players: Players, screen: Screen, first: int) -> tuple[Ints, Ints]:
    """The numbers and rows that pass the screen, of its shuffles from number `first`."""
    numbers = np.arange(first, first + screen.shuffles)
    parts = np.array_split(numbers, -(-len(numbers) // _AT_ONCE))
    rows = np.concatenate([numbered_rows(players.variant, part) for part in parts])
    disorder = np.zeros(len(rows), np.int64)
    for name, games in screen.stages:
        disorder += players.play(name, rows, games).disorder
        kept = np.argsort(-disorder if screen.hardest else disorder)[: len(rows) // _KEPT_ONE_IN]
        numbers, rows, disorder = numbers[kept], rows[kept], disorder[kept]
    return numbers, rows
