"""A link to a deal: its number or, for one that has none, a letter for each card. This can never change."""

from collections.abc import Iterable
from itertools import islice
from string import ascii_letters
from urllib.parse import urlencode

from eightsuits.formats.layouts import is_fresh
from eightsuits.formats.records import Record
from eightsuits.rules import Column, EightsuitsError, Position, Variant
from eightsuits.rules.cards import RANK, Card, Cards

# a is the ace of clubs, and so on through clubs, spades, hearts and diamonds.
_LETTER = dict(zip(RANK, ascii_letters, strict=True))
_CARD = dict(zip(ascii_letters, RANK, strict=True))


def cards_of(start: Position) -> Cards:
    """Each column from its buried end, then the stock."""
    return tuple(card for down, up in start.columns for card in down + up) + start.stock


def start_of(variant: Variant, cards: Iterable[Card]) -> Position:
    """The start of a game whose `cards_of` are these."""
    take, columns = iter(cards), []
    for height in variant.game.layout:
        pile, hidden = tuple(islice(take, height)), 0 if variant.game.face_up else height - 1
        columns.append(Column(pile[:hidden], pile[hidden:]))
    return Position(variant, tuple(columns), tuple(take))


def spell_cards(start: Position) -> str:
    return "".join(_LETTER[card] for card in cards_of(start))


def read_cards(variant: Variant, letters: str) -> Position:
    cards = [_CARD.get(letter, "") for letter in letters]
    if sorted(cards) != sorted(variant.pack):
        raise EightsuitsError(
            f"This link does not hold the cards of {variant}. It may have been cut short: copy all of it."
        )
    return start_of(variant, cards)


def link_query(record: Record) -> str | None:
    """What follows the ? in a link to the record's deal. A position in mid-game is no deal, and has none."""
    variant = record.start.variant
    fields = {"game": variant.game.id, "suits": variant.suits}
    fields |= {} if variant.collect == "auto" else {"collect": variant.collect}
    if record.deal:
        return urlencode(fields | {"deal": record.deal})
    return urlencode(fields | {"cards": spell_cards(record.start)}) if is_fresh(record.start) else None
