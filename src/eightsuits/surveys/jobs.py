"""The work on one deal. Each function returns a line of the results file."""

import time
from typing import Any

from eightsuits import coach, solver
from eightsuits.rules import Move, Position, Variant
from eightsuits.rules.deals import numbered_deal


def _line(
    variant: Variant, number: int, moves: tuple[Move, ...], seconds: float, **fields: object
) -> dict[str, Any]:
    start = {"game": variant.game.id, "suits": variant.suits, "deal": str(number)}
    return start | fields | {"seconds": round(seconds, 4), "moves": [str(move) for move in moves]}


def solve_deal(variant: Variant, seconds: float, number: int) -> dict[str, Any]:
    answer = solver.solve(numbered_deal(variant, number), seconds, threads=1)
    return _line(variant, number, answer.moves, answer.seconds, verdict=answer.verdict, limit=seconds)


def coached_game(position: Position) -> tuple[tuple[Move, ...], bool]:
    """Every plan shows a new card or sends cards to a foundation, so the game must end."""
    moves: tuple[Move, ...] = ()
    while plan := coach.advise(position.view()).moves:
        position, moves = position.play_all(plan), moves + plan
    return moves, position.won


def play_deal(variant: Variant, number: int) -> dict[str, Any]:
    coach.warm_up()
    began = time.perf_counter()
    moves, won = coached_game(numbered_deal(variant, number))
    return _line(variant, number, moves, time.perf_counter() - began, won=won)
