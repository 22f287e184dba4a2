"""A card is its spelling in a record: a rank and a suit, such as "TH"."""

from collections.abc import Sequence
from itertools import pairwise

from eightsuits.language import msg

Card = str
Cards = tuple[Card, ...]

UNKNOWN = "?"  # a card that nobody has named yet
RANKS = "A23456789TJQK"
SUITS = "CSHD"
SYMBOLS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
SUIT_NAMES = {"C": msg("clubs"), "S": msg("spades"), "H": msg("hearts"), "D": msg("diamonds")}

RANK = {rank + suit: value for suit in SUITS for value, rank in enumerate(RANKS, 1)}
ABOVE = {low + suit: high + suit for suit in SUITS for low, high in pairwise(RANKS)}
# The cards that each card goes on: in any suit, and where a game builds by suit.
GOES_ON: tuple[dict[Card, set[Card]], ...] = (
    {card: {other for other in RANK if RANK[other] == RANK[card] + 1} for card in RANK} | {UNKNOWN: set()},
    {card: {ABOVE[card]} if card in ABOVE else set() for card in (*RANK, UNKNOWN)},
)
RUNS = frozenset(
    tuple(rank + suit for rank in RANKS[low:high][::-1])
    for suit in SUITS
    for high in range(14)
    for low in range(high)
)


def rank_label(card: Card) -> str:
    return "10" if card[0] == "T" else card[0]


def label(card: Card) -> str:
    """The card as a player writes it: "10♥"."""
    return rank_label(card) + SYMBOLS.get(card[1:], "")


def run_length(cards: Sequence[Card]) -> int:
    """How many of the last of these face-up cards form a run."""
    length, wanted = 0, None
    for card in reversed(cards):
        if length and card != wanted:
            break
        length, wanted = length + 1, ABOVE.get(card)
    return length


def pile_under(top: Card) -> Cards:
    """All the cards of a foundation with this top card, ace first."""
    return tuple(rank + top[1] for rank in RANKS[: RANK[top]])
