"""Swapping cards of a deal so that a panel of model players does better, or worse."""

from typing import NamedTuple

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, helper, inline, kernel
from eightsuits.kernels.players.model_games import Buffers, Crowd, play_game

MOST_LINKS = 3
_DOUBT = 40


class Layout(NamedTuple):
    """A deal that can be rearranged. `cards` and `rules` are the two parts of `packed`.

    `places` lists where each card is in `packed`: column by column from the buried end, each followed by
    the cards of the stock that fall on it. `lies_on` is 0 for the first card of a column, and otherwise 1.
    """

    packed: Ints
    cards: Ints
    rules: Ints
    places: Ints
    lies_on: Ints


class Panel(NamedTuple):
    """A game scores its player's `win` if it is won, less `disorder` times the game's disorder."""

    players: Crowd
    win: Ints
    disorder: Ints
    scores: Ints  # on the deal as it stands
    trial: Ints  # on the deal with two cards swapped


@helper
def _ready_made(layout: Layout) -> int:
    links, pairs, triples, fitted = 0, 0, 0, False
    for index in range(1, len(layout.places)):
        card, under = layout.packed[layout.places[index]], layout.packed[layout.places[index - 1]]
        fits = layout.lies_on[index] != 0 and under & 15 == (card & 15) + 1
        links, pairs, triples = (
            links + (fits and under == card + 1),
            pairs + fits,
            triples + (fits and fitted),
        )
        fitted = fits
    return max(links - MOST_LINKS, 0) + max(pairs - len(layout.places) // 10, 0) + triples


@kernel
def ready_made(layout: Layout) -> int:
    """How much order a deal has beyond what a built one may: three cards on the next card of their suit,
    one card in ten on the next rank, and never three ranks in a row."""
    return _ready_made(layout)


@inline
def _swap(layout: Layout, one: int, other: int) -> None:
    layout.packed[one], layout.packed[other] = layout.packed[other], layout.packed[one]


@helper
def _score(layout: Layout, panel: Panel, index: int, buffers: Buffers) -> int:
    outcome = play_game(layout.cards, layout.rules, panel.players[index], buffers)
    return int(panel.win[index] * outcome.won - panel.disorder[index] * outcome.disorder)


@kernel
def score_panel(layout: Layout, panel: Panel, buffers: Buffers) -> None:
    for index in range(len(panel.players)):
        panel.scores[index] = _score(layout, panel, index, buffers)


@kernel
def try_swaps(layout: Layout, panel: Panel, swaps: int, margin: int, seed: int, buffers: Buffers) -> None:
    """Swap pairs of cards, and undo each swap that adds less than `margin` to the panel's score.

    Most swaps are plainly bad, so one is undone as soon as its games so far fall clearly short.
    """
    size = len(panel.players)
    for swap in range(swaps):
        chance = b.mixed(seed + swap * 0x9E3779B1)
        one = layout.places[chance % len(layout.places)]
        other = layout.places[(chance >> 24) % len(layout.places)]
        if layout.packed[one] == layout.packed[other]:
            continue
        _swap(layout, one, other)
        change, played = 0, 0
        if not _ready_made(layout):
            while played < size and change * size >= margin * played - _DOUBT * (size - played):
                index = (swap + played) % size
                panel.trial[index] = _score(layout, panel, index, buffers)
                change, played = change + panel.trial[index] - panel.scores[index], played + 1
        if played == size and change >= margin:
            for index in range(size):
                panel.scores[index] = panel.trial[index]
        else:
            _swap(layout, one, other)
