import math

import numpy as np
import pytest

from eightsuits import deal
from eightsuits.coach import calibration
from eightsuits.coach.options import QUICK, options
from eightsuits.coach.plan_choice import Choice
from support import VARIANTS


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda v: f"{v} {v.collect}")
def test_the_chance_rises_with_the_raw_odds_and_is_never_certain(variant):
    fit = calibration.fit_for(variant)
    for stock_left in (0, 0.5, 1):
        chances = [fit.chance(odds, stock_left) for odds in np.linspace(-4, 2, 25)]
        assert (np.diff(chances) > 0).all()
        assert 0 < fit.chance(-1000, stock_left) < fit.chance(1000, stock_left) < 1


@pytest.mark.parametrize("game", ["big-spider", "freds-spider"])
@pytest.mark.parametrize("suits", [4, 2])
def test_a_main_games_own_fit_is_applied(game, suits):
    view = deal(game, 3, suits=suits).view()
    choice = Choice(view, QUICK, 0)
    odds, fit = choice.odds(choice.plan), calibration.shipped_fits()[f"{game} {suits}"]
    chance = options(view, QUICK)[0].chance
    assert chance == fit.chance(odds, stock_left=1)
    assert chance != pytest.approx(1 / (1 + math.exp(-odds)), rel=0.01)


def test_the_fit_does_not_choose_the_plan(monkeypatch):
    view = deal("big-spider", 1).view()
    before = options(view, QUICK)
    monkeypatch.setattr(calibration, "fit_for", lambda variant: calibration.Fit(0.1, 0.1, 3, -1))
    after = options(view, QUICK)
    assert [option.moves for option in after] == [option.moves for option in before]
    assert after[0].chance != before[0].chance
