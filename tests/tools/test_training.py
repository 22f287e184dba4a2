"""The solver's tuner, briefly."""

from importlib import import_module

import numpy as np
import pytest

from eightsuits import deal
from eightsuits.rules.deals import numbered_deal
from eightsuits.solver import beam, weights
from eightsuits.solver.packed import pack
from support import ROOT


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return import_module


def test_the_tuner_deals_games_on_fewer_columns(tool):
    start = numbered_deal(tool("tune_solver").read_variant("spider:4:9"), 1)
    assert (len(start.columns), len(start.stock)) == (9, 45)


def test_the_tuner_learns_to_win_from_nothing(tool, tmp_path):
    tuner, out = tool("tune_solver"), tmp_path / "new.npz"
    tuner.tune(out, "spider:4", deals=160, width=8)
    deals = [pack(deal("spider", number)) for number in range(1, 101)]
    before, after = (
        sum(beam.search(packed, 8, network).line is not None for packed in deals)
        for network in (tuner.in_integers(tuner.untrained(np.random.default_rng(1))), weights.read(out))
    )
    assert after > before + 5
