"""The sentences that sum up a reviewed game."""

from collections import defaultdict
from collections.abc import Iterable

from eightsuits.coach.reasons.facts import Kind
from eightsuits.words.chances import chance_text
from eightsuits.words.numbers import several

_HABITS: dict[Kind, str] = {
    "suit": "leaving a suit unfinished",
    "turn": "dealing while a card could still be turned",
    "gaps": "ending with fewer empty columns than you could have",
    "home": "leaving cards that could go to the foundations",
    "reach": "covering the cards of a suit that was within reach",
    "run": "missing chances to build in suit",
    "joins": "missing chances to build in suit",
    "ready": "blocking the move that would turn the next card",
    "king": "leaving a king on other cards",
    "order": "leaving cards out of order",
    "mixed": "mixing suits without need",
    "loose": "cluttering columns that were nearly empty",
    "places": "leaving few places for the next card",
    "depth": "digging into the deeper pile",
}


def _points(share: float) -> str:
    points = abs(share) * 100
    if points < 0.95:
        return f"{points:.1g} percentage points" if points >= 0.001 else "next to nothing"
    return several(round(points), "percentage point")


def game_summary(
    start: float, luck: float, given_up: float, accuracy: int | None, losses: Iterable[tuple[Kind, float]]
) -> str:
    """`losses` has, for each costly decision, the weightiest thing that the better plan had, and the cost."""
    began = f"Your chance of winning began at {chance_text(start)}."
    if accuracy is None:
        return f"{began} You made no choice that could change it."
    yours = (
        f"your decisions gave up {_points(given_up)}"
        if given_up > start / 100
        else "you gave up next to nothing"
    )
    cards = (
        f"The cards {'added' if luck > 0 else 'took'} {_points(luck)}"
        if abs(luck) > 1e-9
        else "Luck played no part"
    )
    return f"{began} {cards}, and {yours}.{_worst_habit(losses, given_up)}"


def _worst_habit(losses: Iterable[tuple[Kind, float]], given_up: float) -> str:
    costs: defaultdict[str, float] = defaultdict(float)
    for kind, cost in losses:
        costs[_HABITS[kind]] += cost
    habit = max(costs, key=costs.__getitem__, default="")
    if not habit or costs[habit] < given_up / 4:
        return ""
    return f" {'Most' if costs[habit] > given_up / 2 else 'Much'} of that went on {habit}."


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
