"""What the page is told. Everything is made from views, so no hidden card can reach it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from eightsuits.play.game import Step
from eightsuits.play.gestures import lifts
from eightsuits.rules import DEAL, Move, Position
from eightsuits.rules.cards import run_length
from eightsuits.table.seat import Seat

Json = dict[str, Any]


def frame(position: Position) -> Json:
    """The cards as they are seen."""
    view = position.view()
    return {
        "columns": [{"down": down, "up": up, "run": run_length(up)} for down, up in view.columns],
        "stock": view.stock,
        "foundations": view.foundations,
        "piles": view.variant.game.decks * 4,
    }


def frames(position: Position, step: Step) -> list[Json]:
    """The pictures on the way through a step, without the last. A suit is seen whole before it goes."""
    seen = []
    for move in step:
        after = position.play(move)
        if after.finished_suits > position.finished_suits and position.variant.collects_itself:
            seen.append(replace(position, variant=replace(position.variant, collect="manual")).play(move))
        seen.append(position := after)
    return [frame(position) for position in seen[:-1]]


def moves_json(moves: Iterable[Move]) -> list[Json]:
    return [move._asdict() | {"deal": move == DEAL} for move in moves]


def state(seat: Seat) -> Json:
    table, session = seat.table, seat.table.session
    position, tally = session.position, session.tally
    variant, chosen = position.variant, table.settings
    return {
        "revision": table.revision,
        "id": tally.id,
        "game": variant.game.id,
        "name": variant.game.name,
        "suits": variant.suits,
        "collect": variant.collect,
        "deal": session.start.deal and str(session.start.deal),
        "level": tally.level,
        "daily": tally.daily,
        "counts": tally.counts,
        "frame": frame(position),
        "lifts": [
            [
                {"targets": lift.targets, "click": lift.click and lift.click._asdict()}
                for lift in lifts(position, source)
            ]
            for source in range(len(position.columns))
        ],
        "status": position.status,
        "score": session.score,
        "moves": session.moves,
        "seconds": tally.seconds,
        "started": tally.started is not None,
        "unaided": bool(tally.clean),
        "canUndo": session.can_undo and not chosen["strict"],
        "canRedo": session.can_redo and not chosen["strict"],
        "canTakeBack": table.can_take_back,
        "canFinish": seat.guide.can_finish,
        "outlook": seat.guide.outlook() if chosen["outlook"] and not chosen["strict"] else None,
        "excuse": seat.thinker.excuse("solver"),
        "notice": table.db.notice,
        "settings": chosen,
    }
