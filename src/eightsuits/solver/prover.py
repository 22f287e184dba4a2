"""Runs the exhaustive search in `kernels.solver.prover`."""

from typing import NamedTuple

from eightsuits.kernels import board
from eightsuits.kernels.compiler.decorators import Ints
from eightsuits.kernels.solver import prover
from eightsuits.solver.answers import Verdict
from eightsuits.solver.budgets import NEVER, Buffer, Layout
from eightsuits.solver.packed import Packed

MOST_POSITIONS = 13_000_000
_DEEPEST = 200_000
_NO_WIN = {prover.LOST: Verdict.UNWINNABLE, prover.GAVE_UP: Verdict.UNKNOWN}


class Proof(NamedTuple):
    """`nodes` includes the position at which the search gave up, if it did."""

    verdict: Verdict
    line: Ints
    nodes: int


def _layout(positions: int) -> Layout:
    depth = min(positions + 2, _DEEPEST)
    return Layout(
        path=Buffer((depth, board.BOARD)),
        piles=Buffer((1 << min((positions // 32 + 4096).bit_length(), 21),)),
        seen=Buffer((1 << (positions * 5 // 4 + board.MOST_MOVES).bit_length(), 2), zeroed=True),
        untried=Buffer((depth * 16 + 2 * board.MOST_MOVES,)),
        hashes=Buffer((board.MOST_MOVES, 2)),
        dug=Buffer((board.BOARD,)),
    )


def bytes_for(positions: int) -> int:
    return _layout(positions).bytes


def prove(packed: Packed, positions: int, stop: Ints = NEVER) -> Proof:
    """Examine at most this many, in `bytes_for(positions)` bytes. It ends early once `stop[0]` is set."""
    positions = min(positions, MOST_POSITIONS)
    buffers = prover.ProofBuffers(*_layout(positions).allocate())
    board.load(buffers.path[0], packed.cards, packed.rules, buffers.piles)
    length, nodes = prover.prove(positions, buffers, packed.rules, stop)
    line = buffers.path[1 : max(length, 0) + 1, board.TRAIL].copy()
    return Proof(_NO_WIN.get(length, Verdict.WINNABLE), line, nodes)
