"""Where a plan ends, and when two plans end alike."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from eightsuits.language import msg
from eightsuits.rules import DEAL, EightsuitsError, Move, Position, View
from eightsuits.rules.view import SeenColumn
from eightsuits.words.plan_walk import with_stand_ins as with_stand_ins


def all_in_view(view: View) -> bool:
    return not view.stock and not any(column.down for column in view.columns)


def _played(view: View, moves: Sequence[Move]) -> Position:
    """The position after all the moves but a final deal."""
    start = with_stand_ins(view)
    before_last = start.play_all(moves[:-1])
    if before_last.unseen < start.unseen:
        raise EightsuitsError(msg("Only the last move of a plan may turn a card or deal."))
    if not moves:
        return start
    before_last.check(moves[-1])
    return before_last if moves[-1] == DEAL else before_last.play(moves[-1])


def _columns(view: View, end: Position) -> tuple[SeenColumn, ...]:
    pairs = zip(view.columns, end.columns, strict=True)
    return tuple(SeenColumn(was.down, now.up if len(now.down) == was.down else ()) for was, now in pairs)


def ending_after(view: View, moves: Sequence[Move]) -> View:
    """The table at the end of a plan, with its deal not yet made and its card not yet turned."""
    end = _played(view, moves)
    return replace(end.view(), columns=_columns(view, end))


def shows_a_card(view: View, moves: Sequence[Move]) -> bool:
    return DEAL in moves or _played(view, moves).unseen < with_stand_ins(view).unseen


def table(view: View, moves: Sequence[Move]) -> Hashable:
    """Equal for plans whose endings differ at most in the order of the columns."""
    return DEAL in moves, tuple(sorted(_columns(view, _played(view, moves))))


def outline(view: View, moves: Sequence[Move]) -> Hashable:
    """What stands out about a plan: the columns whose cards it turns, and the gaps that it leaves."""
    columns = _columns(view, _played(view, moves))
    turned = tuple(place for place, (down, up) in enumerate(columns) if down and not up)
    return turned, sum(not down and not up for down, up in columns)
