"""Following a plan from a view, without knowing the unseen cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from eightsuits.formats.records import Record
from eightsuits.rules import DEAL, Column, Move, Position, View
from eightsuits.rules.cards import Card
from eightsuits.rules.view import SeenColumn

_STAND_IN = "AS"


def with_stand_ins(view: View) -> Position:
    """Any card can stand in for the unseen ones, since a plan ends when one of them would matter."""
    columns = tuple(Column((_STAND_IN,) * down, up) for down, up in view.columns)
    return Position(view.variant, columns, (_STAND_IN,) * view.stock, view.foundations)


def positions_along(view: View, moves: Sequence[Move]) -> list[Position]:
    """The start, then the position after each move but a deal."""
    return list(Record(with_stand_ins(view), tuple(move for move in moves if move != DEAL)).positions())


def up_to_a_new_card(start: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    """With the move that shows it, if any does."""
    position = start
    for count, move in enumerate(moves, 1):
        if (position := position.play(move)).unseen < start.unseen:
            return tuple(moves[:count])
    return tuple(moves)


def before_reveal(view: View, moves: Sequence[Move]) -> View:
    """The table at the end of a plan, with its deal not yet made and its card not yet turned."""
    end = with_stand_ins(view).play_all(move for move in moves if move != DEAL).view()
    pairs = zip(view.columns, end.columns, strict=True)
    return replace(
        end, columns=tuple(now if now.down == was.down else SeenColumn(was.down, ()) for was, now in pairs)
    )


def turned_columns(before: Position, after: Position) -> list[int]:
    pairs = zip(before.columns, after.columns, strict=True)
    return [place for place, (was, now) in enumerate(pairs) if len(now.down) < len(was.down)]


def finished_king(before: Position, after: Position) -> Card:
    """The king of a suit that was finished in between."""
    return min(top for top in Counter(after.foundations) - Counter(before.foundations) if top[0] == "K")
