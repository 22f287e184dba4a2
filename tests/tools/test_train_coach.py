"""The coach's trainer, on the processor. It needs the `train` extra."""

from importlib import import_module
from types import SimpleNamespace

import numpy as np
import pytest

from eightsuits import Variant
from eightsuits.coach import buffers
from eightsuits.coach.network_files import NETWORKS, load_networks
from eightsuits.kernels import board, deep_network, planning
from support import ROOT

torch = pytest.importorskip("torch")
SHIPPED = NETWORKS / "one-deck.npz"


@pytest.fixture
def training(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    torch.manual_seed(1)
    names = "inputs", "learning", "models", "selfplay"
    return SimpleNamespace(**{name: import_module(f"training.{name}") for name in names})


@pytest.fixture
def played(training):
    """A few turns of some games, from which nothing has been learned."""
    cpu, selfplay = torch.device("cpu"), training.selfplay
    learner, memory = training.learning.Learner(SHIPPED, cpu), training.learning.Memory(1000, cpu)
    learner.set_rate(0)
    options = selfplay.Options(planning.PlanLimits(2, 4, board.PROMISING), 0.05, 3.5, 0, 1)
    play = selfplay.SelfPlay([selfplay.Lesson(Variant.of("spiderette", 2))], 16, options, learner, memory, 1)
    while memory.stored < 100:
        play.step()
    return play.games, learner, memory


def test_the_trainers_network_is_the_one_that_plays(training, played, tmp_path):
    games, learner, _ = played
    learner.save(tmp_path / "again.npz")
    networks = load_networks(tmp_path / "again.npz")
    assert all(map(np.array_equal, networks, load_networks(SHIPPED)))

    at = (games.plans.values > -50).nonzero()
    dealing = [planning.is_deal(kind) for kind in at[:, 1].tolist()]
    positions = training.inputs.endings(games, at, torch.tensor(dealing).long())
    compiled = [
        deep_network.odds(
            games.plans.endings[game, kind].numpy(),
            deals,
            buffers.new_evaluators(*networks, games.unseen[game].numpy()).deep,
            games.rules[game].numpy(),
            games.piles[game].numpy(),
        )
        for (game, kind), deals in zip(at.tolist(), dealing, strict=True)
    ]
    assert len(compiled) > 10
    assert learner.deep(positions).tolist() == pytest.approx(compiled, abs=1e-3)
    exact = learner.quick(positions.lists).detach()
    with torch.no_grad():
        assert torch.allclose(learner.quick(positions.lists), exact, atol=0.1)


def test_gradients_go_back_the_way_that_messages_came(training, played):
    _, padded, counts, _ = played[2].positions.at(slice(5))
    runs, ends = (
        torch.cat([some[:count] for some, count in zip(padded, counts, strict=True)]),
        counts.cumsum(0),
    )
    messages, slopes = torch.randn(len(runs), 64, requires_grad=True), torch.randn(len(runs), 64)
    total = (training.models._Delivery.apply(messages, runs, ends) * slopes).sum()
    total.backward()
    assert (messages * messages.grad).sum().item() == pytest.approx(total.item(), rel=1e-4)


def test_the_error_falls_on_endings_that_are_given_again_and_again(played):
    _, learner, memory = played
    learner.set_rate(2e-4)
    errors = [learner.learn_worth(memory.positions.at(slice(32)), torch.full((32,), 0.3)) for _ in range(40)]
    assert errors[-1] < errors[0] / 4


def test_the_command_writes_networks_that_load(training, tmp_path):
    brief = {"games": "spiderette:2,freds-spider:4:2", "minutes": 0.01, "at_once": 16, "batch": 16, "jobs": 1}
    import_module("train_coach").train(tmp_path / "new.npz", handicap=1, lookahead=2, **brief)
    assert all(np.isfinite(weights).all() for weights in load_networks(tmp_path / "new.npz"))
