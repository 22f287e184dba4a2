"""The deals that ship with the package. Reading them needs only the standard library."""

import json
import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from eightsuits.dealing.deal_codes import decode
from eightsuits.dealing.levels import check_level
from eightsuits.dealing.starts import exchanged, pattern, suit_orders
from eightsuits.formats.records import Record
from eightsuits.rules import Variant

__all__ = ["WinRates", "pattern", "shipped", "win_rates"]

FOLDER = Path(__file__).with_name("deals")
RATES_FILE = "win-rates.json"


class WinRates(NamedTuple):
    """The shares of their games, from 0 to 1, that the two kinds of model player win."""

    casual: float
    careful: float


def deals_file(variant: Variant, folder: Path = FOLDER) -> Path:
    """Each of its lines has a level, the deal's place in that level, and the encoded record."""
    return folder / f"{variant.game.id}-{variant.suits}.txt"


def entries(variant: Variant, level: str, folder: Path = FOLDER) -> dict[int, str]:
    """The encoded records of one level, by place."""
    lines = (line.split(" ", 2) for line in deals_file(variant, folder).read_text("ascii").splitlines())
    return {int(place): text for its_level, place, text in lines if its_level == level}


def shipped(variant: Variant, level: str, rng: random.Random) -> Iterator[Record]:
    """Winning records, with `auto` collecting: every deal once, in random order, and then the other
    exchanges of their suits. No start comes twice.

    A numbered deal comes first as itself, and a hard one in the suits with which the coach won it.
    """
    check_level(level)
    variant = Variant(variant.game, variant.suits)
    texts, unchanged = list(entries(variant, level).values()), suit_orders(variant)[0]
    rng.shuffle(texts)
    later = []
    for text in texts:
        record, orders = decode(variant, text), suit_orders(variant)
        rng.shuffle(orders)
        if record.deal is not None or level == "hard":
            orders.sort(key=lambda order: order != unchanged)
        later.append([(record, order) for order in orders[1:]])
        yield exchanged(record, orders[0])
    for one_round in zip(*later, strict=True):
        for record, order in one_round:
            yield exchanged(record, order)


def rates_key(variant: Variant, level: str | None) -> str:
    return f"{variant.game.id} {variant.suits} {level or 'any'}"


def win_rates(variant: Variant, level: str | None) -> WinRates:
    """What the judges win of the shipped deals of a level or, with None, of any shuffle."""
    if level is not None:
        check_level(level)
    return WinRates(*_rates()[rates_key(variant, level)])


@cache
def _rates() -> dict[str, list[float]]:
    rates: dict[str, list[float]] = json.loads((FOLDER / RATES_FILE).read_text("ascii"))
    return rates
