"""The coach's game on a deal, and the short win that goes with the deal."""

from itertools import islice

from eightsuits.coach.options import best_plan
from eightsuits.dealing.work_slices import Pace
from eightsuits.rules import Move, Position
from eightsuits.solver.cut_lines import shorten
from eightsuits.solver.packed import pack, pack_moves, unpack_moves
from eightsuits.solver.short_wins import ShortWins

# Beams, and not `solver.solve`, whose answer would depend on the speed of the machine.
_BEAMS = 3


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
    wins = ShortWins(start, unpack_moves(shorten(pack(start), pack_moves(known))))
    for attempt in islice(wins.attempts(), _BEAMS):
        wins.run(attempt)
        pace.pause()
    if not start.play_all(wins.moves).won:
        raise RuntimeError("The solver's line does not win.")
    return wins.moves
