"""Keeping a beam from filling with near-copies of its favourite board.

A search meets few different columns, but very many ways to combine them. So a board pays for the earlier
boards that had its outline (see `solver.evaluation`), and for those that had the rarest of its columns.
A column is known exactly, or only by its numbers of runs and of face-down cards. Noise sends each attempt
another way.
"""

from eightsuits.kernels import board as b
from eightsuits.kernels.compiler.decorators import Ints, inline
from eightsuits.kernels.simd import vectors as v
from eightsuits.kernels.solver.beam_state import Style


@inline
def clear(counts: Ints) -> None:
    for slot in range(len(counts)):
        counts[slot] = 0


@inline
def doublings(count: int) -> int:
    return int(64 - v.leading_zeros(count))


@inline
def luck(outline: int, style: Style) -> int:
    """Up to `style.noise` points, which boards of one outline share."""
    return ((outline & 0xFFFFFFF) * (2 * style.seed + 1) >> 16 & 255) * style.noise >> 8


@inline
def column_slot(column: int, place: int, style: Style, counts: Ints) -> int:
    known_as = column if style.exact_columns else b.runs(column) << 8 | b.down(column)
    return b.column_key(known_as, place, place + 1) & len(counts) - 1


@inline
def count_columns(board: Ints, style: Style, counts: Ints, rules: Ints) -> int:
    """Count a board's columns, and return how often the rarest was counted before."""
    least = 1 << 30
    for place in range(rules[b.COLUMNS]):
        slot = column_slot(board[place], place, style, counts)
        least = min(least, counts[slot])
        counts[slot] += 1
    return least
