import json
import sys
from importlib import import_module

import numpy as np
import pytest

from eightsuits import deal
from eightsuits.coach.calibration import Fit
from eightsuits.surveys.jobs import coached_game
from support import ROOT


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return import_module("calibrate_coach")


def test_the_fit_recovers_a_known_map(tool):
    rng, truth = np.random.default_rng(1), Fit(1.4, 0.8, 0.6, -0.5)
    points = zip(rng.normal(0, 1.5, 5000), rng.random(5000), strict=True)
    games = [tool.Played(rng.random() < truth.chance(*point), 1, [point]) for point in points]
    assert tool.fit(games) == pytest.approx(truth, abs=0.2)


def test_a_game_is_judged_by_a_fit_that_did_not_see_it(tool):
    games = [tool.Played(number % 3 == 0, 1, [(number / 10, 0.5)]) for number in range(20)]
    flipped = [games[0]._replace(won=False), *games[1:]]
    before, after = tool.held_out_chances(games), tool.held_out_chances(flipped)
    assert after[0] == before[0]
    assert after[1] < before[1]


def test_it_plays_the_coachs_own_game(tool):
    moves, won = coached_game(start := deal("spiderette", 1, suits=2))
    assert tool.play(start)[:2] == (won, len(moves))


def test_the_command_writes_a_fit_and_reuses_its_games(tool, tmp_path, monkeypatch, capsys):
    fits, games = tmp_path / "fits.json", tmp_path / "games.jsonl"
    monkeypatch.setattr(sys, "argv", ["", "freds-spider:4:10", "--out", str(fits), "--keep", str(games)])
    tool.main()
    printed = capsys.readouterr().out
    assert "| 0–10% |" in printed
    assert Fit(*json.loads(fits.read_text())["freds-spider 4"]).below > 0
    monkeypatch.setattr(tool, "play", None)
    tool.main()
    assert capsys.readouterr().out == printed
