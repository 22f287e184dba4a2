"""Moving a sequence of mixed suits by legal moves, parking parts of it on spare cards and in gaps."""

from functools import lru_cache
from typing import NamedTuple

from eightsuits.language import msg
from eightsuits.rules.cards import ABOVE, Cards, run_length
from eightsuits.rules.errors import IllegalMove
from eightsuits.rules.moves import Move
from eightsuits.rules.position import Position

# For each card from the highest: does it start a run, and is there a spare card to park it on?
Shape = tuple[tuple[bool, bool], ...]
_NEVER = 10**6
NO_ROOM = msg(
    "Mixed suits move a run at a time, and there are too few empty columns and spare cards for that."
)


class _Split(NamedTuple):
    moves: int
    at: int = 0
    in_gap: bool = False


def sequence_length(position: Position, source: int) -> int:
    """How many cards at the open end of the column are each built on the one before."""
    up = position.columns[source].up
    length = min(len(up), 1)
    while length < len(up) and position.fits(up[-length], up[-length - 1]):
        length += 1
    return length


@lru_cache(maxsize=8192)
def _best(shape: Shape, gaps: int, to_gap: bool, empties: bool) -> _Split:
    """Park a tail, move the rest, bring the tail back. An empty target or source serves as a gap."""
    if not any(starts for starts, _ in shape[1:]):
        return _Split(1)
    best = _Split(_NEVER)
    for at in range(1, len(shape)):
        in_gap = not shape[at][1]
        if (left := gaps - in_gap) >= 0:
            moves = _best(shape[at:], left + to_gap, in_gap, False).moves
            moves += _best(shape[:at], left, to_gap, empties).moves
            moves += _best(shape[at:], left + empties, False, in_gap).moves
            best = min(best, _Split(moves, at, in_gap))
    return best


def plan_sequence(position: Position, source: int, cards: int, target: int) -> tuple[Move, ...] | None:
    """Moves that carry these cards to a column that takes them and leave all else as it was, if any do."""
    down, up = position.columns[source]
    lifted = up[-cards:]
    spares = [_spare_for(position, lifted[at:], (source, target)) for at in range(cards)]
    shape = tuple((ABOVE.get(lifted[at]) != lifted[at - 1], spares[at] is not None) for at in range(cards))

    def carry(
        first: int, end: int, origin: int, goal: int, gaps: list[int], to_gap: bool, empties: bool
    ) -> list[Move]:
        _, at, in_gap = _best(shape[first:end], len(gaps), to_gap, empties)
        if not at:
            return [Move(origin, goal, end - first)]
        at, spare = first + at, spares[first + at]
        park, left = (gaps[0], gaps[1:]) if spare is None else (spare, gaps)
        return [
            *carry(at, end, origin, park, left + [goal] * to_gap, in_gap, False),
            *carry(first, at, origin, goal, left, to_gap, empties),
            *carry(at, end, park, goal, left + [origin] * empties, False, in_gap),
        ]

    gaps = [index for index, column in enumerate(position.columns) if not column.up and index != target]
    to_gap, empties = not position.columns[target].up, not down and cards == len(up)
    if _best(shape, len(gaps), to_gap, empties).moves >= _NEVER:
        return None
    return tuple(carry(0, cards, source, target, gaps, to_gap, empties))


def legal_steps(position: Position, move: Move) -> tuple[Move, ...]:
    """The move itself or, for mixed suits, the legal moves that make it. Raises IllegalMove if none do."""
    try:
        position.check(move)
    except IllegalMove as refusal:
        if refusal.rule != "run" or not move.between_columns or move.source == move.target:
            raise
        if not 0 < move.cards <= sequence_length(position, move.source):
            raise
        position.check_build(position.columns[move.source].up[-move.cards], move.target)
        if moves := plan_sequence(position, move.source, move.cards, move.target):
            return moves
        raise IllegalMove("run", NO_ROOM, [move.source]) from None
    return (move,)


def _spare_for(position: Position, tail: Cards, busy: tuple[int, int]) -> int | None:
    for index, (_, up) in enumerate(position.columns):
        # A parked tail that finished a suit would not be there to fetch.
        if index not in busy and up and position.fits(tail[0], up[-1]) and run_length(up + tail) < 13:
            return index
    return None
