"""Deals that can be won, in three levels.

A deal's effort is the narrowest beam that wins it and, between equals, the length of that win. The levels
are thirds of each game's winnable deals by effort; tools/calibrate_levels.py measures where they divide.
"""

import json
import random
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from eightsuits.formats.records import Record, collecting_by_hand
from eightsuits.kernels.compiling import Floats, Ints
from eightsuits.rules import EightsuitsError, Position, Variant
from eightsuits.rules.cards import ABOVE
from eightsuits.rules.deals import RANDOM_DEALS, lay_out
from eightsuits.rules.errors import quoted
from eightsuits.solver import beam
from eightsuits.solver.answers import LEVELS, Level, WinnableDeal
from eightsuits.solver.packing import Packed, pack, unpack_moves
from eightsuits.solver.shortening import shorten
from eightsuits.solver.weights import weights_for

Effort = tuple[int, int]
WIDTHS = (1, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512)
LEVELS_FILE = Path(__file__).with_name("levels.json")
# Built deals have no natural spread to divide. None is won by the greedy search of width 1.
_BUILT_LIMITS = [(width, beam.LONGEST_LINE) for width in (1, 6, 16, 48)]
_SWAPS = 4000
_NEVER = np.zeros(1, np.int64)


@cache
def _limits(variant: Variant) -> list[Effort]:
    if variant.rarely_winnable:
        return _BUILT_LIMITS
    easy, medium = json.loads(LEVELS_FILE.read_text(encoding="utf-8"))[f"{variant.game.id} {variant.suits}"]
    return [(0, 0), tuple(easy), tuple(medium), (WIDTHS[-1], beam.LONGEST_LINE)]


def effort(packed: Packed, weights: Floats, widest: int) -> tuple[Effort, Ints] | None:
    """The effort and its line, if a beam up to `widest` wins."""
    for width in WIDTHS[: WIDTHS.index(widest) + 1]:
        result = beam.search(packed, width, weights, _NEVER)
        if result.line is not None:
            return (width, len(result.line)), result.line
        if not result.cut:
            break
    return None


def winnable_deal(
    variant: Variant, level: str = "medium", *, seed: int | None = None, stop: threading.Event | None = None
) -> WinnableDeal:
    """A fresh deal with the moves that win it. A seed gives the same deal throughout one release."""
    if level not in LEVELS:
        raise EightsuitsError(f"The level must be easy, medium or hard, not {quoted(level)}.")
    auto, weights = Variant(variant.game, variant.suits), weights_for(variant)
    rng = random.SystemRandom() if seed is None else random.Random(str(seed))
    too_easy, hardest = _limits(auto)[LEVELS.index(Level(level)) :][:2]
    widest = hardest[0]
    for start in _built(auto, widest, rng) if auto.rarely_winnable else _shuffled(auto, rng):
        if stop and stop.is_set():
            break
        packed = pack(start.start)
        if (found := effort(packed, weights, widest)) and too_easy < found[0] <= hardest:
            wider = beam.search(packed, 128, weights, _NEVER).line
            line = min(
                (shorten(packed, line, _NEVER) for line in (found[1], wider) if line is not None), key=len
            )
            won = Record(start.start, unpack_moves(line), start.deal)
            won = collecting_by_hand(won) if variant.collect == "manual" else won
            if not won.position().won:
                raise RuntimeError("The solver's line does not win.")
            return WinnableDeal(Record(won.start, (), won.deal), won.moves, Level(level))
    raise CancelledError


def _shuffled(variant: Variant, rng: random.Random) -> Iterator[Record]:
    while True:
        yield Record.numbered(variant, rng.randint(1, RANDOM_DEALS))


def ready_links(position: Position) -> int:
    """Cards that lie, or would be dealt if nobody moved, on the next card of their suit."""
    columns = len(position.columns)
    piles = [down + up + position.stock[index::columns] for index, (down, up) in enumerate(position.columns)]
    return sum(ABOVE.get(card) == under for pile in piles for under, card in pairwise(pile))


def _built(variant: Variant, width: int, rng: random.Random) -> Iterator[Record]:
    """Swap two cards of a shuffle, keep the swap unless a beam ends clearly worse, and stop at a win."""
    weights, cards = weights_for(variant), list(variant.pack)
    while True:
        rng.shuffle(cards)
        # A shuffle has about two ready links. A built deal gets no more than its own shuffle had.
        allowed, reached = min(ready_links(lay_out(variant, cards)), 3), -(10**9)
        for _ in range(_SWAPS):
            swapped, one, other = cards.copy(), rng.randrange(len(cards)), rng.randrange(len(cards))
            swapped[one], swapped[other] = cards[other], cards[one]
            start = lay_out(variant, swapped)
            if ready_links(start) > allowed:
                continue
            result = beam.search(pack(start), width, weights, _NEVER)
            if result.line is not None:
                yield Record(start)
                break
            if result.reached >= reached - rng.randrange(20):
                cards, reached = swapped, result.reached
