"""What a game remembers besides its steps: who made each move, and the branches that were taken back."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from eightsuits.rules import Move
from eightsuits.rules.branches import Branch, Spans, shared_moves, within

MOST_BRANCHES, LONGEST_BRANCH = 8, 1000


def worth_keeping(branches: Iterable[Branch], standing: Sequence[Move]) -> tuple[Branch, ...]:
    """Those with most of the player's moves that are nowhere else, so small undos push out no long one."""
    kept = [branch.up_to(LONGEST_BRANCH) for branch in branches]

    def worth(index: int) -> int:
        others = (standing, *(branch.moves for at, branch in enumerate(kept) if at != index))
        return kept[index].own_after(max(shared_moves(kept[index].moves, other) for other in others))

    while kept:
        least, index = min((worth(index), index) for index in range(len(kept)))
        if least and len(kept) <= MOST_BRANCHES:
            break
        del kept[index]
    return tuple(kept)


class History(NamedTuple):
    """`machine` covers the steps that can be redone too. `undone` has only branches that can no longer be."""

    machine: Spans = ()
    undone: tuple[Branch, ...] = ()

    def with_machine(self, first: int, last: int) -> "History":
        return self._replace(machine=within((*self.machine, (first, last)), last))

    def cut(self, moves: tuple[Move, ...], at: int) -> "History":
        """After a game with these moves has lost all but the first `at`."""
        branches = (*self.undone, Branch(moves, self.machine))
        return History(within(self.machine, at), worth_keeping(branches, moves[:at]))
