"""The networks of `kernels.network` and `kernels.deep_network`, in PyTorch's terms."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from eightsuits.kernels import features, run_features
from eightsuits.kernels.compiling import Floats
from eightsuits.kernels.deep_network import HALVES, ROUNDS
from eightsuits.kernels.lanes import LANES, PART
from eightsuits.kernels.run_features import ABOVE, ADDRESSES, POSTS, READS
from training.devices import compiled, run, thread
from training.games import Array
from training.inputs import INPUTS, MOST_RUNS, Positions, feature_counts, first_layer

_STATE = HALVES * LANES
# Sums over many runs are scaled down, so that they learn at the same pace as others. The files' weights
# include these factors.
_RELATION_SCALES = (0.5, 0.5, 1, 1, 0.5, 0.4, 0.15, 0.04)
_POOL_SCALE = 0.12


class Network(nn.Module):
    def parts(self) -> Iterator[tuple[Tensor, Tensor | float]]:
        """Views of the parameters, in the order of the kernel's rows, each with its factor there."""
        raise NotImplementedError

    @torch.no_grad()
    def rows(self) -> Floats:
        return torch.cat([(part * scale).reshape(-1, LANES) for part, scale in self.parts()]).cpu().numpy()

    @torch.no_grad()
    def load_rows(self, rows: Floats) -> None:
        numbers = torch.tensor(rows).flatten()
        for part, scale in self.parts():
            part[:] = numbers[: part.numel()].view(part.shape).to(part.device) / scale
            numbers = numbers[part.numel() :]


def _squares(layer: nn.Linear) -> Tensor:
    return layer.weight.unflatten(0, (-1, LANES)).transpose(1, 2)


def _common_sense() -> dict[int, float]:
    """A first guess in log-odds, by feature: few breaks, few hidden cards, many gaps."""
    f, guess = features, {}
    costs = {f.ON_NEXT_RANK: 0.09, f.ON_HIGHER: 0.17, f.ON_LOWER: 0.17, f.ON_HIDDEN: 0.1, f.ON_TABLE: 0.1}
    for depth, lies_on in np.ndindex(4, 5):
        guess[f.row(f.RUN, depth, lies_on)] = -costs[lies_on]
    for down, king in np.ndindex(7, 2):
        guess[f.row(f.DOWN_KING, down, king)] = -0.3 * down**0.7
    for deals, gaps in np.ndindex(7, 6):
        guess[f.row(f.DEALS_GAPS, deals, gaps)] = 9 - 0.3 * deals + 0.3 * gaps
    return guess


class Shallow(Network):
    """The quick network's shape, at any width. It gives the odds if turning and if dealing."""

    def __init__(self, width: int = LANES) -> None:
        super().__init__()
        first, heads = torch.randn(INPUTS, width) * 0.01, torch.randn(2, width + LANES) * 0.01
        first[:, :2] = first[features.FEATURES :] = 0
        for row, value in _common_sense().items():
            first[row, 0] = value
        # Unit 1 is a constant, which makes dealing look worse than turning a card.
        first[[features.row(features.GAME_SUITS, suits) for suits in range(3)], 1] = 1
        heads[:, 0], heads[1, 1] = 1, -0.5
        self.first, self.second, self.heads = (
            nn.Parameter(first),
            nn.Linear(width, LANES),
            nn.Parameter(heads),
        )

    def from_first_layer(self, first: Tensor) -> Tensor:
        direct, onward = self.heads.split([first.shape[1], LANES], 1)
        return first @ direct.T + self.second(first.relu()).relu_() @ onward.T

    def forward(self, lists: Tensor) -> Tensor:
        if torch.is_grad_enabled():
            return self.from_first_layer(feature_counts(lists) @ self.first)
        return self.from_first_layer(first_layer(lists, self.first))

    def parts(self) -> Iterator[tuple[Tensor, Tensor | float]]:
        for part in self.first[: features.FEATURES], _squares(self.second), self.second.bias, self.heads:
            yield part, 1


@compiled
def _deliver(item: int, messages: Array, runs: Array, ends: Array, backward: bool, mail: Array) -> None:
    """One unit of one board's messages. Gradients go from readers to posters, last run first."""
    board, unit = item // LANES, item % LANES
    first, last, relation = ends[board - 1] if board else 0, ends[board] - 1, unit // PART
    post, read = (READS, POSTS) if backward else (POSTS, READS)
    posted = thread.local.array(ADDRESSES, np.float32)
    for address in range(ADDRESSES):
        posted[address] = 0
    for step in range(last - first + 1):
        index = last - step if backward else first + step
        address = runs[index, post + relation]
        if relation == ABOVE:
            mail[index, unit] = posted[address]
        posted[address] += messages[index, unit]
    if relation != ABOVE:
        for index in range(first, last + 1):
            mail[index, unit] = posted[runs[index, read + relation]]


def _delivered(messages: Tensor, runs: Tensor, ends: Tensor, backward: bool) -> Tensor:
    mail = torch.empty_like(messages)
    run(_deliver, len(ends) * LANES, messages, runs, ends, backward, mail)
    return mail


class _Delivery(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, messages: Tensor, runs: Tensor, ends: Tensor) -> Tensor:
        context.save_for_backward(runs, ends)
        return _delivered(messages, runs, ends, False)

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, None, None]:
        runs, ends = context.saved_tensors
        return _delivered(slopes.contiguous(), runs, ends, True), None, None


class Deep(Network):
    def __init__(self) -> None:
        super().__init__()
        self.base, self.run_rows = Shallow(), nn.Parameter(torch.randn(256, _STATE) * 0.1)
        self.posting = nn.ModuleList(nn.Linear(_STATE, LANES) for _ in range(ROUNDS))
        self.reading = nn.ModuleList(nn.Linear(LANES, _STATE, bias=False) for _ in range(ROUNDS))
        self.third, self.fourth = nn.Linear(_STATE + LANES, _STATE), nn.Linear(_STATE, LANES)
        self.heads = nn.Parameter(torch.randn(2, LANES) * 0.01)
        self.relation_scales = nn.Buffer(torch.tensor(_RELATION_SCALES).repeat_interleave(PART))
        self.third_scales = nn.Buffer(torch.tensor([_POOL_SCALE] * _STATE + [1] * LANES))

    def matrices(self) -> list[Tensor]:
        return [layer.weight for layer in (*self.posting, *self.reading, self.third, self.fourth)]

    def forward(self, positions: Positions) -> Tensor:
        lists, padded, counts, dealing = positions
        boards, places = (torch.arange(MOST_RUNS, device=lists.device) < counts[:, None]).nonzero().T
        runs, ends = padded[boards, places], counts.cumsum(0)
        active = self.run_rows.new_zeros(len(runs), len(self.run_rows)).scatter_(1, runs[:, :POSTS].long(), 1)
        states = active @ self.run_rows
        for posting, reading in zip(self.posting, self.reading, strict=True):
            mail = _Delivery.apply(posting(states.relu()).relu_(), runs, ends)
            states = states.addmm_(mail, (reading.weight * self.relation_scales).T)
        pooled = states.new_zeros(len(lists), _STATE).index_add_(0, boards, states.relu())
        first = feature_counts(lists) @ self.base.first
        third = self.third(torch.cat([pooled, first.relu()], 1) * self.third_scales).relu_()
        odds = self.base.from_first_layer(first) + self.fourth(third).relu_() @ self.heads.T
        return odds.gather(1, dealing[:, None])[:, 0]

    def parts(self) -> Iterator[tuple[Tensor, Tensor | float]]:
        yield from self.base.parts()
        yield self.run_rows[: run_features.FEATURES], 1
        yield from ((_squares(layer), 1) for layer in self.posting)
        yield from ((_squares(layer), self.relation_scales[:, None]) for layer in self.reading)
        yield from ((layer.bias, 1) for layer in self.posting)
        yield _squares(self.third), self.third_scales[:, None]
        yield from (
            (part, 1) for part in (self.third.bias, _squares(self.fourth), self.fourth.bias, self.heads)
        )
