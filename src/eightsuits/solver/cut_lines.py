"""Runs `kernels.solver.line_cuts` on a line."""

from eightsuits.kernels import board
from eightsuits.kernels.compiler.decorators import Ints
from eightsuits.kernels.solver import line_cuts
from eightsuits.solver.budgets import NEVER, UNLIMITED, Buffer, Layout
from eightsuits.solver.packed import Packed


def _layout(moves: int) -> Layout:
    return Layout(
        boards=Buffer((moves + 1, board.BOARD)),
        piles=Buffer((1 << min((moves * 64 + 1024).bit_length(), board.MOST_PILE_BITS),)),
        trial=Buffer((board.BOARD,)),
        bridged=Buffer((board.BOARD,)),
    )


def bytes_for(moves: int) -> int:
    return _layout(moves).bytes


def shorten(packed: Packed, line: Ints, stop: Ints = NEVER, *, nodes: int = UNLIMITED) -> Ints:
    """A line with the same start and end, and no more moves. It makes at most `nodes` tries at a saving."""
    line, buffers = line.copy(), line_cuts.ShorteningBuffers(*_layout(len(line)).allocate())
    board.load(buffers.boards[0], packed.cards, packed.rules, buffers.piles)
    return line[: line_cuts.shorten(line, nodes, buffers, packed.rules, stop)]
