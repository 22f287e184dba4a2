"""A caption for each move of a plan: what it moves, and what it is for."""

from collections.abc import Sequence

from eightsuits.rules import DEAL, FOUNDATION, Move, Position, View
from eightsuits.rules.cards import ABOVE, RANK, SUIT_NAMES, label
from eightsuits.words.moves import describe
from eightsuits.words.numbers import capital
from eightsuits.words.plan_walk import positions_along, turned_columns


def captions(view: View, moves: Sequence[Move]) -> tuple[str, ...]:
    """Such as "Move the 9♠ from column 3 onto the 10♥ in column 7, to free the 5♦."."""
    positions = positions_along(view, moves)
    return tuple(
        _deal(view)
        if move == DEAL
        else f"{capital(_action(positions[at], move))}{_purpose(positions[at:], moves[at:])}."
        for at, move in enumerate(moves)
    )


def _deal(view: View) -> str:
    last = view.stock <= len(view.columns)
    return f"Deal {'the last' if last else 'a new row of'} cards, for more to work with."


def _moved(position: Position, move: Move) -> str:
    up = position.columns[move.source].up
    return label(up[-1]) if move.cards == 1 else f"run {label(up[-move.cards])}–{label(up[-1])}"


def _action(position: Position, move: Move) -> str:
    if move.target == FOUNDATION:
        return describe(position, move)
    onto = position.columns[move.target].up
    where = f"onto the {label(onto[-1])} in column" if onto else "into empty column"
    return f"move the {_moved(position, move)} from column {move.source + 1} {where} {move.target + 1}"


def _purpose(positions: Sequence[Position], moves: Sequence[Move]) -> str:
    """What the first of these moves is for. The rest are the plan's later moves."""
    (before, after), move = positions[:2], moves[0]
    up = before.columns[move.source].up
    card, left = up[-move.cards], after.columns[move.source].up
    onto = before.columns[move.target].up if move.between_columns else ()
    in_suit = bool(onto) and ABOVE.get(card) == onto[-1]
    if after.won:
        return ", to win"
    if after.finished_suits > before.finished_suits and move.between_columns:
        return f", to finish the {SUIT_NAMES[card[1]]}"
    if move.source in turned_columns(before, after):
        return f", to {'build in suit and ' * in_suit}turn the card under it"
    if not left:
        return f", to empty column {move.source + 1}"
    if move.target == FOUNDATION:
        return f", to uncover the {label(left[-1])}"
    was_in_suit, later = ABOVE.get(card) == left[-1], _later_use(positions[1:], moves[1:], move.source)
    if in_suit and not was_in_suit:
        return ", to build in suit"
    if later:
        return later
    if onto and (use := _takes_later(positions[1:], moves[1:], move.target)):
        return use
    if not onto and _fills_for_a_deal(before, moves):
        return ", since a deal needs every column filled"
    if not onto and card[0] == "K":
        return ", so that the king buries nothing"
    if onto and RANK[card] + 1 != RANK[left[-1]]:
        return ", to put it in order"
    return f", to uncover the {label(left[-1])}"


def _later_use(positions: Sequence[Position], moves: Sequence[Move], column: int) -> str:
    """What the plan next does with the card that has just been uncovered in this column."""
    for position, move in zip(positions, moves, strict=False):
        up = position.columns[column].up
        if move.source == column:
            return f", to free the {_moved(position, move)}"
        if move.target == column:
            coming = position.columns[move.source].up[-move.cards]
            return f", to make room for the {label(coming)} on the {label(up[-1])}"
    return ""


def _takes_later(positions: Sequence[Position], moves: Sequence[Move], column: int) -> str:
    for position, move in zip(positions, moves, strict=False):
        if move.source == column:
            break
        if move.target == column:
            return f", ready for the {label(position.columns[move.source].up[-move.cards])}"
    return ""


def _fills_for_a_deal(position: Position, moves: Sequence[Move]) -> bool:
    stays = all(move.source != moves[0].target for move in moves)
    return stays and moves[-1] == DEAL and not position.variant.game.deal_with_gap
