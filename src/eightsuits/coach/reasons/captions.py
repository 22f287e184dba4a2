"""A caption for each move of a plan: what it moves, and what it is for."""

from collections.abc import Sequence

from eightsuits.language import msg, sentences
from eightsuits.rules import DEAL, FOUNDATION, Move, Position, View
from eightsuits.rules.cards import ABOVE, label
from eightsuits.words.moves import instruction, suit_name
from eightsuits.words.plan_walk import finished_king, positions_along, turned_columns


def captions(view: View, moves: Sequence[Move]) -> tuple[str, ...]:
    """Such as "Move the 9♠ from column 3 onto the 10♥ in column 7. That frees the 5♦."."""
    positions = positions_along(view, moves)
    return tuple(
        sentences(
            instruction(positions[at], move), None if move == DEAL else _use(positions[at:], moves[at:])
        )
        for at, move in enumerate(moves)
    )


def _use(positions: Sequence[Position], moves: Sequence[Move]) -> str:
    """What the first of these moves is for. The rest are the plan's later moves."""
    (before, after), move = positions[:2], moves[0]
    card, left = before.columns[move.source].up[-move.cards], after.columns[move.source].up
    onto = before.columns[move.target].up if move.between_columns else ()
    if after.won:
        return msg("That wins the game.")
    if after.finished_suits > before.finished_suits and move.target != FOUNDATION:
        return msg("That finishes the {suit}.", suit=suit_name(finished_king(before, after)))
    if move.source in turned_columns(before, after):
        return msg("That turns a card.")
    if not left:
        return msg("That empties the column.")
    if onto and ABOVE.get(card) == onto[-1] != left[-1]:
        return msg("Now they move together.")
    for position, later in zip(positions[1:], moves[1:], strict=False):
        if later.source == move.source:
            return msg("That frees the {card}.", card=label(position.columns[later.source].up[-later.cards]))
        if later.target == move.source:
            coming = position.columns[later.source].up[-later.cards]
            return msg("That makes room for the {card}.", card=label(coming))
    stays = all(later.source != move.target for later in moves)
    if (
        move.between_columns
        and not onto
        and stays
        and DEAL in moves
        and not before.variant.game.deal_with_gap
    ):
        return msg("A deal needs every column filled.")
    return msg("That uncovers the {card}.", card=label(left[-1]))
