"""The same start with its suits exchanged."""

from hashlib import blake2b
from itertools import permutations

from eightsuits.formats.links import cards_of, start_of
from eightsuits.formats.records import Record
from eightsuits.rules import Position, Variant
from eightsuits.rules.games import SUIT_SLOTS


def suit_orders(variant: Variant) -> list[str]:
    """Every order of the game's suits. The first is the one that changes nothing."""
    return ["".join(order) for order in permutations(dict.fromkeys(SUIT_SLOTS[variant.suits]))]


def exchanged(record: Record, order: str) -> Record:
    """The same game with the suits in another order. It is then no longer a numbered deal."""
    variant = record.start.variant
    usual = suit_orders(variant)[0]
    if order == usual:
        return record
    becomes = str.maketrans(usual, order)
    return Record(
        start_of(variant, (card.translate(becomes) for card in cards_of(record.start))), record.moves
    )


def pattern(start: Position) -> str:
    """A short key that is equal for starts that differ only by an exchange of suits, or in collecting."""
    cards = cards_of(start) + start.foundations
    suits = {suit: str(at) for at, suit in enumerate(dict.fromkeys([card[-1] for card in cards]))}
    shape = [(len(down), len(up)) for down, up in start.columns], len(start.stock)
    text = f"{start.variant.game.id} {shape} {[card[0] + suits[card[-1]] for card in cards]}"
    return blake2b(text.encode(), digest_size=8).hexdigest()
