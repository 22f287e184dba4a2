"""`solver.winnable_deal`: one deal from the catalogue."""

import random
import threading
from concurrent.futures import CancelledError

from eightsuits.dealing.catalogue import shipped
from eightsuits.dealing.levels import check_level
from eightsuits.formats.records import Record, collecting_by_hand
from eightsuits.rules import Variant
from eightsuits.solver.answers import Level, WinnableDeal


def winnable_deal(
    variant: Variant, level: str = "medium", *, seed: int | None = None, stop: threading.Event | None = None
) -> WinnableDeal:
    """A deal of this level with the moves that win it. A seed gives the same deal throughout one release."""
    check_level(level)
    if stop and stop.is_set():
        raise CancelledError
    won = next(shipped(variant, level, random.SystemRandom() if seed is None else random.Random(str(seed))))
    if variant.collect == "manual":
        won = collecting_by_hand(won)
    if not won.position().won:
        raise RuntimeError("The catalogue's line does not win.")
    return WinnableDeal(Record(won.start, (), won.deal), won.moves, Level(level))
