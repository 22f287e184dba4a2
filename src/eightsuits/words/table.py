"""What the table says about the game on it, and about the player's other games."""

from collections.abc import Sequence

from eightsuits.rules import Move, Position
from eightsuits.words.engine import LOG
from eightsuits.words.moves import describe
from eightsuits.words.numbers import capital, clock, several

STALE = "The game has moved on in another window. This is where it stands now."
FAULT = f"Eightsuits hit a fault; {LOG} has the cause."
STRICT = "Strict mode is on: no undo and no help. You can turn it off in the settings."
STRICT_REVIEW = "Strict mode is on, so this deal can be reviewed only when you can no longer play on with it."
GAME_OVER = "That game is over. You can try it again."
NOTHING_TO_TAKE_BACK = "There is no earlier game to go back to."
CANNOT_FINISH = "Finish needs every card face up, the stock gone and a known win."
NO_SUGGESTION = "There is no next step to suggest just now."
NOTHING_TO_UNDO = "There is nothing to undo."
UNDO_A_DEAL = "There is no move to undo. To get your last game back, use Take it back."
NO_EXERCISE = "There is no lesson or second try on the table."
STOPPED = "That was stopped before it was ready."
BUSY = "Too much is being worked out at once. Try again in a moment."
NO_WIN = "This game can no longer be won."
RESTARTED = "Restarted from the first move."
DEAD_END = "No moves are left. The game is lost."
IN_CIRCLES = "The moves that are left only go round in circles. The game can't be won from here."
PAUSED = "The clock is stopped."
WON, WON_AGAIN = "You won!", "Won again"
WON_RECORD = "This record is of a game that was won."
WHERE_LOST = "Where did I lose it?"
LABELS = {
    "undo": "Undo",
    "restart": "Restart",
    "review": "Review",
    "deal-again": "New deal",
    "other-games": "Other games",
    "new-to-spider": "I'm new to it",
    "knows-spider": "I know one or two suits",
    "plays-four-suits": "I play four suits",
    "way-back": "Go back to a winnable point",
    "daily-result": "Par and streak",
    "finish": "Finish",
    "take-back": "Take it back",
    "undo-it": "Undo it",
    "hint": "Hint",
    "lesson-again": "Start again",
    "next-lesson": "Next lesson",
    "weigh": "Judge it",
    "try-once-more": "Once more",
    "leave": "Back to my game",
}


def daily_origin(day: str) -> str:
    return f"daily deal {day}"


def origin(level: str | None, measured: bool, deal: str | None) -> str:
    if not level:
        return f"deal {deal}" if deal else "laid out"
    return (
        f"{level} (old levels)"
        if not measured
        else f"{level}, a real shuffle"
        if deal
        else f"{level}, arranged"
    )


def subtitle(suits: int, origin: str, is_practice: bool, saving: bool) -> str:
    parts = ["Not saved" * (not saving), several(suits, "suit"), origin, "practice" * is_practice]
    return " · ".join(filter(None, parts))


def figures(score: int, moves: int, seconds: float) -> str:
    return f"{score} points, {progress(moves, seconds)}"


def progress(moves: int, seconds: float) -> str:
    return f"{several(moves, 'move')}, {clock(seconds)}"


def details(origin: str, figures: str, counts: bool) -> str:
    return capital(f"{origin} · {figures}" + " · practice" * (not counts))


def outcome(result: str | None, unaided: bool, stuck: bool, on_table: bool) -> str:
    if result is None:
        return "On the table" if on_table else "In progress"
    if result == "won":
        return "Won unaided" if unaided else "Won"
    return "Lost, no moves left" if stuck else "Lost"


def win_note(counts: bool, unaided: bool, played_for: bool) -> str:
    if not counts:
        return "This was practice, so it is not in your statistics."
    return (
        "Without undo or help."
        if unaided
        else "Some moves were played for you, so it sets no best." * played_for
    )


def first_win(figures: str) -> str:
    return f"Your first win is the one that counts: {figures}."


def finish_offer(tidying: bool) -> str:
    if tidying:
        return "Only joining the suits is left."
    return "Every card is in view, and a win is known. Finishing for you counts as help."


def take_back_offer(restarted: bool, gave_up: str) -> str:
    if restarted:
        return "Restarted. Not what you meant?"
    return f"Your last game of {gave_up} now counts as lost. Not what you meant?"


def take_back_label(restarted: bool) -> str:
    return "Take back the restart" if restarted else "Take back the new deal"


def gives_up(variant: str, moves: int) -> str:
    return f"Dealing gives up your game of {variant}, {several(moves, 'move')} in. That counts as a loss."


def new_game(variant: str) -> str:
    return f"{variant}. A new game is on the table."


def continued(variant: str, moves: int) -> str:
    return f"{variant}. Your game goes on, {several(moves, 'move')} in."


def undone(position: Position, step: Sequence[Move]) -> str:
    return f"Undone: {describe(position, step[0]) if len(step) == 1 else several(len(step), 'move')}."


def went_back(moves: int) -> str:
    return f"Back to before move {moves + 1}."
