"""A quick, sound test that a position can never be won."""

from eightsuits.kernels import board as b
from eightsuits.kernels.compiling import Ints, helper, inline

EACH_SUIT = 0x0001000100010001


@inline
def ranks_among(cards: int) -> int:
    """From a mask with a bit for each card's code, one with a bit for each rank."""
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & 0xFFFF


@helper
def is_dead(board: Ints, rules: Ints, piles: Ints, dug: Ints) -> bool:
    """With the stock gone, a win must first empty a column or finish a suit.

    Until one of those happens, a run leaves the card beneath it only by going onto an open card. Suppose,
    generously, that a card once uncovered stays open for ever and takes any number of runs. Splitting a
    run adds nothing, since it uncovers only the like of a card that is already open. If even then no
    column empties and no suit has all its cards in reach, the position is lost.
    """
    if rules[b.COLLECT] == b.SINGLE or board[b.DEALT] < rules[b.STOCK_SIZE]:
        return False
    opens, reached = 0, 0
    for place in range(rules[b.COLUMNS]):
        column = dug[place] = board[place]
        if not column:
            return False
        opens |= 1 << b.open_card(column)
        reached |= (1 << b.run(column)) - 1 << b.open_card(column)
    moved = True
    while moved:
        moved = False
        for place in range(rules[b.COLUMNS]):
            column = dug[place]
            takers = opens if rules[b.BY_SUIT] else ranks_among(opens) * EACH_SUIT
            if takers >> b.head(column) + 1 & 1:
                column = dug[place] = b.beneath(column, piles)
                if not column:
                    return False
                opens |= 1 << b.open_card(column)
                reached |= (1 << b.run(column)) - 1 << b.open_card(column)
                moved = True
    in_reach = 0
    for suit in range(4):
        in_reach += reached >> suit * 16 & 0x3FFE == 0x3FFE
    return not in_reach
