"""Showing new cards on the coach's board, drawn at random from those that it has not seen.

`rng` holds one number, the state of a counter-based generator.
"""

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, helper, inline


@inline
def random_bits(rng: Ints) -> int:
    """Fifty of them."""
    rng[0] += 1
    return b.mixed(rng[0]) >> 8


@inline
def count_unseen(unseen: Ints) -> int:
    total = 0
    for card in range(64):
        total += unseen[card]
    return total


@inline
def copy_unseen(source: Ints, target: Ints) -> None:
    for card in range(64):
        target[card] = source[card]


@helper
def _draw(unseen: Ints, rng: Ints) -> int:
    pick, card = random_bits(rng) % count_unseen(unseen), 0
    while pick >= unseen[card]:
        pick, card = pick - unseen[card], card + 1
    unseen[card] -= 1
    return card


@inline
def turn_first(board: Ints, card: int, unseen: Ints, rules: Ints) -> None:
    """Make the first card that is due to be turned this one. `reveal` must follow, to mend the key."""
    for place in range(rules[b.COLUMNS]):
        if b.open_card(board[place]) == b.UNKNOWN:
            board[place] = b.turned(board[place], card)
            unseen[card] -= 1
            return


@helper
def reveal(board: Ints, dealing: bool, unseen: Ints, rng: Ints, rules: Ints, piles: Ints) -> None:
    """Deal if asked to, and turn the cards that are due. A deal's cards are written into `rules`."""
    if dealing:
        for index in range(board[b.DEALT], min(board[b.DEALT] + rules[b.COLUMNS], rules[b.STOCK_SIZE])):
            rules[b.STOCK + index] = _draw(unseen, rng)
        b.play(board, b.DEAL, rules, piles)
    for place in range(rules[b.COLUMNS]):
        if b.open_card(board[place]) == b.UNKNOWN:
            board[place] = b.turned(board[place], _draw(unseen, rng))
    board[b.KEY] = b.board_key(board, rules)
