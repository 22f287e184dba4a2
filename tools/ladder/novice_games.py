"""Games by novices, who see one move at a time, waste their gaps, and seldom or never sort a column.

A deal is a row of card codes: each column from its buried end, then the stock. A novice looks only at cards
that are face up. The table is plain arrays, since with no lookahead that is quicker than `kernels.board`.
"""

from typing import NamedTuple

import numpy as np

from eightsuits.kernels.board import mixed
from eightsuits.kernels.compiler.decorators import Ints, Structs, helper, inline, kernel
from eightsuits.kernels.simd.lanes import trailing_zeros
from eightsuits.rules import Variant

_TALLEST = 160
_NONE = -(10**6)
_PARKING = 1000  # any other move is made first
_FACE_DOWN = 15  # as a rank, nothing fits it


class Novice(NamedTuple):
    """What draws one player to a move. Kernels get these as the rows of a structured array."""

    own_suit: int
    high_rank: int
    left_column: int
    left_target: int
    turn: int
    gap: int  # with much of it, a gap is filled before any other move is made
    parks: int  # how often in a game it lifts a run off the next rank and into a gap, which is how one sorts
    splits: int  # 1 if it breaks a run to fill a gap before a deal
    noise: int
    seed: int


class Table(NamedTuple):
    """A game's rules, and room to play it."""

    layout: Ints
    face_up: bool
    by_suit: bool
    single_cards: bool
    deal_with_gap: bool
    cards: Ints
    height: Ints
    down: Ints
    run: Ints
    takers: Ints  # by card or rank: a bit for each column whose open card it is
    home: Ints  # by card: the foundations that end in it


class Result(NamedTuple):
    """Disorder is the runs on the table, with face-down cards twice. `left` is the same at the end."""

    won: bool
    disorder: int  # summed over the deals
    left: int
    turned: int
    turned_early: int  # before the first deal
    placed: int  # turned cards whose next card in suit was open


def new_table(variant: Variant) -> Table:
    game, columns = variant.game, len(variant.game.layout)
    rules = game.face_up, game.by_suit, game.single_cards, game.deal_with_gap
    sizes = (columns, _TALLEST), columns, columns, columns, 64, 64
    cards, height, down, run, takers, home = (np.zeros(size, np.int64) for size in sizes)
    return Table(np.array(game.layout, np.int64), *rules, cards, height, down, run, takers, home)


@inline
def _open(table: Table, column: int) -> int:
    """Each column starts at index 1, so an empty one gives 0."""
    return int(table.cards[column, table.height[column]])


@inline
def _key(table: Table, card: int) -> int:
    return card if table.by_suit else card & 15


@inline
def _pick_up(table: Table, column: int) -> None:
    table.takers[_key(table, _open(table, column))] &= ~(1 << column)


@helper
def _settle(table: Table, column: int) -> int:
    """Collect a finished suit and turn a card. Returns the card that was turned, or 0."""
    turned = 0
    while True:
        height = table.height[column]
        if height and table.down[column] == height:
            table.down[column], turned = height - 1, _open(table, column)
        run, card = min(height, 1), _open(table, column)
        while run < height - table.down[column] and table.cards[column, height - run] == card + run:
            run += 1
        table.run[column] = run
        if run < 13 or table.single_cards:
            table.takers[_key(table, card)] |= 1 << column
            return turned
        table.height[column] -= 13


@inline
def _has_own_place(table: Table, card: int) -> bool:
    found = False
    for column in range(len(table.layout)):
        found |= _open(table, column) == card + 1
    return found


@inline
def _disorder(table: Table) -> int:
    total = 0
    for column in range(len(table.layout)):
        total += 2 * table.down[column]
        for at in range(table.down[column] + 1, table.height[column] + 1):
            total += at == table.height[column] or table.cards[column, at] != table.cards[column, at + 1] + 1
    return total


@inline
def _lay_out(table: Table, deal: Ints) -> int:
    at = 0
    for card in range(64):
        table.takers[card], table.home[card] = 0, 0
    for column in range(len(table.layout)):
        height = table.layout[column]
        for index in range(height):
            table.cards[column, index + 1] = deal[at + index]
        table.height[column], table.down[column] = height, 0 if table.face_up else height - 1
        at += height
        _settle(table, column)
    return at


@inline
def _send_home(table: Table) -> bool:
    for column in range(len(table.layout)):
        card = _open(table, column)
        if card and (card & 15 == 1 or table.home[card - 1]):
            table.home[card - 1] -= card & 15 != 1
            table.home[card] += 1
            _pick_up(table, column)
            table.height[column] -= 1
            _settle(table, column)
            return True
    return False


@inline
def _choose(table: Table, player: Novice, parked: int, parks: int, dealt: int) -> tuple[int, int, bool]:
    """The source and target of a whole run's move, or -1; and whether the run leaves the next rank.

    A run that lies on the next rank, or was `parked` in a gap from there, moves on only to join its suit,
    or into a gap while the player has `parks` left.
    """
    best, chosen, gaps = _NONE, (-1, -1, False), table.takers[0]
    for source in range(len(table.layout)):
        rest = table.height[source] - table.run[source]
        head = _open(table, source) + table.run[source] - 1
        targets = table.takers[_key(table, head + 1)] if table.run[source] else 0
        targets |= gaps & -gaps if rest else 0
        if not targets:
            continue
        under = _FACE_DOWN if rest and rest == table.down[source] else table.cards[source, rest]
        rests = (_key(table, under) == _key(table, head + 1)) | (parked >> source & 1 != 0)
        liking = player.high_rank * (head & 15) - player.left_column * source
        liking += player.turn * (under == _FACE_DOWN)
        while targets:
            target = trailing_zeros(targets)
            targets &= targets - 1
            onto = _open(table, target)
            if rests and onto != head + 1 and (onto or not parks):
                continue
            # Chance depends on little of the table, so that a swap changes a game only where it matters.
            chance = mixed(player.seed + (dealt << 16 | head << 8 | source << 4 | target) * 0x9E3779B1) & 255
            appeal = liking + (chance * player.noise >> 8) - player.left_target * target
            if onto:
                appeal += player.own_suit * (onto == head + 1)
            else:
                appeal += player.gap - _PARKING * rests
            if appeal > best:
                best, chosen = appeal, (source, target, rests and not onto)
    return chosen


@inline
def _move(table: Table, source: int, target: int, cards: int) -> None:
    _pick_up(table, source)
    _pick_up(table, target)
    table.height[source] -= cards
    for index in range(1, cards + 1):
        table.cards[target, table.height[target] + index] = table.cards[source, table.height[source] + index]
    table.height[target] += cards


@inline
def _fill_gaps(table: Table, player: Novice, dealt: int) -> None:
    """Before a deal, with the first cards to hand."""
    columns = len(table.layout)
    for tried in range(columns * columns):
        if not table.takers[0]:
            return
        source = (mixed(player.seed + dealt) + tried) % columns
        if table.height[source] > 1:
            target, run = trailing_zeros(table.takers[0]), table.run[source]
            _move(table, source, target, 1 if player.splits or run == table.height[source] else run)
            _settle(table, source)
            _settle(table, target)


@helper
def play(table: Table, deal: Ints, player: Novice) -> Result:
    dealt = first = _lay_out(table, deal)
    parks, parked, disorder, turned, early, placed = player.parks, 0, 0, 0, 0, 0
    while True:
        if table.single_cards and _send_home(table):
            parked = 0
            continue
        source, target, parking = _choose(table, player, parked, parks, dealt)
        if source >= 0:
            joins = _open(table, target) == _open(table, source) + table.run[source]
            _move(table, source, target, table.run[source])
            for card in (_settle(table, source), _settle(table, target)):
                if card:
                    turned, early = turned + 1, early + (dealt == first)
                    placed += _has_own_place(table, card)
            parks, parked = parks - parking, 0 if joins else parked | parking << target
        elif dealt < len(deal):
            disorder, parked = disorder + _disorder(table), 0
            if not table.deal_with_gap:
                _fill_gaps(table, player, dealt)
            for column in range(min(len(table.layout), len(deal) - dealt)):
                _pick_up(table, column)
                table.height[column] += 1
                table.cards[column, table.height[column]] = deal[dealt]
                dealt += 1
                _settle(table, column)
        else:
            left = _disorder(table)
            return Result(left == 0, disorder, left, turned, early, placed)


@kernel
def play_all(table: Table, deals: Ints, crowd: Structs, totals: Ints) -> None:
    """Every player plays every deal. Each row of `totals` gains the sum of that deal's results."""
    for index in range(len(deals)):
        for player in range(len(crowd)):
            won, disorder, left, turned, early, placed = play(table, deals[index], crowd[player])
            for field, value in enumerate((np.int64(won), disorder, left, turned, early, placed)):
                totals[index, field] += value
