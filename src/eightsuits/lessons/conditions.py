"""What a goal or a mistake says about a position."""

import msgspec

from eightsuits.rules import Position
from eightsuits.rules.cards import pile_under


class Condition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Holds when all its parts do. Columns count from 1, and `turned` and `deals` from the lesson's start."""

    together: tuple[str, ...] = ()
    apart: tuple[str, ...] = ()
    open: tuple[str, ...] = ()
    turned: tuple[int, ...] = ()
    empty: int = 0
    suits: int = 0
    deals: int = 0

    def holds(self, start: Position, position: Position) -> bool:
        columns = position.columns
        return (
            all(_lie_together(cards, position) for cards in self.together)
            and not any(_lie_together(cards, position) for cards in self.apart)
            and all(any(up[-1:] == (card,) for _, up in columns) for card in self.open)
            and all(len(columns[n - 1].down) < len(start.columns[n - 1].down) for n in self.turned)
            and sum(not up for _, up in columns) >= self.empty
            and position.finished_suits >= self.suits
            and -((len(position.stock) - len(start.stock)) // len(columns)) >= self.deals
        )


def _lie_together(cards: str, position: Position) -> bool:
    # A finished suit counts, so that a player who is ahead of the task has still done it.
    return any(cards in " ".join(up) for _, up in position.columns) or any(
        cards in " ".join(reversed(pile_under(top))) for top in position.foundations
    )
