"""The compiled network against plain NumPy, and its files."""

import numpy as np
import pytest
from hypothesis import given

from eightsuits import EightsuitsError
from eightsuits.coach import network_files
from eightsuits.coach.buffers import new_evaluator, unseen_counts
from eightsuits.kernels import board
from eightsuits.kernels.coach import features, network
from eightsuits.solver.packed import pack_view
from support import compiled, played_games


@compiled
def odds_and_features(row, evaluator, rules, piles):
    """The odds from an empty column cache and from a full one, and the features listed with no cache."""
    network.refresh_unseen(evaluator, rules)
    odds = [network.odds(row, evaluator, rules, piles) for _ in range(2)]
    masks, active = np.zeros((14, features.MASKS), np.int64), np.zeros(features.MOST_FEATURES * 2, np.int64)
    count = features.of_unseen(evaluator.unseen, rules, active)
    for place in range(rules[board.COLUMNS]):
        count += features.of_column(row[place], piles, masks[place], active[count:])
    count += features.of_board(row, masks, np.arange(13), evaluator.unseen, rules, active[count:])
    return odds, active[:count]


@given(played_games())
def test_the_network_equals_plain_numpy(record):
    view = record.position().view()
    weights = network_files.shipped_networks(network_files.network_name(view.variant)).quick
    (cards, rules), row, piles = pack_view(view), np.zeros(board.BOARD, np.int64), np.zeros(4096, np.int64)
    board.load(row, cards, rules, piles)
    (cold, warm), active = odds_and_features(row, new_evaluator(weights, unseen_counts(view)), rules, piles)
    assert 0 <= active.min() <= active.max() < features.FEATURES

    w = weights.astype(np.float64)
    first = w[active].sum(axis=0)
    second = np.maximum(
        np.maximum(first, 0) @ w[network.SECOND : network.SECOND_BIAS] + w[network.SECOND_BIAS], 0
    )
    expected = w[network.HEADS :].reshape(2, -1) @ np.concatenate((first, second))
    assert cold == warm == pytest.approx(tuple(expected), abs=1e-3)


@pytest.mark.parametrize(
    "change",
    [{"depth": 5, "lies_on": 4}, {"lies_on": 5, "depth": 4}, {"height": 4, "lies_on": 5}],
    ids=["resized", "reordered", "renamed"],
)
def test_a_network_trained_on_another_layout_is_refused(change, monkeypatch):
    path = network_files.NETWORKS / "four-suits.npz"
    network_files.load_networks(path)
    monkeypatch.setitem(features.LAYOUT, "run", change)
    with pytest.raises(EightsuitsError, match=r"four-suits\.npz was trained on feature layout"):
        network_files.load_networks(path)


def test_a_file_without_a_layout_is_refused(tmp_path):
    np.save(tmp_path / "bare.npy", np.zeros((network.ROWS, 64)))
    (tmp_path / "cut.npz").write_bytes((network_files.NETWORKS / "one-suit.npz").read_bytes()[:1000])
    for name in ("bare.npy", "cut.npz"):
        with pytest.raises(EightsuitsError, match="not a network file"):
            network_files.load_networks(tmp_path / name)
