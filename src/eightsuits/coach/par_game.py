"""Par: what the coach does with a deal."""

import threading

from eightsuits.coach.answers import Par
from eightsuits.coach.options import best_plan
from eightsuits.coach.reasons.review import par_sentence
from eightsuits.rules import Position


def _face_down(position: Position) -> int:
    return position.unseen - len(position.stock)


def par(start: Position, *, stop: threading.Event | None = None) -> Par:
    """The coach plays the game out, from views only and without undo."""
    position, moves = start, 0
    while not (stopped := bool(stop and stop.is_set())) and (plan := best_plan(position.view())):
        position, moves = position.play_all(plan), moves + len(plan)
    suits, turned = position.finished_suits, _face_down(start) - _face_down(position)
    return Par(position.won, moves, suits, turned, par_sentence(position.won, moves, suits, stopped=stopped))
