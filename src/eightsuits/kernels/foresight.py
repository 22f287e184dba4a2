"""A rough guess at how play will go over the next deals, for the solver's network to weigh.

It plays the generous game of `deadlock`, except that each deal covers the cards that were open. So it proves nothing.
"""

from eightsuits.kernels import board as b
from eightsuits.kernels import traits
from eightsuits.kernels.compiling import Ints, helper, inline
from eightsuits.kernels.deadlock import takers_among

# The rows of `dug`: what is left of each column, and the dealt cards on it, six bits each with the top one lowest.
_LEFT, _DEALT = range(2)
ROWS = 2


@inline
def _top(column: int, dealt: int) -> int:
    return dealt & 63 if dealt else b.open_card(column)


@inline
def _lift_all(dug: Ints, rules: Ints, piles: Ints) -> tuple[int, int]:
    """The runs that can be lifted, and the columns that are then empty."""
    opens, lifted, before, emptied = 0, 0, -1, 0
    for place in range(rules[b.COLUMNS]):
        opens |= 1 << _top(dug[_LEFT, place], dug[_DEALT, place])
    while lifted > before:
        before, takers = lifted, takers_among(opens, rules)
        for place in range(rules[b.COLUMNS]):
            column, dealt = dug[_LEFT, place], dug[_DEALT, place]
            if takers >> (dealt & 63 if dealt else b.head(column)) + 1 & 1:
                dug[_LEFT, place] = column = column if dealt else b.beneath(column, piles)
                dug[_DEALT, place] = dealt >> 6
                opens, lifted = opens | 1 << _top(column, dealt >> 6), lifted + 1
    for place in range(rules[b.COLUMNS]):
        emptied += dug[_LEFT, place] | dug[_DEALT, place] == 0
    return lifted, emptied


@helper
def foresee(board: Ints, deals: int, just_dealt: bool, rules: Ints, piles: Ints, dug: Ints, found: Ints) -> int:
    """Write a trait for now and one for each of so many deals into `found`, and return their number."""
    at = board[b.DEALT]
    for place in range(rules[b.COLUMNS]):
        dug[_LEFT, place], dug[_DEALT, place] = board[place], 0
    for ahead in range(deals + 1):
        lifted, emptied = _lift_all(dug, rules, piles)
        last = at >= rules[b.STOCK_SIZE]
        found[ahead] = traits.foreseen_trait(just_dealt, ahead, last, emptied, lifted)
        if last:
            return ahead + 1
        for place in range(min(rules[b.COLUMNS], rules[b.STOCK_SIZE] - at)):
            card = rules[b.STOCK + at + place]
            if _top(dug[_LEFT, place], dug[_DEALT, place]) != card + 1:
                dug[_DEALT, place] = dug[_DEALT, place] << 6 | card
        at += rules[b.COLUMNS]
    return deals + 1
