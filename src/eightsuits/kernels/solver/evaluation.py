"""How good a position looks to a search that knows every card.

The score comes from a network with one hidden layer, in integers. That layer is a sum over the columns, and
a search meets the same columns again and again, so their sums are remembered. A move changes two of them.

A board also has an outline: a hash that leaves out the runs that lie in sequence on top of each column. Those
can come and go freely, so boards with one outline have much the same future.
"""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, helper, inline
from eightsuits.kernels.simd import vectors as v
from eightsuits.kernels.simd.vectors import Vectors
from eightsuits.kernels.solver import traits as t

# A weight of 1 is stored as ONE. An output of 1, which multiplies a board's odds by e, is POINTS of score.
ONE, POINTS = 256, 32
_TO_POINTS = 11

_KEY, _OUTLINE = range(2)
NOTES = 2
# The first rows of what is remembered hold the columns of the board in hand, and then a row of zeros.
_NOTHING = 13
IN_HAND = 14


class Scorer(NamedTuple):
    weights: Vectors
    # A row of each of these for every column that is remembered.
    sums: Vectors
    masks: Ints
    notes: Ints
    traits: Ints  # of one column
    outlook: Ints  # from `traits.read_stock`
    dug: Ints  # a board to dig in


class Hand(NamedTuple):
    """A board's totals, from which those after a move are worked out."""

    sums: v.Vector
    masks: v.Vector
    repeated: v.Vector  # the bits of `masks` that several columns have
    outline: int


@helper
def _remember(
    slot: int, column: int, place: int, dealt: int, scorer: Scorer, rules: Ints, piles: Ints
) -> None:
    total = v.load(scorer.masks, _NOTHING)
    for index in range(t.list_traits(column, place, dealt, scorer.outlook, rules, piles, scorer.traits)):
        total = v.add(total, v.load(scorer.weights, scorer.traits[index]))
    v.store(scorer.sums, slot, total)
    t.write_masks(column, rules, piles, scorer.masks[slot])
    while t.seat_of(column, rules) == t.ON_NEXT_RANK:
        column = b.beneath(column, piles)
    base = b.beneath(column, piles) ^ b.head(column) << 56
    scorer.notes[slot, _OUTLINE] = b.column_key(base, place, rules[b.STOCK_SIZE] - dealt)


@inline
def _slot(key: int, column: int, place: int, dealt: int, scorer: Scorer, rules: Ints, piles: Ints) -> int:
    """Where this column is remembered, until another takes its place."""
    key += dealt + 1
    slot = IN_HAND + (key & len(scorer.notes) - IN_HAND - 1)
    if scorer.notes[slot, _KEY] != key:
        scorer.notes[slot, _KEY] = key
        _remember(slot, column, place, dealt, scorer, rules, piles)
    return slot


@inline
def take_up(board: Ints, scorer: Scorer, rules: Ints, piles: Ints) -> Hand:
    """Make this the board in hand."""
    dealt, outline = board[b.DEALT], 0
    sums = v.load(scorer.weights, t.BIASES + t.deals_to_come(dealt, rules))
    masks = repeated = v.load(scorer.masks, _NOTHING)
    for place in range(rules[b.COLUMNS]):
        key = b.column_key(board[place], place, rules[b.STOCK_SIZE] - dealt)
        slot = _slot(key, board[place], place, dealt, scorer, rules, piles)
        its_sums, its_masks = v.load(scorer.sums, slot), v.load(scorer.masks, slot)
        v.store(scorer.sums, place, its_sums)
        v.store(scorer.masks, place, its_masks)
        scorer.notes[place, _KEY], scorer.notes[place, _OUTLINE] = key, scorer.notes[slot, _OUTLINE]
        sums, outline = v.add(sums, its_sums), outline + scorer.notes[slot, _OUTLINE]
        masks, repeated = v.either(masks, its_masks), v.either(repeated, v.both(masks, its_masks))
    return Hand(sums, masks, repeated, outline)


@inline
def with_column(
    hand: Hand, column: int, place: int, dealt: int, scorer: Scorer, rules: Ints, piles: Ints
) -> tuple[Hand, int]:
    """The totals with `column` in place of one of the board in hand, and what that adds to its key."""
    key = b.column_key(column, place, rules[b.STOCK_SIZE] - dealt)
    slot = _slot(key, column, place, dealt, scorer, rules, piles)
    sums = v.add(hand.sums, v.subtract(v.load(scorer.sums, slot), v.load(scorer.sums, place)))
    repeated = v.either(hand.repeated, v.load(scorer.masks, slot))
    masks = v.either(v.without(hand.masks, v.load(scorer.masks, place)), repeated)
    outline = hand.outline + scorer.notes[slot, _OUTLINE] - scorer.notes[place, _OUTLINE]
    return Hand(sums, masks, repeated, outline), key - scorer.notes[place, _KEY]


@inline
def outputs_for(dealt: int, scorer: Scorer, rules: Ints) -> v.Vector:
    return v.load(scorer.weights, t.OUTPUTS + t.deals_to_come(dealt, rules))


@inline
def score(sums: v.Vector, masks: v.Vector, outputs: v.Vector, dealt: int, scorer: Scorer, rules: Ints) -> int:
    for row in t.board_traits(masks, dealt, rules):
        sums = v.add(sums, v.load(scorer.weights, row))
    return int(v.positive_dot(sums, outputs) >> _TO_POINTS)


@inline
def score_after_deal(board: Ints, scorer: Scorer, rules: Ints, piles: Ints) -> tuple[int, int]:
    """The score and the outline. What to deal onto matters most, so this takes one slow trait more."""
    hand, dealt = take_up(board, scorer, rules, piles), board[b.DEALT]
    sums = v.add(hand.sums, v.load(scorer.weights, t.dig_trait(board, rules, piles, scorer.dug)))
    return score(sums, hand.masks, outputs_for(dealt, scorer, rules), dealt, scorer, rules), hand.outline
