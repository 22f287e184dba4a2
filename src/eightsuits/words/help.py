"""Hints and reviews in words."""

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
SLIGHT = 0.005  # a smaller loss of chance rounds to nothing
NO_PAR = "Par and the solver's verdict need every card to be known."
WON = "The game is won."
NOTHING_TO_WEIGH = "Make a move first, and the coach will weigh it."
ACCURACY = " Accuracy is 100% for play as good as the coach's, and falls with each chance given up."
STILL_WINNABLE = "This game can still be won from here."
NO_WAY_BACK = "No earlier position of this game is known to be winnable."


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


def way_back(undone: int, position: Position, at: int, played: Move) -> str:
    return (
        f"Back {several(undone, 'move')}, to the last position known to be winnable. At move {at + 1} you "
        f"chose to {describe(position, played)}; look for another way, or ask the solver."
    )


def meter_meaning(is_picked: bool) -> str:
    meaning = "The chance of winning from here with the coach's play, from what you can see."
    return f"{meaning} {caution(is_picked)}".strip()


def par(sentence: str) -> str:
    return f"Par: {sentence[:1].lower()}{sentence[1:]}"


def stage_label(purpose: str, moves: int) -> str:
    return f"{purpose}: {several(moves, 'move')}"


def last_winnable_label(moves: int | None) -> str:
    return "Solver" if moves is None else f"Solver: move {moves + 1}"


def decision_label(at: int, cost: float) -> str:
    return f"From move {at + 1}" + f": −{cost:.0%}" * (cost >= SLIGHT)
