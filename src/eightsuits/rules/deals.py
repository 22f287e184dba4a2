"""Numbered deals. The numbering is PySolFC's, and can never change."""

import random
import re
import secrets
from collections.abc import Sequence

from eightsuits.language import msg
from eightsuits.rules.cards import Card
from eightsuits.rules.errors import EightsuitsError, quoted
from eightsuits.rules.games import Game, Variant
from eightsuits.rules.position import Column, Position

LAST_DEAL = 10**20
RANDOM_DEALS = 10**12  # never the same twice in a lifetime, and still short enough to pass on
_FIRST_LONG_DEAL = 32_000


def deal(
    game: str | Game = "big-spider", number: int | None = None, *, suits: int = 4, collect: str = "auto"
) -> Position:
    """The start of a numbered deal, or of a random one."""
    return numbered_deal(Variant.of(game, suits, collect), random_number() if number is None else number)


def random_number() -> int:
    return 1 + secrets.randbelow(RANDOM_DEALS)


def read_number(text: str) -> int:
    """A deal's number as people write it, with or without # before it and marks between the thousands."""
    text = re.sub(r"\A# ?(?=\d)", "", text.strip())
    if re.fullmatch(r"\d{1,30}|\d{1,3}([,. '_]\d{3}){1,9}", text, re.ASCII):
        return _checked(int(re.sub(r"\D", "", text)))
    raise _no_such_deal(text)


def _checked(number: int) -> int:
    if type(number) is not int or not 1 <= number <= LAST_DEAL:
        raise _no_such_deal(number)
    return number


def _no_such_deal(given: object) -> EightsuitsError:
    return EightsuitsError(msg("A deal is a whole number from 1 to 10^20, not {text}.", text=quoted(given)))


def numbered_deal(variant: Variant, number: int) -> Position:
    pack = list(variant.pack)
    short = _checked(number) < _FIRST_LONG_DEAL
    if short and variant.game.decks == 1:
        pack = [pack[rank + slot] for rank in range(13) for slot in (0, 39, 26, 13)]
    state, generator = number, random.Random(number)
    for i in range(len(pack) - 1, 0, -1):
        if short:
            state = (state * 214013 + 2531011) % 2**31
            j = (state >> 16) % (i + 1)
        else:
            j = int(generator.random() * (i + 1))
        pack[i], pack[j] = pack[j], pack[i]
    return lay_out(variant, pack[::-1])


def lay_out(variant: Variant, cards: Sequence[Card]) -> Position:
    """Deal a game's cards in the given order."""
    game, take = variant.game, iter(cards)
    buried: list[list[Card]] = [[] for _ in game.layout]
    for row in range(max(game.layout) - 1):
        for column, height in zip(buried, game.layout, strict=True):
            if row < height - 1:
                column.append(next(take))
    columns = tuple(
        Column((), (*column, next(take))) if game.face_up else Column(tuple(column), (next(take),))
        for column in buried
    )
    return Position(variant, columns, tuple(take))
