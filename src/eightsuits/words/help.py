"""Hints in words."""

from collections.abc import Sequence

from eightsuits.rules import Move, Position
from eightsuits.words.chances import chance_text
from eightsuits.words.moves import describe
from eightsuits.words.numbers import several

ADVISERS = {
    "coach": ("Coach", "sees only what you see"),
    "solver": ("Solver", "looks at the hidden cards"),
    "lesson": ("Hint", ""),
}
WON = "The game is won."
NOTHING_TO_WEIGH = "Make a move first, and the coach will weigh it."


def winning_move(position: Position, move: Move) -> str:
    return f"On a winning line: {describe(position, move)}."


def no_win(position: Position, moves: Sequence[Move], proved: bool) -> str:
    doubt = "This game can no longer be won." if proved else "No win is known from here."
    return f"{doubt} " + (
        f"The best move found: {describe(position, moves[0])}." if moves else "No move seems to help."
    )


def chance(share: float) -> str:
    return f"Chance of winning: {chance_text(share)}"


def caution(is_picked: bool) -> str:
    return "The chance is cautious, since this deal is kinder than a plain shuffle." * is_picked


def meter_meaning(is_picked: bool) -> str:
    meaning = "The chance of winning from here with the coach's play, from what you can see."
    return f"{meaning} {caution(is_picked)}".strip()


def stage_label(purpose: str, moves: int) -> str:
    return f"{purpose}: {several(moves, 'move')}"
