"""From a view to advice."""

import math
import threading
import time
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from eightsuits.coach.answers import Advice, Slip, Stretch
from eightsuits.kernels import board, features, foresight, lanes, network, planning
from eightsuits.kernels.compiling import Floats, Ints
from eightsuits.rules import DEAL, Move, Variant, View, deal
from eightsuits.solver import beam, solving
from eightsuits.solver.packing import CODE, pack_view, unpack_moves
from eightsuits.solver.shortening import shorten
from eightsuits.solver.weights import weights_for
from eightsuits.words.advice import before_the_news, explain, without_circles

NETWORKS = Path(__file__).with_name("networks")
_NEVER = np.zeros(1, np.int64)
_CLEARLY_BETTER = 0.08
_MOST_SLIPS = 3
_MOST_DOUBLINGS = 4
_TRUST = 0.88  # the share of a plan's worth that comes from looking ahead
_HOPELESS, _SURE = -2.2, 6.0  # in log-odds: beyond these, looking ahead has nothing to add


class Effort(NamedTuple):
    """The beam that finds plans; how many of them are weighed further, and with what beam."""

    width: int = 56
    patience: int = 18
    rivals: int = 7
    margin: float = 0.5
    inner_width: int = 6
    inner_patience: int = 9
    deals: int = 40

    def doubled(self) -> "Effort":
        return self._replace(
            width=self.width * 2,
            patience=self.patience + 2,
            rivals=self.rivals + 1,
            inner_width=self.inner_width * 3 // 2,
            inner_patience=self.inner_patience + 1,
            deals=self.deals * 3 // 2,
        )


# By the number of suits: with fewer there are fewer cards to imagine, which leaves time for more.
USUAL = {
    4: Effort(rivals=6, inner_width=5),
    2: Effort(),
    1: Effort(rivals=8, inner_width=10, inner_patience=11, deals=64),
}
# Once the stock is gone the game turns on long manoeuvres, which narrow beams miss.
ENDGAME = Effort(width=160, patience=22, rivals=5, margin=0.8, inner_width=12, inner_patience=13)


def effort_for(view: View) -> Effort:
    return USUAL[view.variant.suits] if view.stock else ENDGAME


def network_name(variant: Variant) -> str:
    game = variant.game
    if game.single_cards or (game.by_suit and variant.suits > 1):
        return "face-up"
    if game.decks == 1 and variant.suits > 1:
        return "one-deck"
    return {1: "one-suit", 2: "two-suits", 4: "four-suits"}[variant.suits]


@cache
def _weights(name: str) -> Floats:
    weights = lanes.rows(network.ROWS)
    weights[:] = np.load(NETWORKS / f"{name}.npy")
    return weights


def _chance(odds: float) -> float:
    return network.chance(max(odds, -50))


def _odds(chance: float) -> float:
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))


class _Thought:
    """One look at one view."""

    def __init__(self, view: View, effort: Effort, seed: int) -> None:
        self.view, self.effort, self.seed, self.packed = view, effort, seed % 2**60, pack_view(view)
        self.rules = self.packed.rules.copy()
        self.judge = network.new_judge(_weights(network_name(view.variant)))
        self.judge.unseen[:64] = np.bincount([CODE[card] for card in view.unseen_cards()], minlength=64)
        self.judge.unseen[features.SUITS] = view.variant.suits
        self.root, self.piles = (
            np.empty(board.BOARD, np.int64),
            np.empty(1 << (effort.width * 1024).bit_length(), np.int64),
        )
        board.load(self.root, *self.packed, self.piles)
        self.inner = planning.new_desk(effort.inner_width)

    def search(self, width: int, patience: int, which: int = board.PROMISING) -> int:
        self.desk = planning.new_desk(width)
        effort = np.array([width, patience, which], np.int64)
        return foresight.best_ending(self.root, effort, self.desk, self.judge, self.rules, self.piles)

    def worth(self, kind: int) -> float:
        effort, at_a_glance = self.effort, _chance(self.desk.values[kind])
        inner = np.array([effort.inner_width, effort.inner_patience, board.PROMISING], np.int64)
        dice, spare = np.array([self.seed], np.int64), np.empty(board.BOARD + 64, np.int64)
        ahead = foresight.expected_chance(
            self.desk.endings[kind],
            planning.is_deal(kind),
            effort.deals,
            dice,
            inner,
            self.inner,
            self.judge,
            self.rules,
            self.piles,
            spare,
        )
        return at_a_glance if ahead < 0 else at_a_glance + _TRUST * (ahead - at_a_glance)

    def choose(self) -> int:
        effort = self.effort
        best = self.search(effort.width, effort.patience)
        if best in (-1, planning.OTHER):
            best = self.search(effort.width * 4, effort.patience, board.ANY_SPLIT)
        values = [self.desk.values[kind] - planning.reluctance(kind) for kind in range(planning.OTHER)]
        ranked = sorted(range(len(values)), key=lambda kind: -values[kind])[: effort.rivals]
        rivals = [
            kind for kind in ranked if values[kind] > max(values[ranked[0]] - effort.margin, planning.NO_PLAN)
        ]
        if len(rivals) < 2 or not _HOPELESS < values[rivals[0]] < _SURE:
            return best
        return max(rivals, key=lambda kind: _odds(self.worth(kind)) - planning.reluctance(kind))

    def moves(self, kind: int) -> tuple[Move, ...]:
        if kind < 0:
            return ()
        line = np.empty(planning.LONGEST_PLAN, np.int64)
        line = line[: foresight.line_to(int(self.desk.endings[kind, board.TRAIL]), self.desk.trail, line)]
        return without_circles(self.view, unpack_moves(line)) + (DEAL,) * (planning.is_deal(kind))


def _plan(view: View, effort: Effort, seed: int) -> tuple[Move, ...]:
    if view.stock or any(column.down for column in view.columns):
        thought = _Thought(view, effort, seed)
        return thought.moves(thought.choose())
    # With every card in view, the solver's search peeks at nothing.
    packed = pack_view(view)
    for width, which in ((1, board.PROMISING), (5, board.PROMISING), (10, board.ANY_SPLIT)):
        line: Ints | None = beam.search(
            packed, effort.width * width, weights_for(view.variant), _NEVER, which
        ).line
        if line is not None:
            return unpack_moves(shorten(packed, line, _NEVER))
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
        ours, theirs = _Thought(view, effort, 0), _Thought(before_the_news(view, moves), effort, 0)
        best, played = ours.search(effort.width, effort.patience), theirs.search(1, -1)
        if {best, played} & {-1, planning.OTHER}:
            continue
        if _chance(ours.desk.values[best]) - _chance(theirs.desk.values[played]) < _CLEARLY_BETTER / 2:
            continue
        better, worse, plan = ours.worth(best), theirs.worth(played), ours.moves(best)
        if better - worse >= _CLEARLY_BETTER:
            slips.append(Slip(at, worse, better, Advice(plan, explain(view, plan))))
    return sorted(sorted(slips, key=lambda slip: slip.played_chance - slip.better_chance)[:_MOST_SLIPS])


@cache
def warm_up() -> None:
    """Compile the kernels, or load them from disk."""
    solving.warm_up()
    thought = _Thought(deal("spiderette", 1).view(), Effort(1, 1, deals=1), 0)
    thought.worth(best := thought.search(1, 1))
    thought.moves(best)
