"""The weights of the solver's networks. tools/tune_solver.py makes them."""

from functools import cache
from pathlib import Path

import numpy as np

from eightsuits.kernels.simd.vectors import Vectors
from eightsuits.rules import Variant
from eightsuits.solver.budgets import Buffer, Layout
from eightsuits.solver.families import family_of

FOLDER = Path(__file__).with_name("networks")


def aligned(weights: Vectors) -> Vectors:
    """A copy in which each row is one cache line."""
    copy: Vectors = Layout(weights=Buffer(weights.shape, np.int16)).allocate()[0]
    copy[:] = weights
    return copy


def read(path: Path) -> Vectors:
    with np.load(path) as file:
        return aligned(file["weights"])


@cache
def named(name: str) -> Vectors:
    return read(FOLDER / f"{name}.npz")


def weights_for(variant: Variant) -> Vectors:
    return named(family_of(variant).network)
