"""What a goal or a mistake says about a position."""

from itertools import pairwise

import msgspec

from eightsuits.rules import Column, Position
from eightsuits.rules.cards import pile_under


class Condition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Holds when all its parts do. docs/contributors/lessons.md says what each means."""

    together: tuple[str, ...] = ()
    apart: tuple[str, ...] = ()
    open: tuple[str, ...] = ()
    turned: tuple[int, ...] = ()
    unturned: tuple[int, ...] = ()
    turns: int = 0
    empty: int = 0
    spent: bool = False
    suits: int = 0
    deals: int = 0
    either: tuple["Condition", ...] = ()

    def holds(self, start: Position, position: Position) -> bool:
        columns = position.columns
        return (
            all(_lie_together(cards, position) for cards in self.together)
            and not any(_lie_together(cards, position) for cards in self.apart)
            and all(any(up[-1:] == (card,) for _, up in columns) for card in self.open)
            and all(len(columns[n - 1].down) < len(start.columns[n - 1].down) for n in self.turned)
            and all(columns[n - 1].down == start.columns[n - 1].down for n in self.unturned)
            and (not self.turns or _face_down(start) - _face_down(position) >= self.turns)
            and (not self.empty or sum(not up for _, up in columns) >= self.empty)
            and not (self.spent and any(_can_be_empty(column, position) for column in columns))
            and position.finished_suits >= self.suits
            and deals_made(start, position) >= self.deals
            and (not self.either or any(it.holds(start, position) for it in self.either))
        )


def deals_made(start: Position, position: Position) -> int:
    return -((len(position.stock) - len(start.stock)) // len(position.columns))


def _face_down(position: Position) -> int:
    return sum(len(down) for down, _ in position.columns)


def _can_be_empty(column: Column, position: Position) -> bool:
    down, up = column
    if down or not all(position.fits(card, under) for under, card in pairwise(up)):
        return False
    return not up or any(onto and position.fits(up[0], onto[-1]) for _, onto in position.columns)


def _lie_together(cards: str, position: Position) -> bool:
    # A finished suit counts, so that a player who is ahead of the task has still done it.
    return any(cards in " ".join(up) for _, up in position.columns) or any(
        cards in " ".join(reversed(pile_under(top))) for top in position.foundations
    )
