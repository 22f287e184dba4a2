"""One step of the quick network's learning, by Adam. Compiled."""

from typing import NamedTuple

import numpy as np

from eightsuits.kernels.coach import network
from eightsuits.kernels.compiler.decorators import Floats, Ints
from eightsuits.kernels.simd import lanes
from training import compiled
from training.games import COUNT, FEATURES, HEAD, Examples
from training.slopes import add_to, weighted_error

_ZERO, _FIRST_LAYER, _FIRST_SLOPE, SCRATCH_ROWS = range(4)


class Adam(NamedTuple):
    """Each has the shape of the weights."""

    weights: Floats
    slopes: Floats
    first_moment: Floats
    second_moment: Floats
    average: Floats  # a running mean of the weights, which is what plays and is saved


@compiled
def _add_slopes(example: Examples, target: float, weights: Floats, slopes: Floats, scratch: Floats) -> float:
    """Add the gradient of one example's cross-entropy to `slopes`, and return its squared error."""
    first, heads = lanes.load(scratch, _ZERO), network.HEADS + example[HEAD] * 2
    for index in range(FEATURES, FEATURES + example[COUNT]):
        first = lanes.add(first, lanes.load(weights, example[index]))
    lanes.store(scratch, _FIRST_LAYER, first)
    second = network.second_layer(weights, scratch, _FIRST_LAYER)
    chance = network.chance(network.output(first, second, weights, example[HEAD]))
    error = weighted_error(chance, target)
    add_to(slopes, heads, lanes.scale(first, error))
    add_to(slopes, heads + 1, lanes.scale(second, error))
    back = lanes.where_positive(second, lanes.scale(lanes.load(weights, heads + 1), error))
    add_to(slopes, network.SECOND_BIAS, back)
    for unit in range(lanes.LANES):
        scratch[_FIRST_SLOPE, unit] = weights[heads, unit] * error
        if scratch[_FIRST_LAYER, unit] > 0:
            scratch[_FIRST_SLOPE, unit] += lanes.dot(back, lanes.load(weights, network.SECOND + unit))
            add_to(slopes, network.SECOND + unit, lanes.scale(back, scratch[_FIRST_LAYER, unit]))
    back = lanes.load(scratch, _FIRST_SLOPE)
    for index in range(FEATURES, FEATURES + example[COUNT]):
        add_to(slopes, example[index], back)
    return (chance - target) ** 2


@compiled
def _step(adam: Adam, row: int, rate: np.float32, damping: np.float32) -> None:
    f, weights, slopes, average = np.float32, adam.weights[row], adam.slopes[row], adam.average[row]
    first, second = adam.first_moment[row], adam.second_moment[row]
    for index in range(len(weights)):
        # The small constants keep unused rows from decaying into denormal numbers, which are slow.
        slope = slopes[index] + f(1e-12)
        first[index] += (slope - first[index]) * f(0.1)
        second[index] += (slope * slope + f(1e-9) - second[index]) * f(0.002)
        weights[index] -= rate * (
            first[index] / (np.sqrt(second[index]) + damping) + weights[index] * f(0.02)
        )
        average[index] += (weights[index] - average[index]) * f(0.002)
        slopes[index] = 0


@compiled
def learn(
    batches: Ints,
    examples: Examples,
    targets: Floats,
    adam: Adam,
    scratch: Floats,
    rate: float,
    damping: float,
) -> float:
    """One step for each row of `batches`, which indexes `examples`. Returns the mean squared error."""
    loss = 0.0
    for batch in batches:
        for chosen in batch:
            loss += _add_slopes(examples[chosen], targets[chosen], adam.weights, adam.slopes, scratch)
        for row in range(network.ROWS):
            _step(adam, row, np.float32(rate), np.float32(damping))
    return loss / batches.size
