"""The coach's game on a deal, and the short win that goes with the deal."""

from eightsuits.coach.options import best_plan
from eightsuits.dealing.pacing import Pace
from eightsuits.rules import Move, Position
from eightsuits.solver import beam
from eightsuits.solver.packing import pack, pack_moves, unpack_moves
from eightsuits.solver.shortening import shorten
from eightsuits.solver.weights import weights_for

# Beams, and not `solver.solve`, whose answer would depend on the speed of the machine.
_WIDTHS = (48, 160, 500)


def coach_win(start: Position, pace: Pace) -> tuple[Move, ...] | None:
    """The coach's moves, if they win."""
    position, moves = start, list[Move]()
    while plan := best_plan(position.view()):
        position = position.play_all(plan)
        moves += plan
        pace.pause()
    return tuple(moves) if position.won else None


def short_win(start: Position, known: tuple[Move, ...], pace: Pace) -> tuple[Move, ...]:
    """The shortest of the solver's wins and of a known one, once each is shortened. It has been replayed."""
    packed, lines = pack(start), [pack_moves(known)]
    for width in _WIDTHS:
        if (line := beam.search(packed, width, weights_for(start.variant)).line) is not None:
            lines.append(line)
        pace.pause()
    moves = unpack_moves(min((shorten(packed, line) for line in lines), key=len))
    if not start.play_all(moves).won:
        raise RuntimeError("The solver's line does not win.")
    return moves
