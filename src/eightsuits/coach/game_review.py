"""Looks back over a game with the views that the player had."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from eightsuits.coach.accuracy import accuracy
from eightsuits.coach.answers import Decision, GameReview, Point
from eightsuits.coach.best_advice import advice_from
from eightsuits.coach.effort import QUICK, Effort, effort_for
from eightsuits.coach.endings import all_in_view, ending_after, table, with_stand_ins
from eightsuits.coach.move_verdict import Comparison, compare
from eightsuits.coach.options import Option
from eightsuits.coach.reasons.facts import Kind, advantages
from eightsuits.coach.reasons.review import game_summary
from eightsuits.coach.reasons.why import why_not_yours
from eightsuits.formats.records import Record
from eightsuits.rules import Move, View
from eightsuits.solver.last_winnable import last_winnable_within
from eightsuits.words.chances import as_good
from eightsuits.words.plan_walk import shared_moves

_DECISIONS = 3
_SECOND_LOOKS = 4
_QUICK_NODES, _FULL_NODES = 150_000, 600_000  # for the part of a game with every card in view


class _Turn(NamedTuple):
    """What the player saw after `at` moves and did until a new card was shown, and how that compares."""

    at: int
    view: View
    moves: tuple[Move, ...]
    weighed: Comparison

    @property
    def cost(self) -> float:
        return self.weighed.best - self.weighed.played.chance

    @property
    def matters(self) -> bool:
        return not as_good(self.weighed.best, self.weighed.played.chance)

    def has_a_better_plan(self) -> bool:
        plan, played = self.weighed.plan, self.weighed.played
        parts = shared_moves(plan.moves, self.moves) < min(len(plan.moves), len(self.moves))
        if not parts or plan.chance < played.chance:
            return False
        return plan.chance > played.chance or table(self.view, plan.moves) != table(self.view, played.moves)


def review(record: Record, *, quick: bool = False, stop: threading.Event | None = None) -> GameReview:
    """The same record always gets the same review. With `stop` set, it covers the game as far as it got."""
    turns: list[_Turn] = []
    for at, view, moves in _between_new_cards(record):
        if all_in_view(view):
            turns += _in_full_view(at, view, moves, _QUICK_NODES if quick else _FULL_NODES)
        else:
            turns.append(_Turn(at, view, moves, compare(view, moves, _first_effort(view, quick))))
        if stop and stop.is_set():
            break
    if not quick:
        _look_again(turns, stop)
    chances = tuple(_points(turns))
    given_up = sum(turn.cost for turn in turns)
    luck = chances[-1].chance - chances[0].chance + given_up
    chosen = [turn for turn in turns if turn.moves and (len(turn.view.legal) > 1 or len(turn.moves) > 1)]
    score = accuracy((turn.weighed.best, turn.weighed.played.chance) for turn in chosen)
    decisions = tuple(_decision(turns[index]) for index in _costliest(turns))
    summary = game_summary(chances[0].chance, luck, given_up, score, _losses(turns))
    return GameReview(chances, decisions, score, luck, given_up, summary)


def _between_new_cards(record: Record) -> Iterator[tuple[int, View, tuple[Move, ...]]]:
    """Each view just after a new card, with the moves up to the next. The last may have no moves."""
    at, start = 0, record.start
    unseen = start.unseen
    for made, position in enumerate(record.positions() if unseen else ()):
        if position.unseen < unseen:
            yield at, start.view(), record.moves[at:made]
            at, start, unseen = made, position, position.unseen
    yield at, start.view(), record.moves[at:]


def _first_effort(view: View, quick: bool) -> Effort:
    return QUICK if quick else effort_for(view).halved()


def _in_full_view(at: int, view: View, moves: tuple[Move, ...], nodes: int) -> Iterator[_Turn]:
    """No luck is left: the moves keep the win until one of them loses it."""
    start = with_stand_ins(view)
    found = last_winnable_within(Record(start, moves), nodes)
    if (last := found.last_winnable) is None:
        yield _Turn(at, view, moves, Comparison([], Option(moves, 0.0)))
        return
    if last or not moves:
        kept = Option(moves[:last], 1.0)
        yield _Turn(at, view, kept.moves, Comparison([kept], kept))
    if losing := moves[last : last + 1]:
        there = start.play_all(moves[:last])
        yield _Turn(
            at + last, there.view(), losing, Comparison([Option(found.moves, 1.0)], Option(losing, 0.0))
        )
        if rest := moves[last + 1 :]:
            yield _Turn(at + last + 1, there.play(losing[0]).view(), rest, Comparison([], Option(rest, 0.0)))


def _costliest(turns: list[_Turn]) -> list[int]:
    """By the unrounded loss, which ranks tiny chances as well as it does large ones."""
    chosen: list[int] = []
    for index in sorted(range(len(turns)), key=lambda index: -turns[index].cost):
        if len(chosen) < _DECISIONS and turns[index].has_a_better_plan():
            chosen.append(index)
    return chosen


def _look_again(turns: list[_Turn], stop: threading.Event | None) -> None:
    """The decisions that will be shown get as much thought as a hint does."""
    done = {index for index, turn in enumerate(turns) if all_in_view(turn.view)}
    for _ in range(_SECOND_LOOKS):
        waiting = [index for index in _costliest(turns) if index not in done and turns[index].matters]
        if not waiting or (stop and stop.is_set()):
            return
        turn = turns[waiting[0]]
        turns[waiting[0]] = turn._replace(weighed=compare(turn.view, turn.moves, effort_for(turn.view)))
        done.add(waiting[0])


def _losses(turns: list[_Turn]) -> Iterator[tuple[Kind, float]]:
    for turn in turns:
        if turn.matters and not all_in_view(turn.view):
            for fact in advantages(turn.view, turn.weighed.plan.moves, turn.weighed.played.moves)[:1]:
                yield fact.kind, turn.cost


def _points(turns: list[_Turn]) -> Iterator[Point]:
    for index, turn in enumerate(turns):
        if not index or not all_in_view(turns[index - 1].view):
            yield Point(turn.at, turn.weighed.best, "luck" if index else "start")
        if turn.moves:
            yield Point(turn.at + len(turn.moves), turn.weighed.played.chance, "decision")


def _decision(turn: _Turn) -> Decision:
    """It starts where the player and the better plan part."""
    found, played = turn.weighed
    shared = shared_moves(found[0].moves, turn.moves)
    common, view = turn.moves[:shared], ending_after(turn.view, turn.moves[:shared])
    rest = [Option(moves[shared:], chance) for moves, chance in found if moves[:shared] == common]
    why = why_not_yours(view, rest[0], turn.moves[shared:], (played.moves[shared:], played.chance))
    advice = replace(advice_from(view, rest), why=why)
    return Decision(turn.at + shared, played.chance, turn.weighed.best, advice.moves, why, advice)
