"""What the coach notices about a board. Each feature is a row of the network's first layer.

Sets of cards are 64-bit masks, with a bit for each card's code.
"""

from eightsuits.kernels import board as b
from eightsuits.kernels.compiling import Ints, helper, inline
from eightsuits.kernels.deadlock import EACH_SUIT, ranks_among
from eightsuits.kernels.lanes import count_bits

# `unseen` counts the unseen cards by code. These follow.
TOTAL = 64
SUITS = 65
PLANES = 66  # four masks: the binary digits of each count
SHARES = 70  # two bits for each rank: how much of the unseen it makes up
UNSEEN = 71

# What `of_column` notes down for `of_board`. A sequence is a stack of runs, each on the next rank.
# "Near" is the open sequence, and "next" the one below it.
IN_VIEW, NEAR, FAIRLY_NEAR, LINKS = range(4)  # links: cards that lie on the next of their suit
LOOSE, TURNS, EMPTIES, CLEARS = range(4, 8)  # the open sequence's head, by what moving it would do
NEAR_HEADS, NEAR_ENDS, NEXT_HEADS, NEXT_ENDS, NEXT_LOOSE, NEXT_OPEN = range(8, 14)
NOTES = 14
ANY_COLUMN = -1  # the last row of notes gathers those of a board's columns

_rows = 0


def _block(rows: int) -> int:
    """The first row of a new block. Trained networks depend on the order of these."""
    global _rows
    _rows += rows
    return _rows - rows


_RUN_HEAD = _block(4 * 5 * 13)  # depth, what it lies on, rank
_RUN_END = _block(4 * 2 * 13)  # depth, inside a sequence, rank
_RUN_LENGTH = _block(2 * 13 * 13)  # buried, rank, length
_SEQUENCE = _block(3 * 5 * 3)  # depth, runs, what it lies on
_OPEN_SEQUENCE = _block(13 * 3)  # rank, runs
_DOWN_SEQUENCES = _block(7 * 8)
_DOWN_RUNS = _block(7 * 14)
_DOWN_KING = _block(7 * 2)
GAME = _block(12)
_UNSEEN_RANK = _block(13 * 9)
_UNSEEN_SUIT = _block(14)
_DEALS_GAPS = _block(7 * 6)
_DEALS_DOWN = _block(7 * 13)
_CARDS_LEFT = _block(40)
_SUIT_IN_VIEW = _block(14 * 14)  # ranks in view, ranks in open sequences
_SUIT_NEAR = _block(3 * 14)
_RANK_DEMAND = _block(4 * 9 * 4)  # kind of rank, places for it and cards wanting one, unseen share
_PROSPECTS = _block(3 * 4 * 4)  # gaps, cards that can be turned, columns that can be emptied
_OUTS = _block(3 * 13)  # gaps, chance that a new card has a place
_SUIT_OUTS = _block(13)
_RECEIVING_OUTS = _block(13)
_JOINS = _block(3 * 5)
_RUN = _block(4 * 5)  # depth, what it lies on
_SUIT_LINKS = _block(4 * 13)  # ranks in view, links
_NEAR_JOINS = _block(3 * 7)
_NEXT_JOINS = _block(3 * 10)
_MOVABLE = _block(3 * 4 * 3)  # gaps, sequences with a place, those that would clear their column
_FOLLOW_UPS = _block(3 * 4 * 4)  # gaps, next sequences with a place, places that a move would uncover
_CLEARING_OUTS = _block(2 * 13)
_NEAR_OUTS = _block(3 * 13)
_OPEN_RANKS = _block(3 * 14)
FEATURES = _rows
MOST_FEATURES = 1024
_ON_NEXT_RANK, _ON_HIGHER, _ON_LOWER, _ON_HIDDEN, _ON_TABLE = range(5)


def first_guess() -> dict[int, float]:
    """Common sense in log-odds, for training to start from: few breaks, few hidden cards, many gaps."""
    costs = {_ON_NEXT_RANK: 0.09, _ON_HIGHER: 0.17, _ON_LOWER: 0.17, _ON_HIDDEN: 0.1, _ON_TABLE: 0.1}
    guess = {_RUN + row: -costs[row % 5] for row in range(4 * 5)}
    guess |= {_DOWN_KING + row: -0.3 * (row // 2) ** 0.7 for row in range(7 * 2)}
    return guess | {_DEALS_GAPS + row: 9 - 0.3 * (row // 6) + 0.3 * (row % 6) for row in range(7 * 6)}


@inline
def _share(cards: int, steps: int, unseen: Ints) -> int:
    """How many of the unseen cards are among `cards`, from 0 to `steps`."""
    count = 0
    for digit in range(4):
        count += count_bits(cards & unseen[PLANES + digit]) << digit
    return (count * steps + unseen[TOTAL] // 2) // max(unseen[TOTAL], 1)  # type: ignore[no-any-return]


@inline
def _few(cards: int, most: int) -> int:
    return min(count_bits(cards), most)


@inline
def _in_suit(cards: int, suit: int) -> int:
    return count_bits(cards >> suit * 16 & 0xFFFF)  # type: ignore[no-any-return]


@inline
def _fitting(opens: int, rules: Ints) -> int:
    """The cards that may be laid on one of these."""
    joinable = opens >> 1 & 0x1FFE * EACH_SUIT
    return joinable if rules[b.BY_SUIT] else ranks_among(joinable) * EACH_SUIT


@inline
def _receiving(heads: int, rules: Ints) -> int:
    """The cards that one of these may be laid on."""
    return (heads if rules[b.BY_SUIT] else ranks_among(heads) * EACH_SUIT) << 1


@helper
def of_unseen(unseen: Ints, rules: Ints, found: Ints) -> int:
    """The features that no move changes. Also fills in the summaries in `unseen`."""
    for slot in range(PLANES, UNSEEN):
        unseen[slot] = 0
    unseen[TOTAL] = 0
    for card in range(64):
        unseen[TOTAL] += unseen[card]
        for digit in range(4):
            unseen[PLANES + digit] |= (unseen[card] >> digit & 1) << card
    for rank in range(1, 14):
        count = unseen[rank] + unseen[rank + 16] + unseen[rank + 32] + unseen[rank + 48]
        unseen[SHARES] |= min((count * 16 + unseen[TOTAL] - 1) // max(unseen[TOTAL], 1), 3) << rank * 2
        found[rank - 1] = _UNSEEN_RANK + (rank - 1) * 9 + min(count, 8)
    for suit in range(4):
        found[13 + suit] = _UNSEEN_SUIT + count_bits(
            (unseen[PLANES + 1] | unseen[PLANES + 2] | unseen[PLANES + 3]) >> suit * 16 & 0xFFFF
        )
    found[17] = GAME + unseen[SUITS] // 2
    found[18] = GAME + 3 + (rules[b.COLUMNS] - 7) // 3
    found[19] = GAME + 6 + (2 if rules[b.COLLECT] == b.SINGLE else rules[b.GAP_DEAL])
    found[20] = GAME + 9 + rules[b.BY_SUIT]
    return 21


@helper
def of_column(column: int, piles: Ints, notes: Ints, found: Ints) -> int:
    for note in range(NOTES):
        notes[note] = 0
    down = min(b.down(column), 6)
    count, sequences, runs, in_sequence, stuck_king = 0, 0, 0, 0, False
    while column and b.open_card(column) != b.UNKNOWN:
        card, length, under = b.open_card(column), b.run(column), b.under(column)
        rank = b.head(column) & 15
        lies = _ON_HIGHER if under & 15 > rank else _ON_LOWER
        if under == 0 or under == b.UNKNOWN:
            lies = _ON_HIDDEN if under else _ON_TABLE
        elif under & 15 == rank + 1:
            lies = _ON_NEXT_RANK
        depth = min(sequences, 2) + (runs > 0)
        found[count] = _RUN_HEAD + (depth * 5 + lies) * 13 + rank - 1
        found[count + 1] = _RUN_END + (depth * 2 + (in_sequence > 0)) * 13 + (card & 15) - 1
        found[count + 2] = _RUN_LENGTH + ((sequences > 0) * 13 + rank - 1) * 13 + length - 1
        found[count + 3] = _RUN + depth * 5 + lies
        count, runs, in_sequence = count + 4, runs + 1, in_sequence + 1
        cards = (1 << length) - 1 << card
        notes[IN_VIEW] |= cards
        notes[NEAR] |= cards * (sequences == 0)
        notes[FAIRLY_NEAR] |= cards * (sequences <= 1)
        notes[LINKS] |= cards ^ 1 << b.head(column)
        if sequences < 2:
            notes[NEAR_HEADS + sequences * 2] |= 1 << b.head(column)
            notes[NEAR_ENDS + sequences * 2] |= 1 << card
        notes[NEXT_OPEN] |= (sequences == 1 and in_sequence == 1) << card
        stuck_king |= rank == 13 and under != 0
        if lies != _ON_NEXT_RANK:
            found[count] = (
                _SEQUENCE + (min(sequences, 2) * 5 + min(in_sequence, 5) - 1) * 3 + max(lies - 2, 0)
            )
            count += 1
            if sequences == 0:
                found[count] = _OPEN_SEQUENCE + (rank - 1) * 3 + min(in_sequence, 3) - 1
                count += 1
                notes[LOOSE] = 1 << b.head(column)
                notes[TURNS] = notes[LOOSE] * (runs == 1 and lies == _ON_HIDDEN)
                notes[EMPTIES] = notes[LOOSE] * (runs == 1 and lies == _ON_TABLE)
                notes[CLEARS] = notes[LOOSE] * (lies >= _ON_HIDDEN)
            notes[NEXT_LOOSE] |= (sequences == 1) << b.head(column)
            sequences, in_sequence = sequences + 1, 0
        column = b.beneath(column, piles)
    if runs or column:
        found[count] = _DOWN_SEQUENCES + down * 8 + min(sequences, 7)
        found[count + 1] = _DOWN_RUNS + down * 14 + min(runs, 13)
        found[count + 2] = _DOWN_KING + down * 2 + stuck_king
        count += 3
    return count


@inline
def of_board(board: Ints, notes: Ints, slots: Ints, unseen: Ints, rules: Ints, found: Ints) -> int:
    """The features that span columns. `notes[slots[place]]` are each column's notes."""
    gaps = down = cards = opens = heads = open_once = open_twice = loose_once = loose_twice = 0
    noted = notes[ANY_COLUMN]
    for note in range(NOTES):
        noted[note] = 0
    for place in range(rules[b.COLUMNS]):
        column, slot = board[place], slots[place]
        gaps, down, cards = gaps + (column == 0), down + b.down(column), cards + b.height(column)
        opens, heads = opens | 1 << b.open_card(column), heads | (column != 0) << (b.head(column) & 63)
        for note in range(NOTES):
            noted[note] |= notes[slot, note]
        rank = 1 << (column & 15)
        open_once, open_twice = open_once | rank, open_twice | open_once & rank
        rank = ranks_among(notes[slot, LOOSE])
        loose_once, loose_twice = loose_once | rank, loose_twice | loose_once & rank
    stock = rules[b.STOCK_SIZE] - board[b.DEALT]
    deals = min((stock + rules[b.COLUMNS] - 1) // rules[b.COLUMNS], 6)
    joinable, placeable, few_gaps = opens >> 1 & 0x1FFE * EACH_SUIT, _fitting(opens, rules), min(gaps, 2)
    found[0] = _DEALS_GAPS + deals * 6 + min(gaps, 5)
    found[1] = _DEALS_DOWN + deals * 13 + min((down + 3) // 4, 12)
    found[2] = _CARDS_LEFT + (cards + stock) // 4
    found[3] = _PROSPECTS + few_gaps * 16 + _few(noted[TURNS] & placeable, 3) * 4
    found[3] += _few(noted[EMPTIES] & placeable, 3)
    found[4] = _OUTS + few_gaps * 13 + _share(placeable, 12, unseen)
    found[5] = _SUIT_OUTS + min(_share(joinable, 48, unseen), 12)
    found[6] = _RECEIVING_OUTS + _share(_receiving(noted[LOOSE], rules), 12, unseen)
    found[7] = _JOINS + few_gaps * 5 + _few(heads & joinable, 4)
    found[8] = _NEAR_JOINS + few_gaps * 7 + _few(noted[NEAR_HEADS] & noted[NEAR_ENDS] >> 1, 6)
    joins = (noted[NEAR_HEADS] | noted[NEXT_HEADS]) & (noted[NEAR_ENDS] | noted[NEXT_ENDS]) >> 1
    found[9] = _NEXT_JOINS + few_gaps * 10 + _few(joins, 9)
    found[10] = _MOVABLE + few_gaps * 12 + _few(noted[LOOSE] & placeable, 3) * 3
    found[10] += _few(noted[CLEARS] & placeable, 2)
    found[11] = _FOLLOW_UPS + few_gaps * 16 + _few(noted[NEXT_LOOSE] & placeable, 3) * 4
    found[11] += _few(noted[LOOSE] & _fitting(noted[NEXT_OPEN], rules), 3)
    found[12] = _CLEARING_OUTS + min(gaps, 1) * 13 + _share(_receiving(noted[CLEARS], rules), 12, unseen)
    found[13] = _NEAR_OUTS + few_gaps * 13 + _share(_fitting(noted[NEAR_ENDS], rules), 12, unseen)
    found[14] = _OPEN_RANKS + few_gaps * 14 + count_bits(open_once & 0x3FFE)
    for suit in range(4):
        shown = _in_suit(noted[IN_VIEW], suit)
        found[15 + suit] = _SUIT_IN_VIEW + shown * 14 + _in_suit(noted[NEAR], suit)
        found[19 + suit] = _SUIT_NEAR + max(shown - 11, 0) * 14 + _in_suit(noted[FAIRLY_NEAR], suit)
        found[23 + suit] = _SUIT_LINKS + max(shown - 10, 0) * 13 + _in_suit(noted[LINKS], suit)
    for rank in range(1, 14):
        room = (open_once >> rank + 1 & 1) + (open_twice >> rank + 1 & 1)
        need = (loose_once >> rank & 1) + (loose_twice >> rank & 1)
        kind = (rank > 1) + (rank > 11) + (rank > 12)
        found[26 + rank] = _RANK_DEMAND + (kind * 9 + room * 3 + need) * 4 + (unseen[SHARES] >> rank * 2 & 3)
    return 40
