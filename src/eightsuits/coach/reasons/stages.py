"""A plan grouped by purpose."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from eightsuits.language import msg, msg_in
from eightsuits.rules import DEAL, FOUNDATION, Move, Position, View
from eightsuits.rules.cards import ABOVE, Card, label
from eightsuits.words.moves import suit_name
from eightsuits.words.plan_walk import finished_king, positions_along, turned_columns

_MOST_STAGES = 7


class _Gain(Enum):
    """What may end a stage."""

    JOIN = auto()
    HOME = auto()
    GAP = auto()
    LARGE = auto()  # a finished suit or a turned card


class Stage(NamedTuple):
    """So many moves in a row, the last of which achieves the purpose."""

    purpose: str
    moves: int


def stages(view: View, moves: Sequence[Move]) -> tuple[Stage, ...]:
    """The counts add up to the plan's length. The longer the plan, the larger a gain must be to be named."""
    positions = positions_along(view, moves)
    for named in ({*_Gain}, {_Gain.GAP, _Gain.LARGE}, {_Gain.LARGE}):
        if len(found := _grouped(positions, moves, named)) <= _MOST_STAGES:
            break
    return tuple(found)


def _grouped(positions: list[Position], moves: Sequence[Move], named: set[_Gain]) -> list[Stage]:
    found, began, last = list[Stage](), 0, None
    for made, (move, (before, after)) in enumerate(zip(moves, pairwise(positions), strict=False), 1):
        gain, purpose = _gain(positions[began], before, move, after)
        if gain not in named:
            continue
        if gain == last and gain in (_Gain.JOIN, _Gain.HOME):
            began -= found.pop().moves
            purpose = msg("Build longer runs") if gain == _Gain.JOIN else purpose
        found.append(Stage(purpose, made - began))
        began, last = made, gain
    if left := len(positions) - 1 - began:
        found.append(Stage(_leftover(positions[began], positions[-1], DEAL in moves), left))
    return found + [Stage(msg_in("verb", "Deal"), 1)] * (DEAL in moves)


def _gain(start: Position, before: Position, move: Move, after: Position) -> tuple[_Gain | None, str]:
    """What the move completes, if the table is now better than at the stage's start."""
    card = before.columns[move.source].up[-move.cards]
    if after.finished_suits > before.finished_suits:
        return _Gain.LARGE, msg("Finish the {suit}", suit=suit_name(finished_king(before, after)))
    if turned := turned_columns(before, after):
        return _Gain.LARGE, msg("Turn a card in column {column}", column=turned[0] + 1)
    if len(_gaps(after)) > len(_gaps(start)):
        gained = _gaps(after) - _gaps(start)
        return _Gain.GAP, msg("Empty column {column}", column=min(gained) + 1)
    if move.target == FOUNDATION:
        return _Gain.HOME, msg("Play to the foundations")
    onto = before.columns[move.target].up
    joins, before_stage = _joins(after), _joins(start)
    if not onto or ABOVE.get(card) != onto[-1] or joins.total() <= before_stage.total():
        return None, ""
    if joins[card] <= before_stage[card]:  # it only took its twin's place
        return _Gain.JOIN, msg("Build longer runs")
    return _Gain.JOIN, msg("Join the {card} to the {under}", card=label(card), under=label(onto[-1]))


def _leftover(start: Position, end: Position, deals: bool) -> str:
    if not deals:
        return msg("Rearrange the cards")
    if _gaps(start) and not _gaps(end):
        return msg("Fill the columns for the deal")
    return msg("Tidy up for the deal")


def _gaps(position: Position) -> set[int]:
    return {place for place, column in enumerate(position.columns) if not column.up}


def _joins(position: Position) -> Counter[Card]:
    """The cards that lie on the next of their suit."""
    pairs = (pair for column in position.columns for pair in pairwise(column.up))
    return Counter(card for under, card in pairs if ABOVE.get(card) == under)
