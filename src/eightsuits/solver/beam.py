"""Runs one pass of the beam search in `kernels.beam`."""

from typing import NamedTuple

from eightsuits.kernels import beam, board, scoring
from eightsuits.kernels.compiling import Floats, Ints
from eightsuits.solver.budgets import NEVER, UNLIMITED, Buffer, allocate, total_bytes
from eightsuits.solver.packing import Packed

WIDEST = 40_000
LONGEST_LINE = beam.LONGEST_LINE
_CHILDREN_EACH = 24


class Pass(NamedTuple):
    """`reached` is the best score with the stock gone; `cut` says that the beam was ever too narrow."""

    line: Ints | None
    nodes: int
    reached: int
    cut: bool


def _buffers(width: int) -> dict[str, Buffer]:
    boards = Buffer((4 * width + 4, board.BOARD))
    children = Buffer((width * _CHILDREN_EACH + board.MOST_MOVES,), beam.CHILD)
    return {
        "beam": boards,
        "next_beam": boards,
        "pool": boards,
        "piles": Buffer((1 << min((width * 256 + 1024).bit_length(), board.MOST_PILE_BITS - 1),)),
        "seen": Buffer((1 << (width * 48 + 256).bit_length(),), zeroed=True),
        "trail": Buffer((width * 400 + LONGEST_LINE,)),
        "moves": Buffer((board.MOST_MOVES,)),
        "children": children,
        "ranked": children,
        "buckets": Buffer((beam.SCORE_RANGE + 1,)),
        "room": Buffer((beam.GROUPS,)),
        "table": Buffer((scoring.TABLE,), zeroed=True),
        "line": Buffer((LONGEST_LINE,)),
        "progress": Buffer((1,), beam.PROGRESS, zeroed=True),
    }


def bytes_for(width: int) -> int:
    return total_bytes(_buffers(width))


def search(
    packed: Packed,
    width: int,
    weights: Floats,
    stop: Ints = NEVER,
    which: int = board.PROMISING,
    noise: int = 0,
    *,
    nodes: int = UNLIMITED,
) -> Pass:
    """Expand at most `nodes` boards, in `bytes_for(width)` bytes. It ends early once `stop[0]` is set.

    Up to `noise` points of chance are added to the score of each position that might start the next stage.
    A wide beam fills with near-copies of its favourite line, and this lets others through.
    """
    buffers = beam.BeamBuffers(**allocate(_buffers(width)))
    board.load(buffers.beam[0], packed.cards, packed.rules, buffers.piles)
    length = beam.search(beam.BeamOptions(width, which, noise, nodes), buffers, weights, packed.rules, stop)
    line, progress = None if length == beam.NOT_WON else buffers.line[:length].copy(), buffers.progress[0]
    return Pass(line, int(progress["nodes"]), int(progress["reached"]), bool(progress["cut"]))
