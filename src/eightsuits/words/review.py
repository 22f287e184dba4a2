"""The sentences that sum up a reviewed game."""

from eightsuits.words.chances import chance_text
from eightsuits.words.counting import several


def _points(share: float) -> str:
    points = abs(share) * 100
    return several(round(points), "point") if points >= 0.95 else f"{points:.1f} points"


def game_summary(start: float, luck: float, given_up: float, accuracy: int | None) -> str:
    began = f"You began with a chance of {chance_text(start)}."
    if accuracy is None:
        return f"{began} There is no decision to judge."
    yours = f"your decisions gave up {_points(given_up)}" if given_up >= 0.0005 else "you gave nothing away"
    if abs(luck) < 0.0005:
        return f"{began} Luck played no part, and {yours}."
    return f"{began} The cards {'added' if luck > 0 else 'took'} {_points(luck)}, and {yours}."


def decision_title(at: int, best: float, played: float) -> str:
    return f"Move {at + 1}: from {chance_text(best)} to {chance_text(played)}"


def par_sentence(won: bool, moves: int, suits: int, turned: int, hidden: int, *, stopped: bool) -> str:
    """`hidden` is the number of face-down cards at the start."""
    if won:
        return f"Seeing only what you see, the coach wins this deal in {several(moves, 'move')}."
    if stopped:
        return f"The coach was stopped after {several(moves, 'move')}."
    if not moves:
        return "The coach finds no way to win this deal."
    turning = f"turns {turned} of {several(hidden, 'face-down card')} and " * (hidden > 0)
    finishing = several(suits, "suit") if suits else "no suit"
    return f"Seeing only what you see, the coach loses this deal: it {turning}finishes {finishing}."
