"""Where building is by suit and the stock is gone, it hardly matters which open run ends in which card.

Take two open runs of one suit. If one holds the like of the other's open card, the cards below that can go
onto the other, and come back: the runs exchange tails. Exchanges can sort any pairing of heads with tails, so
that higher heads have higher tails, and so every pairing can reach every other.

The pairings also have the same other moves. A whole run needs only its head, and an open card or a gap. A
split into a gap needs some run to hold the two cards, and how many do depends only on the heads and the
tails. Either move leaves the same heads and tails, whatever the pairing. So a proof need look at only one
pairing.

Only finishing a suit depends on the pairing. So a suit's tails are loose only while its open runs lack a
rank. Once a move uncovers the last rank, exchanges count as moves again, and reach the other pairings.
"""

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, inline


@inline
def can_be_loose(board: Ints, rules: Ints) -> bool:
    return bool(rules[b.BY_SUIT] and board[b.DEALT] >= rules[b.STOCK_SIZE])


@inline
def loose_suits(board: Ints, rules: Ints) -> int:
    """A bit for each suit whose tails are loose."""
    if not can_be_loose(board, rules):
        return 0
    cards, loose = 0, 0
    for place in range(rules[b.COLUMNS]):
        cards |= b.run_mask(board[place])
    for suit in range(4):
        loose |= (cards >> suit * 16 & 0x3FFE != 0x3FFE) << suit
    return loose


@inline
def parted(column: int, loose: int, piles: Ints) -> tuple[int, int]:
    """If its tail is loose, the column down to its open run's head, and its open card. If not, it and 0."""
    if column and loose >> (b.open_card(column) >> 4) & 1:
        return b.lifted(column, b.run(column) - 1, piles), b.open_card(column)
    return column, 0
