"""One game by someone's agent, which may do anything."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from eightsuits.rules import EightsuitsError, Move, Position, View
from eightsuits.rules.errors import quoted
from eightsuits.surveys.agent_process import Forfeit

MOST_IDLE_MOVES = 1000


class Played(NamedTuple):
    """The legal moves that were made. A win has no `why`."""

    moves: tuple[Move, ...]
    why: str | None = None
    detail: str | None = None


def refereed_game(position: Position, ask: Callable[[View], Sequence[Move | str]]) -> Played:
    moves: list[Move] = []
    idle = 0
    try:
        while (view := position.view()).status == "playing":
            if not (plan := ask(view)):
                return Played(tuple(moves), "resigned")
            for given in plan:
                before, (move, position) = position, _play(position, given)
                moves.append(move)
                if position.won:
                    break
                same = (position.unseen, position.foundations) == (before.unseen, before.foundations)
                if (idle := idle + 1 if same else 0) == MOST_IDLE_MOVES:
                    raise Forfeit("endless", f"{idle} moves showed no card and sent none to a foundation.")
    except Forfeit as forfeit:
        return Played(tuple(moves), forfeit.why, str(forfeit))
    return Played(tuple(moves), None if position.won else "stuck")


def _play(position: Position, given: Move | str) -> tuple[Move, Position]:
    try:
        move = position.read_move(given) if isinstance(given, str) else given
    except EightsuitsError as error:
        raise Forfeit("illegal", str(error)) from None
    try:
        return move, position.play(move)
    except EightsuitsError as error:
        raise Forfeit("illegal", f"{quoted(move)}: {error}") from None
