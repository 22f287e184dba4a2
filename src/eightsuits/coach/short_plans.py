"""Runs `kernels.coach.plan_cuts` on a plan."""

import numpy as np

from eightsuits.kernels import board
from eightsuits.kernels.coach import plan_cuts
from eightsuits.kernels.compiler.decorators import Ints
from eightsuits.rules import Move
from eightsuits.solver.packed import Packed, unpack_moves


def trimmed(packed: Packed, line: Ints) -> tuple[Move, ...]:
    """A line with no deal, less the moves that it can do without. It may use other empty columns."""
    line = line.copy()
    if len(line) < 2:
        return unpack_moves(line)
    buffers = plan_cuts.TrimmingBuffers(
        boards=np.empty((len(line) + 1, board.BOARD), np.int64),
        piles=np.empty(1 << min((len(line) * 1024).bit_length(), board.MOST_PILE_BITS), np.int64),
        trial=np.empty(board.BOARD, np.int64),
        changed=np.empty(len(line), np.int64),
    )
    board.load(buffers.boards[0], packed.cards, packed.rules, buffers.piles)
    return unpack_moves(line[: plan_cuts.trim(line, buffers, packed.rules)])
