"""The trainer and the tuner, for one round each."""

from importlib import import_module

import numpy as np
import pytest

from eightsuits import Variant, deal
from eightsuits.coach.network_files import load_network
from eightsuits.solver import beam, weights
from eightsuits.solver.packing import pack
from support import ROOT


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return import_module


def test_the_trainer_learns_and_writes_a_network_that_loads(tool, tmp_path):
    trainer, out = tool("train_coach"), tmp_path / "new.npz"
    brief = {"games": "spiderette:2", "minutes": 1e-9, "width": 2, "memory": 2000, "least_examples": 1}
    trainer.train(out, handicap=1, seed=1, **brief)
    trained = load_network(out)
    assert np.isfinite(trained).all()
    assert (trained != trainer.untrained(np.random.default_rng(1)).astype(np.float16)).any()
    trainer.train(tmp_path / "further.npz", start=out, seed=2, **brief)
    assert np.allclose(load_network(tmp_path / "further.npz"), trained, atol=0.05)

    # Given the same examples again and again, its error must fall.
    rng = np.random.default_rng(3)
    learner, player = trainer.Learner(trained, 100, rng), trainer.Player(trained, trained, 2, rng)
    limits = trainer.PlanLimits(2, 12, trainer.board.PROMISING)
    turns = player.play(Variant.of("spider", 1), trainer.PlayOptions(limits, np.inf, 0.0, 0)).turns
    learner.add(player.buffers.ends, [0.3] * len(turns))
    errors = [learner.learn(1, 1, 1e-3, 0.3) for _ in range(60)]
    assert errors[-1] < errors[0] / 4


def test_the_tuner_learns_to_win_from_nothing(tool, tmp_path):
    tuner, out = tool("tune_solver"), tmp_path / "new.npz"
    tuner.tune(out, "spider:4", deals=160, width=8)
    deals = [pack(deal("spider", number)) for number in range(1, 101)]
    before, after = (
        sum(beam.search(packed, 8, network).line is not None for packed in deals)
        for network in (tuner.in_integers(tuner.untrained(np.random.default_rng(1))), weights.read(out))
    )
    assert after > before + 5
