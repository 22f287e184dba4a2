"""The coach's play once every card is in view, when the solver peeks at nothing."""

from eightsuits.coach.effort import Effort
from eightsuits.coach.endings import with_stand_ins
from eightsuits.coach.short_plans import trimmed
from eightsuits.rules import Move, View
from eightsuits.solver.attempts import solve_within
from eightsuits.solver.packed import pack_moves, pack_view


def winning_line(view: View, effort: Effort) -> tuple[Move, ...]:
    """A whole win, or no moves if none is found."""
    win = solve_within(with_stand_ins(view), effort.nodes).moves
    return trimmed(pack_view(view), pack_moves(win))
