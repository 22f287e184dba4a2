"""Positions and moves as a front end gets them."""

from collections.abc import Iterable
from dataclasses import replace

from eightsuits.formats.records import Record
from eightsuits.play import gestures
from eightsuits.play.game import Step
from eightsuits.rules import DEAL, Move, Position
from eightsuits.rules.cards import run_length
from eightsuits.table import answers

_FRAMES_AT_ONCE = 64


def frame_of(position: Position) -> answers.Frame:
    view = position.view()
    columns = [answers.Column(down, up, run_length(up)) for down, up in view.columns]
    return answers.Frame(columns, view.stock, view.foundations, view.variant.game.decks * 4)


def frames_of(position: Position, step: Step) -> list[answers.Frame]:
    """The pictures on the way through a step, without the last. A suit is seen whole before it goes."""
    seen = []
    for move in step:
        after = position.play(move)
        if after.finished_suits > position.finished_suits and position.variant.collects_itself:
            seen.append(replace(position, variant=replace(position.variant, collect="manual")).play(move))
        seen.append(position := after)
    return [frame_of(position) for position in seen[:-1]]


def replay_of(record: Record, first: int) -> answers.Replay:
    part = Record(record.start.play_all(record.moves[:first]), record.moves[first:][: _FRAMES_AT_ONCE - 1])
    return answers.Replay(len(record.moves), [frame_of(position) for position in part.positions()])


def moves_of(moves: Iterable[Move]) -> list[answers.Move]:
    return [answers.Move(*move, deal=move == DEAL) for move in moves]


def lifts_of(position: Position) -> list[list[answers.Lift]]:
    return [
        [
            answers.Lift(lift.targets, answers.Move(*lift.click) if lift.click else None)
            for lift in gestures.lifts(position, source)
        ]
        for source in range(len(position.columns))
    ]
