"""The coach's trainer, for a round or two."""

from importlib import import_module

import numpy as np
import pytest

from eightsuits.coach import buffers
from eightsuits.coach.network_files import NETWORKS, load_networks
from eightsuits.kernels import board
from eightsuits.kernels.coach import deep_network, network
from support import ROOT

BRIEF = {"games": "spiderette:2", "minutes": 1e-9, "width": 2, "memory": 2000, "least_examples": 1}


def test_the_trainer(tmp_path, monkeypatch):
    """One test, so that only one process compiles the trainer."""
    monkeypatch.syspath_prepend(ROOT / "tools")
    trainer, out = import_module("train_coach"), tmp_path / "new.npz"
    trainer.play(out, handicap=1, seed=1, **BRIEF)
    new = load_networks(out)
    assert np.isfinite(new.quick).all()
    assert (new.quick != trainer.quick.untrained(np.random.default_rng(1)).astype(np.float16)).any()

    shipped = load_networks(NETWORKS / "one-deck.npz")
    trainer.play(out, start=NETWORKS / "one-deck.npz", seed=2, **BRIEF)
    assert np.allclose(load_networks(out).quick, shipped.quick, atol=0.05)
    endings = trainer.endings.read(out.with_suffix(".endings"))[::5][:40]
    check_the_quick_network_learns(trainer, shipped.quick)
    check_the_deep_network_is_the_one_that_plays(trainer, shipped, endings)
    check_the_deep_gradient(trainer, shipped.deep, endings)

    endings["worth"] = 0.3
    np.tile(endings, 400).tofile(out.with_suffix(".endings"))
    trainer.fit(out, passes=4, seed=3)
    before, after = (trainer.deep.squared_error(each.deep, endings) for each in (shipped, load_networks(out)))
    assert after < before / 2


def check_the_quick_network_learns(trainer, weights):
    rng = np.random.default_rng(3)
    learner, player = trainer.quick.Learner(weights, 100, rng), trainer.Player(weights, weights, 2, rng)
    options = trainer.PlayOptions(trainer.PlanLimits(2, 12, board.PROMISING), np.inf, 0.0, 0)
    turns = player.play(trainer.Variant.of("spider", 1), options).turns
    learner.add(player.buffers.ends, [0.3] * len(turns))
    errors = [learner.learn(1, 1, 1e-3, 0.3) for _ in range(60)]
    assert errors[-1] < errors[0] / 4


def check_the_deep_network_is_the_one_that_plays(trainer, networks, endings):
    for ending, odds in zip(endings, trainer.deep.Learner(networks.deep).odds(endings), strict=True):
        cards, rules, unseen = (ending[name].astype(np.int64) for name in ("cards", "rules", "unseen"))
        row, piles = np.zeros(board.BOARD, np.int64), buffers.new_piles(1)
        board.load(row, cards, rules, piles)
        row[board.DEALT], deep = (
            ending["dealt"],
            buffers.new_evaluators(*networks, np.pad(unseen, (0, 8))).deep,
        )
        assert deep_network.odds(row, bool(ending["dealing"]), deep, rules, piles) == pytest.approx(
            odds, abs=1e-3
        )


def check_the_deep_gradient(trainer, weights, endings):
    """A small step along each part's gradient changes the loss by as much as the gradient says."""
    learner = trainer.deep.Learner(weights)
    odds = learner.odds(endings, learning=True)
    chances, slopes = 1 / (1 + np.exp(-odds)), learner.weights.slopes.copy()
    errors = (chances - endings["worth"]) / np.sqrt(4 * chances * (1 - chances) + 0.02)
    d = deep_network
    starts = [0, network.SECOND, network.HEADS, d.RUN_ROWS, d.POSTING, d.READING, d.POSTING_BIAS, d.THIRD]
    starts += [d.THIRD_BIAS, d.FOURTH, d.FOURTH_BIAS, d.HEADS, d.ROWS]
    for part in map(slice, starts, starts[1:]):
        size, moved = np.linalg.norm(slopes[part]), []
        for step in 1e-3, -1e-3:
            learner.weights.forward[:] = weights
            learner.weights.forward[part] += step * slopes[part] / size
            moved.append(learner.odds(endings))
        assert np.mean(errors * (moved[0] - moved[1])) / 2e-3 == pytest.approx(size, rel=0.1), part
