"""A caption for each move of a plan: what it moves, and what it is for."""

from collections.abc import Sequence
from typing import NamedTuple

from eightsuits.language import msg, sentences
from eightsuits.rules import DEAL, FOUNDATION, Move, Position, View
from eightsuits.rules.cards import ABOVE, label
from eightsuits.words.moves import instruction, suit_name
from eightsuits.words.plan_walk import finished_king, positions_along, turned_columns


class _Use(NamedTuple):
    """What a move is for: said after the move, and said as the way to begin."""

    effect: str
    first: str


def captions(view: View, moves: Sequence[Move]) -> tuple[str, ...]:
    """Such as "Move the 9♠ from column 3 onto the 10♥ in column 7. That frees the 5♦."."""
    positions = positions_along(view, moves)
    return tuple(
        sentences(
            instruction(positions[at], move),
            None if move == DEAL else _use(positions[at:], moves[at:]).effect,
        )
        for at, move in enumerate(moves)
    )


def first_step(view: View, moves: Sequence[Move]) -> str:
    """What the first of these moves is for, such as "First free the 5♦."."""
    return msg("First deal.") if moves[0] == DEAL else _use(positions_along(view, moves), moves).first


def _use(positions: Sequence[Position], moves: Sequence[Move]) -> _Use:
    """Of the first of these moves. The rest are the plan's later moves."""
    (before, after), move = positions[:2], moves[0]
    card, left = before.columns[move.source].up[-move.cards], after.columns[move.source].up
    onto = before.columns[move.target].up if move.between_columns else ()
    if after.won:
        return _Use(msg("That wins the game."), msg("This move wins the game."))
    if after.finished_suits > before.finished_suits and move.target != FOUNDATION:
        suit = suit_name(finished_king(before, after))
        return _Use(msg("That finishes the {suit}.", suit=suit), msg("First finish the {suit}.", suit=suit))
    if move.source in turned_columns(before, after):
        return _Use(msg("That turns a card."), msg("First turn a card."))
    if not left:
        return _Use(
            msg("That empties the column."), msg("First empty column {column}.", column=move.source + 1)
        )
    if onto and ABOVE.get(card) == onto[-1] != left[-1]:
        join = msg("First join the {card} to the {under}.", card=label(card), under=label(onto[-1]))
        return _Use(msg("Now they move together."), join)
    for position, later in zip(positions[1:], moves[1:], strict=False):
        if move.source in (later.source, later.target):
            name = label(position.columns[later.source].up[-later.cards])
            if later.source == move.source:
                return _Use(
                    msg("That frees the {card}.", card=name), msg("First free the {card}.", card=name)
                )
            room = msg("First make room for the {card}.", card=name)
            return _Use(msg("That makes room for the {card}.", card=name), room)
    stays = all(later.source != move.target for later in moves)
    if (
        move.between_columns
        and not onto
        and stays
        and DEAL in moves
        and not before.variant.game.deal_with_gap
    ):
        fill = msg("First fill column {column} for the deal.", column=move.target + 1)
        return _Use(msg("A deal needs every column filled."), fill)
    name = label(left[-1])
    return _Use(msg("That uncovers the {card}.", card=name), msg("First uncover the {card}.", card=name))
