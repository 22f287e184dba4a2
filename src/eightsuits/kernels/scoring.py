"""How good a position looks to a search that knows every card."""

from eightsuits.kernels import board as b
from eightsuits.kernels.compiling import Floats, Ints, helper, inline

# Each weight with its value before tuning and the size of a meaningful change, in points of score.
FEATURES = {
    "other_suit": (-60, 6),  # a run on the next rank of another suit
    "broken": (-44, 6),  # a run on any other card
    "outranks": (-4, 4),  # ... that it outranks
    "distance": (0, 0.6),  # ... for each rank between them
    "king_on_card": (12, 6),
    "ace_on_card": (0, 6),
    "no_king_first": (-12, 5),
    "low_first": (0, 0.6),  # for each rank that a column's first card lacks to a king
    "length_squared": (0, 0.25),
    "from_king": (0, 1),  # for each card of a run that starts with a king
    "to_ace": (0, 1),  # for each card of a run that ends with an ace
    "down": (-18, 3),
    "down_squared": (-4, 0.8),
    "any_down": (-32, 6),
    "one_run": (0, 5),
    "two_runs": (0, 4),
    "runs_squared": (0, 0.3),
    "first_gap": (44, 8),
    "second_gap": (56, 8),
    "later_gap": (56, 8),
    "home": (2, 1.5),  # for each card on a foundation
    "next_in_suit": (0, 5),  # the card that will be dealt onto an open card continues it
    "next_in_rank": (0, 4),
    "open_ace": (0, 4),
    "move": (4, 1.2),  # the cost of each move
    "gap_share": (50, 7),  # per cent of the beam that is kept for positions with a gap
    "patience": (8, 1.2),  # steps without a better score that end a stage
}
(
    OTHER_SUIT,
    BROKEN,
    OUTRANKS,
    DISTANCE,
    KING_ON_CARD,
    ACE_ON_CARD,
    NO_KING_FIRST,
    LOW_FIRST,
    LENGTH_SQUARED,
    FROM_KING,
    TO_ACE,
    DOWN,
    DOWN_SQUARED,
    ANY_DOWN,
    ONE_RUN,
    TWO_RUNS,
    RUNS_SQUARED,
    FIRST_GAP,
    SECOND_GAP,
    LATER_GAP,
    HOME_CARD,
    NEXT_IN_SUIT,
    NEXT_IN_RANK,
    OPEN_ACE,
    MOVE,
    GAP_SHARE,
    PATIENCE,
) = range(len(FEATURES))

# A set of weights has three rows: five deals to come, one to come, and none.
STAGES = 3

# `table` holds one stage's weights, looked up by what is on the board.
_PAIR, _RUN, _DOWN, _RUNS, _GAPS, _PLAIN, _OPEN = 0, 256, 512, 768, 1024, 1040, 1088
TABLE = _OPEN + 13 * 64


@inline
def _weight(weights: Floats, feature: int, deals: int) -> float:
    if deals == 0:
        return float(weights[2, feature])
    return float(weights[1, feature] + (weights[0, feature] - weights[1, feature]) * min(deals - 1, 4) / 4)


@helper
def prepare(table: Ints, weights: Floats, dealt: int, rules: Ints) -> None:
    """Fill `table` for the stage that starts with `dealt` cards dealt."""
    deals = (rules[b.STOCK_SIZE] - dealt + rules[b.COLUMNS] - 1) // rules[b.COLUMNS]
    # Sixteenths of a point, so that small weights survive being made whole numbers.
    w = table[_PLAIN:_OPEN]
    for feature in range(weights.shape[1]):
        w[feature] = int(16 * _weight(weights, feature, deals))
    for rank in range(1, 14):
        table[_PAIR + rank] = (w[NO_KING_FIRST] * (rank < 13) + w[LOW_FIRST] * (13 - rank)) >> 4
        for other in range(1, 14):
            broken = w[BROKEN] + w[OUTRANKS] * (rank > other) + w[DISTANCE] * abs(rank + 1 - other)
            broken += w[KING_ON_CARD] * (rank == 13) + w[ACE_ON_CARD] * (rank == 1)
            table[_PAIR + other * 16 + rank] = (w[OTHER_SUIT] if other == rank + 1 else broken) >> 4
            ends = w[FROM_KING] * (rank == 13) + w[TO_ACE] * (other == rank)
            table[_RUN + rank * 16 + other] = (w[LENGTH_SQUARED] * (other - 1) + ends) * other >> 4
    for count in range(160):
        few = min(count, 8)
        table[_DOWN + count] = (
            w[DOWN] * count + w[DOWN_SQUARED] * few * few + w[ANY_DOWN] * (count > 0)
        ) >> 4
        few = min(count, 16)
        shallow = w[ONE_RUN] * (count == 1) + w[TWO_RUNS] * (count == 2)
        table[_RUNS + count] = (shallow + w[RUNS_SQUARED] * few * few) >> 4
    for gaps in range(14):
        first = w[FIRST_GAP] * (gaps > 0) + w[SECOND_GAP] * (gaps > 1)
        table[_GAPS + gaps] = (first + w[LATER_GAP] * max(gaps - 2, 0)) >> 4
    for place in range(rules[b.COLUMNS]):
        coming = rules[b.STOCK + dealt + place] if dealt + place < rules[b.STOCK_SIZE] else -2
        for card in range(64):
            fits = w[NEXT_IN_RANK] * (card & 15 == coming + 1 & 15) + w[NEXT_IN_SUIT] * (card == coming + 1)
            table[_OPEN + place * 64 + card] = (fits + w[OPEN_ACE] * (card & 15 == 1)) >> 4


@inline
def plain(table: Ints, feature: int) -> int:
    return int(table[_PLAIN + feature] >> 4)


@inline
def _run_score(table: Ints, under: int, head: int, cards: int) -> int:
    return int(table[_PAIR + (under & 15) * 16 + (head & 15)] + table[_RUN + (head & 15) * 16 + cards])


@helper
def score(board: Ints, table: Ints, rules: Ints, piles: Ints) -> int:
    cards = b.count_cards(board, rules) + rules[b.STOCK_SIZE] - board[b.DEALT]
    total = table[_GAPS + b.count_gaps(board, rules)] - plain(table, HOME_CARD) * cards
    total -= plain(table, MOVE) * board[b.DEPTH]
    for place in range(rules[b.COLUMNS]):
        column = board[place]
        total += table[_DOWN + b.down(column)] + table[_RUNS + b.runs(column)]
        total += table[_OPEN + place * 64 + b.open_card(column)]
        while column:
            total += _run_score(table, b.under(column), b.head(column), b.run(column))
            column = b.beneath(column, piles)
    return int(total)


# The next two multiply by a condition instead of branching on it: these branches cannot be predicted.


@inline
def _lift_gain(column: int, place: int, cards: int, table: Ints) -> int:
    card, length, rank = b.open_card(column), b.run(column), b.head(column) & 15
    whole, opens, lengths = cards == length, _OPEN + place * 64, _RUN + rank * 16
    gain = table[lengths + length - cards] - table[lengths + length] - table[opens + card]
    gain += table[opens + (b.under(column) if whole else card + cards)]
    freed = table[_RUNS + b.runs(column) - 1] - table[_RUNS + b.runs(column)]
    freed -= table[_PAIR + (b.under(column) & 15) * 16 + rank]
    turns = (b.down(column) > 0) & (b.runs(column) == b.down(column) + 1)
    freed += (table[_DOWN + b.down(column) - 1] - table[_DOWN + b.down(column)]) * turns
    return int(gain + freed * whole)


@inline
def _lay_gain(column: int, card: int, cards: int, table: Ints) -> int:
    longer = _RUN + (b.head(column) & 15) * 16 + b.run(column)
    apart = table[_RUNS + b.runs(column) + 1] - table[_RUNS + b.runs(column)]
    apart += _run_score(table, b.open_card(column), card + cards - 1, cards)
    joins = b.open_card(column) == card + cards
    return int(apart + (table[longer + cards] - table[longer] - apart) * joins)


@inline
def move_gain(board: Ints, move: int, gaps: int, table: Ints) -> tuple[int, int]:
    """What a move adds to the score, and the gaps after it. Not for a move that finishes a suit."""
    source, target, cards = b.move_source(move), b.move_target(move), b.move_cards(move)
    column, left = board[source], gaps
    if target == b.TO_FOUNDATION:
        gain = plain(table, HOME_CARD)
    else:
        onto, opens = board[target], _OPEN + target * 64
        gain = _lay_gain(onto, b.open_card(column), cards, table)
        gain += table[opens + b.open_card(column)] - table[opens + b.open_card(onto)]
        left -= onto == 0
    left += b.height(column) == cards
    gain += _lift_gain(column, source, cards, table) + table[_GAPS + left] - table[_GAPS + gaps]
    return gain - plain(table, MOVE), left


@inline
def deal_gain(board: Ints, gaps: int, table: Ints, rules: Ints) -> int:
    gain = -table[_GAPS + gaps]
    for place in range(min(rules[b.COLUMNS], rules[b.STOCK_SIZE] - board[b.DEALT])):
        gain += _lay_gain(board[place], rules[b.STOCK + board[b.DEALT] + place], 1, table)
        gain -= table[_OPEN + place * 64 + b.open_card(board[place])]
    return int(gain)
