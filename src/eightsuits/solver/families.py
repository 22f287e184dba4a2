"""Games that play alike share a network and a way of searching."""

from typing import NamedTuple

from eightsuits.kernels.beam import Style
from eightsuits.kernels.board import DISTINCT
from eightsuits.rules import Variant


class Family(NamedTuple):
    name: str  # of its network
    first_width: int
    growth: float  # of the width, after each failure
    proof_share: int  # positions that a proof may examine, for each unit of width spent on beams
    # Attempts take these in turn, because the deals that beat one style tend to fall to another.
    styles: tuple[Style, ...]


def _varied(usual: Style) -> tuple[Style, ...]:
    return (
        usual,
        usual._replace(noise=80, gap_share=55, patience=14, last_patience=24, slack=2),
        usual._replace(noise=160, tired=32, pool_cost=130),
        usual._replace(noise=60, which=DISTINCT, move_cost=2, patience=10),
        usual._replace(noise=320, gap_share=40, tired=16),
    )


# Where moves are few, it matters which column is left empty, and what the later deals will do.
_CRAMPED = Style(DISTINCT, move_cost=4, foresight=2, patience=8)
_BY_SUIT = Style(DISTINCT, move_cost=4, foresight=3, gap_share=12)
_HASTY = _BY_SUIT._replace(move_cost=60), _BY_SUIT._replace(move_cost=24, noise=400, tired=24)

FAMILIES = {
    family.name: family
    for family in (
        Family("four-suits", 8, 1.3, 12, _varied(Style())),
        Family("few-suits", 6, 1.5, 12, _varied(Style())),
        Family("single-cards", 8, 1.5, 12, _varied(Style())),
        Family("one-deck", 16, 1.3, 100, _varied(_CRAMPED)),
        Family("by-suit", 24, 1.6, 100, (_BY_SUIT, *_HASTY)),
    )
}


def family_of(variant: Variant) -> Family:
    game = variant.game
    if game.single_cards:
        return FAMILIES["single-cards"]
    if game.by_suit and variant.suits > 1:
        return FAMILIES["by-suit"]
    if game.decks == 1 and variant.suits > 1:
        return FAMILIES["one-deck"]
    return FAMILIES["four-suits" if variant.suits == 4 else "few-suits"]
