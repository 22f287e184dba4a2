"""A winning record as two words of text: its start and its moves.

The start is a deal's number, or a letter for each card. A move is two characters.
"""

from string import ascii_letters, digits

from eightsuits.dealing.starts import cards_of, start_of
from eightsuits.formats.records import Record
from eightsuits.rules import Move, Variant
from eightsuits.rules.cards import RANK
from eightsuits.rules.deals import numbered_deal
from eightsuits.rules.moves import STOCK

_LETTER = dict(zip(RANK, ascii_letters, strict=True))
_CARD = dict(zip(ascii_letters, RANK, strict=True))
_DIGITS = ascii_letters + digits + "-_"


def encode(record: Record) -> str:
    start = record.deal or "".join(_LETTER[card] for card in cards_of(record.start))
    return f"{start} {''.join(map(_encode_move, record.moves))}"


def decode(variant: Variant, text: str) -> Record:
    start, letters = text.split()
    moves = tuple(map(_decode_move, letters[::2], letters[1::2]))
    if start.isdigit():
        return Record(numbered_deal(variant, int(start)), moves, int(start))
    return Record(start_of(variant, (_CARD[letter] for letter in start)), moves)


def _encode_move(move: Move) -> str:
    code = move.source - STOCK << 8 | move.target - STOCK << 4 | move.cards
    return _DIGITS[code >> 6] + _DIGITS[code & 63]


def _decode_move(high: str, low: str) -> Move:
    code = _DIGITS.index(high) << 6 | _DIGITS.index(low)
    return Move((code >> 8) + STOCK, (code >> 4 & 15) + STOCK, code & 15)
