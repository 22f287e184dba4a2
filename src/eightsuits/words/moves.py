"""Moves in the player's words."""

from collections.abc import Sequence

from eightsuits.formats.records import Record
from eightsuits.rules.cards import SUIT_NAMES, UNKNOWN, label
from eightsuits.rules.moves import DEAL, FOUNDATION, Move
from eightsuits.rules.position import Position
from eightsuits.words.numbers import several


def describe(position: Position, move: Move) -> str:
    """A legal move as an instruction: "move the 9♠ from column 3 onto the 10♠ in column 7"."""
    if move == DEAL:
        return "deal"
    up = position.columns[move.source].up
    if move.target == FOUNDATION:
        what = label(up[-1]) if position.variant.game.single_cards else f"finished {SUIT_NAMES[up[-1][1]]}"
        return f"send the {what} from column {move.source + 1} to a foundation"
    onto = position.columns[move.target].up
    where = f"onto the {label(onto[-1])} in column" if onto else "to empty column"
    return f"move the {label(up[-move.cards])} from column {move.source + 1} {where} {move.target + 1}"


def describe_all(position: Position, moves: Sequence[Move]) -> list[str]:
    return list(map(describe, Record(position, tuple(moves[:-1])).positions(), moves))


def narrate(before: Position, step: Sequence[Move]) -> str:
    """What a step did, for someone who can't see it."""
    after, (first, *rest) = before.play_all(step), step
    if rest:
        said = [f"Made {several(len(step), 'move')}, from column {first.source + 1}."]
    elif first == DEAL:
        dealt, deals = before.stock[: len(before.columns)], -(-len(after.stock) // len(after.columns))
        names = "a row" if UNKNOWN in dealt else ", ".join(map(label, dealt))
        said = [f"Dealt: {names}. {several(deals, 'deal')} left."]
    elif first.between_columns:
        said = [f"Moved {label(before.columns[first.source].up[-first.cards])} to column {first.target + 1}."]
    else:
        said = []
    for number, (was, now) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if len(now.down) < len(was.down) and now.up:
            said.append(f"Turned up {label(now.up[0]).replace(UNKNOWN, 'a card')} in column {number}.")
        if was.up and not now.up and not after.won:
            said.append(f"Column {number} is empty.")
    for pile, top in enumerate(after.foundations):
        if before.foundations[pile : pile + 1] != (top,):
            said.append(
                f"Finished the {SUIT_NAMES[top[1]]}." if top[0] == "K" else f"{label(top)} on a foundation."
            )
    return " ".join(said)
