"""What a model player makes of one move. Every board here is a view: its unseen cards are UNKNOWN."""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, inline

_FINISHED_SUIT = 400


class Habits(NamedTuple):
    """One model player. Kernels get these as the rows of a structured array, which read the same."""

    # What each thing on the table is worth. A plan is made only if it adds to the total.
    link: int  # a card on the next card of its suit
    long_run: int  # quarter points more for each pair of cards in one run
    sequence: int  # a card on the next rank of another suit
    turn: int  # one face-down card fewer
    dig: int  # one card fewer on a card that it does not fit
    gap: int
    king_in_gap: int
    # What draws the player to one move before another. Each may be negative.
    high_rank: int  # for each rank of the card that moves
    short_column: int  # for each card fewer in its column
    left_column: int  # for each column further to the left
    many_cards: int  # for each card that moves
    tall_target: int  # for each card in the column that it goes to
    frees_a_card: int  # when the card that is uncovered can move or be built on
    # Lookahead.
    depth: int  # moves in a plan
    lines: int  # plans kept in mind at once
    # Faults.
    noise: int  # the most that chance adds to a move's appeal
    oversight: int  # moves in 256 that are missed when looking ahead
    haste: int  # plans in 1,024 that are dropped for a deal
    seed: int


class Glance(NamedTuple):
    """Bit sets, by card: those that are open, and those that an open run could go onto."""

    open: int
    wanted: int


@inline
def glance(board: Ints, rules: Ints) -> Glance:
    shown, wanted = 0, 0
    for place in range(rules[b.COLUMNS]):
        shown |= 1 << b.open_card(board[place])
        wanted |= 2 << b.head(board[place]) if board[place] else 0
    return Glance(shown, wanted)


@inline
def _has_rank(cards: int, card: int) -> bool:
    return cards >> (card & 15) & 0x0001_0001_0001_0001 != 0


@inline
def _finishes_a_suit(board: Ints, move: int) -> bool:
    if not b.between_columns(move):
        return False
    target, cards = board[b.move_target(move)], b.move_cards(move)
    joins = b.open_card(target) == b.open_card(board[b.move_source(move)]) + cards
    return joins and b.run(target) + cards == 13


@inline
def may_turn_a_card(board: Ints, move: int) -> bool:
    column = board[b.move_source(move)]
    whole_run = b.move_cards(move) == b.run(column) or (b.run(column) == 13 and not b.between_columns(move))
    if whole_run and b.under(column) == b.UNKNOWN:
        return True
    return _finishes_a_suit(board, move) and b.down(board[b.move_target(move)]) > 0


@inline
def _worth_of_resting(column: int, cards: int, gap: int, player: Habits, rules: Ints) -> int:
    """What the last `cards` cards of a column are worth where they lie."""
    rank = (b.open_card(column) & 15) + cards - 1
    if cards < b.run(column):
        return player.link + player.long_run * cards * (b.run(column) - cards) // 4
    if b.runs(column) == 1:
        return player.king_in_gap * (rank == 13) - gap
    if b.under(column) == b.UNKNOWN:
        return -player.turn
    if b.under(column) & 15 == rank + 1 and not rules[b.BY_SUIT]:
        return player.sequence
    return -player.dig


@inline
def gain(board: Ints, move: int, gap: int, player: Habits, rules: Ints) -> int:
    """What the move adds to the worth of the table, when a gap is worth `gap`."""
    column, cards = board[b.move_source(move)], b.move_cards(move)
    lost = _worth_of_resting(column, cards, gap, player, rules)
    if not b.between_columns(move):
        return player.link + max(-lost, 0)
    target, top = board[b.move_target(move)], b.open_card(column) + cards - 1
    if not target:
        return player.king_in_gap * (top & 15 == 13) - gap - lost
    if b.open_card(target) != top + 1:
        return player.sequence - lost
    finished = _FINISHED_SUIT * _finishes_a_suit(board, move)
    return player.link + player.long_run * cards * b.run(target) // 4 + finished - lost


@inline
def joins_up_next(column: int, cards: int, seen: Glance, piles: Ints) -> bool:
    """Whether lifting the cards uncovers a run that can then be joined to another of its suit."""
    if cards < b.run(column) or b.runs(column) == 1 or b.under(column) == b.UNKNOWN:
        return False
    return (seen.open >> b.head(b.beneath(column, piles)) + 1 | seen.wanted >> b.under(column)) & 1 != 0


@inline
def _usefulness(column: int, cards: int, seen: Glance, rules: Ints, piles: Ints) -> int:
    """Of the card that is uncovered: 2 if it can join up with its suit, 1 if it can move at all."""
    if joins_up_next(column, cards, seen, piles):
        return 2
    if rules[b.BY_SUIT] or cards < b.run(column) or b.runs(column) == 1 or b.under(column) == b.UNKNOWN:
        return 0
    return 1 if _has_rank(seen.open, b.head(b.beneath(column, piles)) + 1) else 0


@inline
def liking(board: Ints, move: int, seen: Glance, player: Habits, rules: Ints, piles: Ints) -> int:
    """How much the player's habits favour the move, whatever it gains."""
    source, cards = b.move_source(move), b.move_cards(move)
    column = board[source]
    target = board[b.move_target(move)] if b.between_columns(move) else 0
    return int(
        player.high_rank * ((b.open_card(column) & 15) + cards - 8)
        + player.short_column * (4 - b.runs(column))
        + player.left_column * (rules[b.COLUMNS] // 2 - source)
        + player.many_cards * (cards - 1)
        + player.tall_target * (b.runs(target) - 4)
        + player.frees_a_card * _usefulness(column, cards, seen, rules, piles)
    )
