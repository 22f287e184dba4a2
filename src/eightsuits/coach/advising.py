"""From a view to advice."""

import threading
import time
from collections.abc import Iterable
from functools import cache

from eightsuits.coach.answers import Advice, Slip, Stretch
from eightsuits.coach.effort import Effort, effort_for
from eightsuits.coach.planner import SHOWS_NOTHING, Planner
from eightsuits.kernels import board
from eightsuits.rules import Move, View, deal
from eightsuits.solver import beam, solving
from eightsuits.solver.packing import pack_view, unpack_moves
from eightsuits.solver.shortening import shorten
from eightsuits.solver.weights import weights_for
from eightsuits.words.advice import before_reveal, explain

_CLEARLY_BETTER = 0.08
_MOST_SLIPS = 3
_MOST_DOUBLINGS = 4


def _plan(view: View, effort: Effort, seed: int) -> tuple[Move, ...]:
    if view.stock or any(column.down for column in view.columns):
        planner = Planner(view, effort, seed)
        return planner.moves(planner.choose())
    # With every card in view, the solver's search peeks at nothing.
    packed = pack_view(view)
    for width, which in ((1, board.PROMISING), (5, board.PROMISING), (10, board.ANY_SPLIT)):
        line = beam.search(packed, effort.width * width, weights_for(view.variant), which=which).line
        if line is not None:
            return unpack_moves(shorten(packed, line))
    return ()


def advise(
    view: View, seconds: float | None = None, *, seed: int = 0, stop: threading.Event | None = None
) -> Advice:
    """What to do next. Without `seconds` the answer depends only on the view and the seed."""
    if not isinstance(view, View):
        raise TypeError("The coach takes a view, such as position.view(), so that it cannot peek.")
    if seconds is not None:
        solving.check_seconds(seconds)
        warm_up()
    began, effort = time.perf_counter(), effort_for(view)
    moves = _plan(view, effort, seed) if view.status == "playing" else ()
    for _ in range(_MOST_DOUBLINGS if view.status == "playing" else 0):
        # Each round takes up to three times as long as all before it.
        if seconds is None or (time.perf_counter() - began) * 4 > seconds or (stop and stop.is_set()):
            break
        effort = effort.doubled()
        moves = _plan(view, effort, seed) or moves
    return Advice(moves, explain(view, moves))


def second_opinions(stretches: Iterable[Stretch], *, stop: threading.Event | None = None) -> list[Slip]:
    """The few stretches of a game where the coach, knowing no more than the player, sees clearly better."""
    slips = []
    for at, view, moves in stretches:
        if stop and stop.is_set():
            break
        effort = effort_for(view)
        ours, theirs = Planner(view, effort, 0), Planner(before_reveal(view, moves), effort, 0)
        # With no patience, the search evaluates its root and stops.
        best, played = ours.search(effort.width, effort.patience), theirs.search(1, -1)
        if best in SHOWS_NOTHING or played in SHOWS_NOTHING:
            continue
        if ours.network_chance(best) - theirs.network_chance(played) < _CLEARLY_BETTER / 2:
            continue
        better, worse, plan = ours.lookahead_chance(best), theirs.lookahead_chance(played), ours.moves(best)
        if better - worse >= _CLEARLY_BETTER:
            slips.append(Slip(at, worse, better, Advice(plan, explain(view, plan))))
    return sorted(sorted(slips, key=lambda slip: slip.played_chance - slip.better_chance)[:_MOST_SLIPS])


@cache
def warm_up() -> None:
    """Compile the kernels, or load them from disk."""
    solving.warm_up()
    planner = Planner(deal("spiderette", 1).view(), Effort(1, 1, deals=1), 0)
    planner.lookahead_chance(planner.search(1, 1))
