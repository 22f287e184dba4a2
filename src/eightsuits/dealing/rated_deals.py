"""The rated deals that ship with the package. Reading them needs only the standard library."""

import gzip
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from eightsuits.dealing.starts import pattern
from eightsuits.dealing.win_codes import decode_win
from eightsuits.formats.links import read_cards
from eightsuits.formats.records import Record
from eightsuits.rules import Position, Variant
from eightsuits.rules.deals import numbered_deal

FOLDER = Path(__file__).with_name("rated")
CAREFUL = 1800  # the careful model player's rating on every scale
MEDIUM_FROM, HARD_FROM = 1600, 1900
KEY_LENGTH = 3
_NARROWEST_HARD = 200


def win_chance(player: float, deal: float) -> float:
    return 1 / (1 + 10 ** ((deal - player) / 400))


class RatedDeal(NamedTuple):
    """`coach_wins` is None where the coach has not played. It holds for these suits and `auto` collecting."""

    variant: Variant
    rating: int
    source: int | str  # a shuffle's number, or an arranged deal's cards as in a link
    coach_wins: bool | None
    key: str  # how the start's `pattern` begins
    win_code: str

    @property
    def number(self) -> int | None:
        return self.source if isinstance(self.source, int) else None

    def start(self) -> Position:
        return start_from(self.variant, self.source)

    def won(self) -> Record:
        """The deal with the moves that win it."""
        start = self.start()
        return Record(start, decode_win(start, self.win_code), self.number)


class Scale(NamedTuple):
    """One game and suit count: its model players' ratings, and its deals from the easiest."""

    players: dict[str, int]
    deals: tuple[RatedDeal, ...]

    def level_of(self, rating: float) -> str:
        """In a game whose hardest deals are easy too, the bands move down until hard has some."""
        rating += max(HARD_FROM + _NARROWEST_HARD - self.deals[-1].rating, 0)
        return "easy" if rating < MEDIUM_FROM else "medium" if rating < HARD_FROM else "hard"

    def find(self, start: Position) -> RatedDeal | None:
        """The deal that has this start, whatever its collecting and even with its suits exchanged."""
        wanted = pattern(start)
        alike = (deal for deal in self.deals if wanted.startswith(deal.key))
        return next((deal for deal in alike if pattern(deal.start()) == wanted), None)


def start_from(variant: Variant, source: int | str) -> Position:
    return numbered_deal(variant, source) if isinstance(source, int) else read_cards(variant, source)


def scale_file(variant: Variant, folder: Path = FOLDER) -> Path:
    return folder / f"{variant.game.id}-{variant.suits}.json.gz"


def read_scale(variant: Variant, folder: Path) -> Scale:
    """The file has a list for each field of a deal, since like values compress best together."""
    data = json.loads(gzip.decompress(scale_file(variant, folder).read_bytes()))
    rows = zip(*(data[field] for field in RatedDeal._fields[1:]), strict=True)
    return Scale(data["players"], tuple(RatedDeal(variant, *row) for row in rows))


def scale_of(variant: Variant) -> Scale:
    """Its deals have `auto` collecting, whichever the variant has."""
    return _shipped(Variant(variant.game, variant.suits))


@cache
def _shipped(variant: Variant) -> Scale:
    return read_scale(variant, FOLDER)
