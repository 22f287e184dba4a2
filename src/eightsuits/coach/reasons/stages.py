"""A plan grouped by purpose."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from eightsuits.rules import DEAL, FOUNDATION, Move, Position, View
from eightsuits.rules.cards import ABOVE, SUIT_NAMES, label
from eightsuits.words.plan_walk import positions_along, turned_columns

_MOST_STAGES = 7
_BUILD, _HOME = "Build in suit", "Send cards to the foundations"
# What may end a stage, from the smallest gain to the largest.
_JOINS, _GAPS, _SUITS = range(3)


class Stage(NamedTuple):
    """So many moves in a row, the last of which achieves the purpose."""

    purpose: str
    moves: int


def stages(view: View, moves: Sequence[Move]) -> tuple[Stage, ...]:
    """The counts add up to the plan's length. The longer the plan, the larger a gain must be to be named."""
    positions = positions_along(view, moves)
    for least in (_JOINS, _GAPS, _SUITS):
        if len(found := _grouped(positions, moves, least)) <= _MOST_STAGES:
            break
    return tuple(found)


def _grouped(positions: list[Position], moves: Sequence[Move], least: int) -> list[Stage]:
    found, began = list[Stage](), 0
    for made, (move, (before, after)) in enumerate(zip(moves, pairwise(positions), strict=False), 1):
        purpose = _gain(positions[began], before, move, after, least)
        if not purpose and made == len(positions) - 1:
            purpose = _leftover(positions[began], after, moves[-1] == DEAL)
        if purpose:
            _add(found, Stage(purpose, made - began))
            began = made
    return found + [Stage("Deal", 1)] * (DEAL in moves)


def _add(found: list[Stage], stage: Stage) -> None:
    builds = found and all(one.purpose.startswith(("Join", _BUILD)) for one in (found[-1], stage))
    if builds or (found and found[-1].purpose == stage.purpose == _HOME):
        stage = Stage(_BUILD if builds else _HOME, found.pop().moves + stage.moves)
    if stage.purpose.startswith("Empty") and any(one.purpose == stage.purpose for one in found):
        stage = stage._replace(purpose=f"{stage.purpose} again")
    found.append(stage)


def _gain(start: Position, before: Position, move: Move, after: Position, least: int) -> str:
    """What the move completes, if the table is now better than at the stage's start."""
    card = before.columns[move.source].up[-move.cards]
    if after.finished_suits > before.finished_suits:
        return f"Finish the {SUIT_NAMES[card[1]]}"
    if turned := turned_columns(before, after):
        return f"Turn a card in column {turned[0] + 1}"
    if least <= _GAPS and _gaps(after) > _gaps(start) and not after.columns[move.source].up:
        return f"Empty column {move.source + 1}"
    if least > _JOINS:
        return ""
    if move.target == FOUNDATION:
        return _HOME
    onto = before.columns[move.target].up
    if onto and ABOVE.get(card) == onto[-1] and _joins(after) > _joins(start):
        return f"Join the {label(card)} to the {label(onto[-1])}"
    return ""


def _leftover(start: Position, end: Position, deals: bool) -> str:
    if not deals:
        return "Rearrange the cards"
    return "Fill the columns for the deal" if _gaps(start) and not _gaps(end) else "Tidy up for the deal"


def _gaps(position: Position) -> int:
    return sum(not column.up for column in position.columns)


def _joins(position: Position) -> int:
    return sum(ABOVE.get(card) == under for column in position.columns for under, card in pairwise(column.up))
