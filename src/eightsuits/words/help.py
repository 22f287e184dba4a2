"""Hints and reviews in words."""

from collections.abc import Sequence

from eightsuits.rules import Move, Position
from eightsuits.words.counting import percent
from eightsuits.words.moves import describe

ADVISERS = {"coach": ("Coach", "sees only what you see"), "solver": ("Solver", "looks at the hidden cards")}
WON = "The game is won."
NO_SLIP = " The coach, seeing only what you saw, marks no clear mistake."


def winning_move(position: Position, move: Move) -> str:
    return f"On a winning line: {describe(position, move)}."


def no_win(position: Position, moves: Sequence[Move], proved: bool) -> str:
    doubt = "This game can no longer be won." if proved else "No win is known from here."
    return f"{doubt} " + (
        f"The best move found: {describe(position, moves[0])}." if moves else "No move seems to help."
    )


def last_winnable_label(moves: int | None) -> str:
    return "Verdict" if moves is None else f"Last winnable: before move {moves + 1}"


def slip_label(at: int) -> str:
    return f"Coach: move {at + 1}"


def slip(played: float, better: float, reason: str) -> str:
    rates = f"its plan at {percent(better)} and yours at {percent(played)}"
    return f"Seeing only what you saw, the coach rates {rates}. {reason}"
