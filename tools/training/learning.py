"""The three networks, and what each learns from."""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss
from torch.optim import AdamW, Muon, Optimizer, swa_utils

from eightsuits.coach.network_files import Networks, load_networks, save_networks
from training.inputs import Positions, new_positions
from training.models import Deep, Shallow

_BASELINE_WIDTH = 256
_MOST_ROWS = 16_384  # that the quick network or the baseline learns from at once


def chance_loss(odds: Tensor, targets: Tensor) -> Tensor:
    """Lopsided positions have small errors and little noise, so each counts for more."""
    chances = odds.detach().sigmoid()
    return binary_cross_entropy_with_logits(odds, targets, (4 * chances * (1 - chances) + 0.02).rsqrt())


class Memory:
    """The latest endings that were played, and what each has turned out to be worth so far."""

    def __init__(self, size: int, device: torch.device) -> None:
        self.size, self.stored, self.positions = size, 0, new_positions(size, device)
        # The row after the last takes the corrections that belong to no ending.
        self.targets = torch.zeros(size + 1, device=device)
        self.known = torch.zeros(size + 1, dtype=torch.bool, device=device)

    def add(self, positions: Positions, chances: Tensor) -> Tensor:
        rows = torch.arange(self.stored, self.stored + len(chances), device=chances.device) % self.size
        for stored, new in zip(self.positions, positions, strict=True):
            stored[rows] = new
        self.targets[rows], self.known[rows] = chances, False
        self.stored += len(chances)
        return rows

    def batch(self, size: int, lag: int) -> tuple[Positions, Tensor]:
        """The last `lag` endings are still waiting for most of their corrections."""
        oldest = max(self.stored - self.size, 0)
        rows = torch.randint(oldest, self.stored - lag, (size,), device=self.targets.device) % self.size
        rows = rows[self.known[rows]]
        return self.positions.at(rows), self.targets[rows]


class Learner:
    """`judge` is a running mean of the deep network. It is what plays and is saved."""

    def __init__(self, start: Path | None, device: torch.device) -> None:
        self.quick, self.deep, self.baseline = Shallow(), Deep(), Shallow(_BASELINE_WIDTH)
        if start:
            networks = load_networks(start)
            self.quick.load_rows(networks.quick)
            self.deep.load_rows(networks.deep)
            if _baseline_file(start).exists():
                self.baseline.load_state_dict(torch.load(_baseline_file(start), "cpu"))
        for network in self.quick, self.deep, self.baseline:
            network.to(device)
        self.judge = swa_utils.AveragedModel(self.deep, multi_avg_fn=swa_utils.get_ema_multi_avg_fn(0.99))
        matrices = self.deep.matrices()
        others = [part for part in self.deep.parameters() if not any(part is matrix for matrix in matrices)]
        first = [self.deep.base.first]
        groups = [
            {"params": first, "lr": 0.25},
            {"params": [part for part in others if part is not first[0]]},
        ]
        self._for_deep = [Muon(matrices, 1.0, 0.05, adjust_lr_fn="match_rms_adamw"), _adam(groups, 0.5)]
        self._for_quick, self._for_baseline = (
            _adam(each.parameters(), 0.5) for each in (self.quick, self.baseline)
        )
        self._solved: list[tuple[Tensor, Tensor]] = []
        optimisers = [*self._for_deep, self._for_quick, self._for_baseline]
        self._rates = [(group, group["lr"]) for optimiser in optimisers for group in optimiser.param_groups]

    def set_rate(self, rate: float) -> None:
        for group, share in self._rates:
            group["lr"] = rate * share

    def learn_worth(self, positions: Positions, targets: Tensor) -> Tensor:
        """Returns the mean squared error."""
        odds = self.deep(positions)
        _step(chance_loss(odds, targets), *self._for_deep)
        self.judge.update_parameters(self.deep)
        return (odds.detach().sigmoid() - targets).square().mean()

    def learn_ranking(self, positions: Positions, odds: Tensor, games: Tensor) -> Tensor:
        """The quick network copies the deep one's odds, above all their differences within a game."""
        some, odds, games = positions.at(slice(_MOST_ROWS)), odds[:_MOST_ROWS], games[:_MOST_ROWS]
        errors = self.quick(some.lists).gather(1, some.dealing[:, None])[:, 0] - odds
        means = torch.bincount(games, errors.detach()) / torch.bincount(games)
        differences = errors - 0.9 * means[games]
        # Where the game is all but decided, odds are unsure and matter little.
        weights = (odds.sigmoid() * (-odds).sigmoid()).sqrt()
        _step(
            (weights * smooth_l1_loss(differences, 0 * odds, reduction="none", beta=0.2)).mean(),
            self._for_quick,
        )
        return differences.detach().abs().mean()

    def remember_solved(self, lists: Tensor, chances: Tensor) -> None:
        """Boards with every card in view, for the baseline's next step."""
        self._solved.append((lists, chances))

    def learn_baseline(self, lists: Tensor, chances: Tensor) -> Tensor:
        lists, chances = map(torch.cat, zip(*self._solved, (lists, chances), strict=True))
        self._solved.clear()
        odds = self.baseline(lists[:_MOST_ROWS])[:, 0]
        _step(chance_loss(odds, chances[:_MOST_ROWS]), self._for_baseline)
        return (odds.detach().sigmoid() - chances[:_MOST_ROWS]).square().mean()

    def save(self, path: Path) -> None:
        save_networks(path, Networks(self.quick.rows(), self.judge.module.rows()))
        torch.save(self.baseline.state_dict(), _baseline_file(path))


def _baseline_file(path: Path) -> Path:
    return path.with_suffix(".baseline.pt")


def _adam(parameters: object, rate: float) -> Optimizer:
    return AdamW(parameters, rate, (0.9, 0.995), 1e-6, 0.02, fused=True)


def _step(loss: Tensor, *optimisers: Optimizer) -> None:
    loss.backward()
    for optimiser in optimisers:
        optimiser.step()
        optimiser.zero_grad()
