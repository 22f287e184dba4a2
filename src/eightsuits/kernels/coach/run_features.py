"""What the deep network notices about each run on the table, and which other runs it hears from.

A run is described by a row of small numbers: its features, then where it posts a message for each relation,
then where it reads one. It reads the sum of all that was posted there. A card that is due to be turned counts
as a run. `features` explains the words.
"""

from functools import partial

from eightsuits.kernels import board as b
from eightsuits.kernels.coach import features
from eightsuits.kernels.coach.features import row
from eightsuits.kernels.compiler.decorators import Ints, helper, inline

LAYOUT: dict[str, dict[str, int]] = {}
_block = partial(features.add_block, LAYOUT)
HEAD = _block("head", rank_or_hidden=14)
END = _block("end", rank_or_hidden=14)
LENGTH = _block("length", cards=13)
DEPTH = _block("depth", depth=4, lies_on=5)
RUNS_ABOVE = _block("runs above", runs=10)
SEQUENCES_ABOVE = _block("sequences above", sequences=7, inside_sequence=2)
BELOW = _block("below", down=6, runs=4)
STEP = _block("step", ranks_up_to_the_card_beneath=9)
UNSEEN_PLACES = _block("unseen places", share=12)
UNSEEN_TAKERS = _block("unseen takers", share=12)
UNSEEN_JOINS = _block("unseen joins", places=5, takers=5)
PLACES = _block("places", open_rank=2, open_in_suit=2, near=2)
BLOCKERS = _block("blockers", sequences_above_with_no_place=5, gaps=3)
SUIT = _block("suit", ranks_in_view_over_8=6, pairs_of_ranks_fairly_near_over_4=5)
COMING = _block("coming", deals=7, turn_or_deal_or_deal_that_misses=3)
GAME = _block("game", suits=3, by_suit=2)
FEATURES = features.count_rows(LAYOUT)

# The relations: runs that this one could go on, and that could go on it; the same in its suit; and so on.
ONTO_RANK, FROM_RANK, ONTO_CARD, FROM_CARD, ABOVE, SAME_COLUMN, SAME_SUIT, ANY_RUN = range(8)
RELATIONS = 8
ADDRESSES = 64
POSTS = len(LAYOUT)
READS = POSTS + RELATIONS
ROW = READS + RELATIONS
MOST_RUNS = 156


@inline
def _relate(run: Ints, relation: int, post: int, read: int) -> None:
    run[POSTS + relation], run[READS + relation] = post, read


@inline
def _address(run: Ints, column: int, place: int) -> None:
    end, wanted = b.open_card(column), b.head(column) + 1
    _relate(run, ONTO_RANK, end & 15, wanted & 15)
    _relate(run, FROM_RANK, wanted & 15, end & 15)
    _relate(run, ONTO_CARD, end, wanted)
    _relate(run, FROM_CARD, wanted, end)
    _relate(run, ABOVE, place, place)
    _relate(run, SAME_COLUMN, place, place)
    suit = 4 if end == b.UNKNOWN else end >> 4
    _relate(run, SAME_SUIT, suit, suit)
    _relate(run, ANY_RUN, 0, 0)


@inline
def _share(card: int, unseen: Ints, rules: Ints) -> int:
    """How much of the unseen is this card, or any of its rank if that builds as well. It is usually 4."""
    rank = card & 15
    cards = unseen[rank] + unseen[rank + 16] + unseen[rank + 32] + unseen[rank + 48]
    if rules[b.BY_SUIT]:
        cards = unseen[card] * unseen[features.SUITS]
    total = max(unseen[features.TOTAL], 1)
    return int(min((cards * 52 + total // 2) // total, 11))


@helper
def describe(
    board: Ints, dealing: bool, union: Ints, unseen: Ints, rules: Ints, piles: Ints, runs: Ints
) -> int:
    """Fill `runs`, each column from its open run down, and return their number.

    `union` is the `ANY_COLUMN` row of masks, as `features.of_board` left it.
    """
    opens, count, gaps = 0, 0, min(b.count_gaps(board, rules), 2)
    for place in range(rules[b.COLUMNS]):
        opens |= 1 << b.open_card(board[place])
    placeable, near = features.fitting(opens, rules), features.fitting(union[features.NEAR_ENDS], rules)
    stock = rules[b.STOCK_SIZE] - board[b.DEALT]
    deals = min((stock + rules[b.COLUMNS] - 1) // rules[b.COLUMNS], 6)
    for place in range(rules[b.COLUMNS]):
        column, above, sequences, in_sequence, blockers = board[place], 0, 0, 0, 0
        while column and count < len(runs) and not (above and b.open_card(column) == b.UNKNOWN):
            run, end, head = runs[count], b.open_card(column), b.head(column)
            lies_on, down = features.what_is_under(column), b.down(column)

            # Step 1. The run, and where it lies.
            run[0] = row(HEAD, min(head & 15, 14) - 1)
            run[1] = row(END, min(end & 15, 14) - 1)
            run[2] = row(LENGTH, b.run(column) - 1)
            run[3] = row(DEPTH, min(sequences, 2) + (above > 0), lies_on)
            run[4] = row(RUNS_ABOVE, min(above, 9))
            run[5] = row(SEQUENCES_ABOVE, min(sequences, 6), min(in_sequence, 1))
            run[6] = row(BELOW, min(down, 5), min(b.runs(column) - down - 1, 3))
            step = (b.under(column) & 15) - (head & 15) if lies_on < features.ON_HIDDEN else -4
            run[7] = row(STEP, max(min(step, 4), -4) + 4)

            # Step 2. What could move it or be moved onto it, now or with a new card.
            run[8] = row(UNSEEN_PLACES, _share(head + 1, unseen, rules))
            run[9] = row(UNSEEN_TAKERS, _share(end - 1, unseen, rules))
            run[10] = row(UNSEEN_JOINS, min(unseen[head + 1], 4), min(unseen[end - 1], 4))
            run[11] = row(PLACES, placeable >> head & 1, opens >> head + 1 & 1, near >> head & 1)
            run[12] = row(BLOCKERS, min(blockers, 4), gaps)

            # Step 3. Its suit, and the game. A card that is yet to be turned has no suit.
            in_view = features.in_suit(union[features.IN_VIEW], end >> 4) * (end != b.UNKNOWN)
            fairly_near = features.in_suit(union[features.FAIRLY_NEAR], end >> 4) * (end != b.UNKNOWN)
            run[13] = row(SUIT, max(in_view - 8, 0), max(fairly_near - 4, 0) >> 1)
            run[14] = row(COMING, deals, (1 + (place >= stock)) * dealing)
            run[15] = row(GAME, unseen[features.SUITS] >> 1, rules[b.BY_SUIT])
            _address(run, column, place)

            count, above, in_sequence = count + 1, above + 1, in_sequence + 1
            if lies_on != features.ON_NEXT_RANK:
                sequences, in_sequence, blockers = sequences + 1, 0, blockers + 1 - (placeable >> head & 1)
            column = b.beneath(column, piles)
    return count
