"""The trainer and the tuner, for one round each."""

import json
from importlib import import_module

import numpy as np
import pytest

from eightsuits import Variant
from eightsuits.coach.network_files import load_network
from eightsuits.solver import weights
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


def test_the_tuner_changes_one_family_and_not_the_shipped_file(tool, tmp_path):
    shipped, out = weights.FILE.read_text(), tmp_path / "weights.json"
    tool("tune_solver").tune("spiderette", 4, width=2, seconds=1e-9, out=out, seed=1)
    before, after = json.loads(shipped), json.loads(out.read_text())
    assert [name for name in after if after[name] != before[name]] == [
        weights.family(Variant.of("spiderette"))
    ]
    assert weights.FILE.read_text() == shipped
