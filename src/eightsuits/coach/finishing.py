"""The coach's play once every card is in view, when the solver peeks at nothing."""

from eightsuits.coach.effort import Effort
from eightsuits.coach.endings import with_stand_ins
from eightsuits.rules import Move, View
from eightsuits.solver.attempts import solve_within


def winning_line(view: View, effort: Effort) -> tuple[Move, ...]:
    """A whole win, or no moves if none is found."""
    return solve_within(with_stand_ins(view), effort.nodes).moves
