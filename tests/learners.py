"""Scripted players, for games to review."""

import random
from dataclasses import replace

from eightsuits import DEAL, Record, Variant


def careless_game(game="big-spider", suits=4, number=1, most=200, collect="auto"):
    """Makes any move that leads somewhere new, and deals when there is none, or out of impatience."""
    record, rng = Record.numbered(Variant.of(game, suits, collect), number), random.Random(number)
    position, seen, moves = record.start, {record.start}, []
    while len(moves) < most:
        legal = position.legal_moves()
        fresh = [move for move in legal if move != DEAL and position.play(move) not in seen]
        if DEAL in legal and (not fresh or rng.random() < 0.08):
            fresh = [DEAL]
        if not fresh:
            break
        moves.append(rng.choice(fresh))
        seen.add(position := position.play(moves[-1]))
    return replace(record, moves=tuple(moves))
