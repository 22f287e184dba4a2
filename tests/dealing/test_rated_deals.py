"""The rated deals that ship, and their reader."""

import subprocess
import sys
from itertools import pairwise

import pytest

from eightsuits import GAMES, Variant
from eightsuits.dealing.rated_deals import CAREFUL, FOLDER, scale_of, win_chance
from eightsuits.dealing.starts import exchanged, suit_orders
from eightsuits.dealing.win_codes import encode_win
from eightsuits.formats.records import collecting_by_hand
from eightsuits.rules.deals import numbered_deal

KINDS = [Variant.of(game, suits) for game in GAMES for suits in (4, 2, 1)]
BIG = Variant.of("big-spider", 4)
LEAST = {("big-spider", suits): 2000 for suits in (4, 2, 1)} | {
    ("freds-spider", 2): 2000,
    ("freds-spider", 4): 300,
}


@pytest.mark.parametrize("variant", KINDS, ids=str)
def test_a_scale_has_enough_deals_no_large_step_and_every_level(variant):
    scale = scale_of(variant)
    assert len({deal.source for deal in scale.deals}) >= LEAST.get((variant.game.id, variant.suits), 100)
    assert all(0 <= high.rating - low.rating <= 100 for low, high in pairwise(scale.deals))
    assert {scale.level_of(deal.rating) for deal in scale.deals} == {"easy", "medium", "hard"}
    assert scale.players["careful"] == CAREFUL


@pytest.mark.parametrize("variant", KINDS, ids=str)
def test_deals_from_all_along_a_scale_are_won_and_recognised(variant):
    scale = scale_of(variant)
    for deal in scale.deals[:: (len(scale.deals) - 1) // 2]:
        won = deal.won()
        assert won.position().won
        assert encode_win(won.start, won.moves) == deal.win_code
        assert scale.find(exchanged(won, suit_orders(variant)[-1]).start) == deal
    assert scale.find(numbered_deal(variant, 1)) is None


def test_collecting_by_hand_has_the_same_scale():
    scale = scale_of(Variant.of("big-spider", 4, "manual"))
    assert scale.find(collecting_by_hand(scale.deals[0].won()).start) == scale_of(BIG).deals[0]


def test_four_suit_big_spider_is_numbered_from_medium_up():
    scale = scale_of(BIG)
    assert {scale.level_of(deal.rating) for deal in scale.deals if deal.number is None} == {"easy"}


@pytest.mark.parametrize("game", ["big-spider", "freds-spider"])
@pytest.mark.parametrize("suits", [4, 2, 1])
def test_the_coach_has_won_deals_of_each_level(game, suits):
    scale = scale_of(Variant.of(game, suits))
    assert len({scale.level_of(deal.rating) for deal in scale.deals if deal.coach_wins}) == 3


def test_a_player_rated_as_the_deal_wins_half_the_time_and_400_points_make_ten_to_one():
    assert (win_chance(1500, 1500), win_chance(1900, 1500)) == (0.5, pytest.approx(10 / 11))


def test_the_files_are_under_a_megabyte():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1_000_000


def test_dealing_needs_nothing_compiled():
    script = (
        "import sys; sys.modules['numpy'] = sys.modules['numba'] = None;"
        "from eightsuits import Variant; from eightsuits.dealing.rated_deals import scale_of;"
        "print(scale_of(Variant.of('big-spider')).deals[0].won().position().won)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"
