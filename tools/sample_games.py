"""Won, random and careless games, for benchmarks, pictures and tests."""

import copy
import random
from dataclasses import replace
from pathlib import Path

from eightsuits import DEAL, Move, Record, Variant, read_record

ROOT = Path(__file__).parent.parent


def won_game(game: str) -> Record:
    return read_record((ROOT / "tests" / "reference" / "games" / f"{game}.txt").read_bytes())


def narrowed(variant: Variant, layout: tuple[int, ...]) -> Variant:
    """A game on fewer columns. The kernels have room for it, though `Variant` takes only those in GAMES."""
    narrow = copy.copy(variant)
    object.__setattr__(narrow, "game", replace(variant.game, layout=layout))
    return narrow


def random_game(record: Record, seed: int, length: int = 60) -> Record:
    rng, position, moves = random.Random(seed), record.start, list[Move]()
    while len(moves) < length and (legal := position.legal_moves()):
        moves.append(rng.choice(legal))
        position = position.play(moves[-1])
    return replace(record, moves=tuple(moves))


def careless_game(
    game: str = "big-spider", suits: int = 4, number: int = 1, most: int = 200, collect: str = "auto"
) -> Record:
    """Makes any move that leads somewhere new, and deals when there is none, or out of impatience."""
    record, rng = Record.numbered(Variant.of(game, suits, collect), number), random.Random(number)
    position, seen, moves = record.start, {record.start}, list[Move]()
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
