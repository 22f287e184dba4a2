"""A winning record as two words of text: its start and its moves.

The start is a deal's number, or a letter for each card as in a link. A move is two characters.
"""

from string import ascii_letters, digits

from eightsuits.formats.links import read_cards, spell_cards
from eightsuits.formats.records import Record
from eightsuits.rules import Move, Variant
from eightsuits.rules.deals import numbered_deal
from eightsuits.rules.moves import STOCK

_DIGITS = ascii_letters + digits + "-_"


def encode(record: Record) -> str:
    start = record.deal or spell_cards(record.start)
    return f"{start} {''.join(map(_encode_move, record.moves))}"


def decode(variant: Variant, text: str) -> Record:
    start, letters = text.split()
    moves = tuple(map(_decode_move, letters[::2], letters[1::2]))
    if start.isdigit():
        return Record(numbered_deal(variant, int(start)), moves, int(start))
    return Record(read_cards(variant, start), moves)


def _encode_move(move: Move) -> str:
    code = move.source - STOCK << 8 | move.target - STOCK << 4 | move.cards
    return _DIGITS[code >> 6] + _DIGITS[code & 63]


def _decode_move(high: str, low: str) -> Move:
    code = _DIGITS.index(high) << 6 | _DIGITS.index(low)
    return Move((code >> 8) + STOCK, (code >> 4 & 15) + STOCK, code & 15)
