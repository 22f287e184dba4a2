"""Which plan to play while some cards are unseen, and which others to name beside it."""

from eightsuits.coach.effort import Effort
from eightsuits.coach.endings import ending_after, outline, table
from eightsuits.coach.plan_values import Scales
from eightsuits.coach.planner import Ending, Planner
from eightsuits.kernels.coach.plan_search import outline_of
from eightsuits.rules import Move, View

Moves = tuple[Move, ...]
_MOST_ALIKE = 2


def _close_rivals(endings: list[Ending], effort: Effort) -> list[Ending]:
    """Endings with one outline differ little, so a few of them are enough."""
    close: list[Ending] = []
    for ending in endings:
        if len(close) == effort.rivals or ending.merit < endings[0].merit - effort.margin:
            break
        if sum(outline_of(other.kind) == outline_of(ending.kind) for other in close) < _MOST_ALIKE:
            close.append(ending)
    return close


class Choice:
    """`plan` is the one to play; it is empty if there is none. A plan is weighed only once that is needed."""

    def __init__(self, view: View, effort: Effort, seed: int) -> None:
        self._view, self._effort = view, effort
        self._planner, self._scales = Planner(view, effort), Scales(view, effort, seed)
        self._odds: dict[Moves, float] = {}
        close = _close_rivals(self._planner.endings, effort)
        plans = [self._planner.moves(ending.kind) for ending in close]
        # Of plans that differ only in the order of the columns, the network's favourite stands for all.
        self._close = list({table(view, moves): moves for moves in reversed(plans)}.values())
        self._close.sort(key=plans.index)
        if len(self._close) > 1:
            costs = {
                moves: self._planner.cost(end.kind, moves) for end, moves in zip(close, plans, strict=True)
            }
            self._close.sort(key=lambda moves: costs[moves] - self.odds(moves))
        self.plan: Moves = self._close[0] if self._close else ()

    def odds(self, moves: Moves) -> float:
        """The raw log-odds of a win after a plan that shows a card."""
        if moves not in self._odds:
            self._odds[moves] = self._scales.weigh(ending_after(self._view, moves))
        return self._odds[moves]

    def rivals(self) -> list[Moves]:
        """The best plan with each other outline, best first; failing that, one with another ending."""
        view, ours = self._view, outline(self._view, self.plan)
        close = {outline(view, moves): moves for moves in reversed(self._close)}
        if found := [moves for its, moves in close.items() if its != ours]:
            return sorted(found, key=lambda moves: -self.odds(moves))
        alike = self._close[1:]
        for ending in self._planner.endings:
            moves = self._planner.moves(ending.kind)
            if outline(view, moves) != ours:
                return [moves]
            if table(view, moves) != table(view, self.plan):
                alike.append(moves)
        return alike[:1]
