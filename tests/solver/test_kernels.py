"""The compiled rules against the Python ones, and the prover against brute force."""

import os
import subprocess
import sys
from dataclasses import replace

import numba
import numpy as np
import pytest
from hypothesis import given, settings

from eightsuits import DEAL, Column, Position, Variant, deal
from eightsuits.coach import advise
from eightsuits.kernels import board
from eightsuits.kernels.deadlock import is_dead
from eightsuits.solver import beam, prover, solve
from eightsuits.solver.packing import CODE, pack, pack_moves, unpack_moves
from eightsuits.solver.shortening import shorten
from eightsuits.solver.weights import weights_for
from support import VARIANTS, endgame, played_games

NEVER = np.zeros(1, np.int64)
NAMES = {code: card for card, code in CODE.items()}


@numba.njit
def moves_after(row, line, rules, piles, out):
    for move in line:
        board.play(row, move, rules, piles)
    count = board.list_moves(row, rules, np.int64(board.EVERY), out)
    out[count] = board.DEAL
    return count + board.may_deal(row, board.count_gaps(row, rules), rules), board.board_key(row, rules)


def loaded(position):
    packed, row, piles = pack(position), np.zeros(board.BOARD, np.int64), np.zeros(4096, np.int64)
    board.load(row, *packed, piles)
    return row, packed.rules, piles


def column_of(column, piles):
    down, cards = board.down(column), []
    while column:
        cards += [NAMES[board.open_card(column) + index] for index in range(board.run(column))]
        column = board.beneath(column, piles)
    return Column(tuple(cards[::-1][:down]), tuple(cards[::-1][down:]))


@settings(max_examples=400)
@given(played_games())
def test_the_compiled_moves_equal_the_rules(record):
    (row, rules, piles), out = loaded(record.start), np.zeros(board.MOST_MOVES, np.int64)
    count, key = moves_after(row, pack_moves(record.moves), rules, piles, out)
    position = record.position()
    assert sorted(unpack_moves(out[:count])) == sorted(position.legal_moves())
    assert tuple(column_of(int(c), piles) for c in row[: len(position.columns)]) == position.columns
    assert key == row[board.KEY]


@given(played_games())
def test_shortening_keeps_the_end(record):
    short = unpack_moves(shorten(pack(record.start), pack_moves(record.moves), NEVER))
    assert len(short) <= len(record.moves)
    assert record.start.play_all(short).columns == record.position().columns


def brute_force(start, most=500):
    """Every position, with no cut at all. None if there are too many."""
    seen, todo = {start}, [start]
    while todo and len(seen) < most:
        position = todo.pop()
        if position.won:
            return True
        for after in map(position.play, position.legal_moves()):
            if after not in seen:
                seen.add(after)
                todo.append(after)
    return None if todo else False


def cramped(variant, seed):
    """An endgame on three or four columns, so that brute force can finish and losses are common."""
    narrow = replace(variant, game=replace(variant.game, layout=variant.game.layout[: 3 + seed % 2]))
    return endgame(narrow, seed, 1 + seed % 3 // 2, 4 + seed % 4)


@pytest.mark.parametrize(
    "variant", [v for v in VARIANTS if v.suits != 1 or v.collect == "auto"], ids=lambda v: f"{v} {v.collect}"
)
def test_the_prover_equals_brute_force(variant):
    compared = set()
    for seed in range(24):
        position = cramped(variant, seed)
        if (expected := brute_force(position)) is not None:
            proof = prover.prove(pack(position), 200_000, NEVER)
            assert proof.verdict == ("winnable" if expected else "unwinnable"), seed
            assert position.play_all(unpack_moves(proof.line)).won == expected
            compared.add(expected)
    assert compared == {True, False}


@pytest.mark.parametrize("variant", VARIANTS[::6], ids=str)
def test_a_position_called_dead_is_lost_at_full_width(variant):
    dead = 0
    for seed in range(120):
        position = replace(endgame(variant, seed, 4 * variant.game.decks, 11), stock=())
        row, rules, piles = loaded(position)
        if is_dead(row, rules, piles, np.zeros(64, np.int64)):
            dead += 1
            assert not brute_force(position, 300)
    assert (dead > 0) != variant.game.single_cards


def test_a_proof_that_outgrows_its_memory_is_unknown():
    packed = pack(deal("freds-spider", 24))
    proof = prover.prove(packed, 10**6, NEVER)
    assert proof.verdict == "unwinnable"
    assert prover.prove(packed, proof.nodes - 1, NEVER).verdict == "unknown"


def worst_cases():
    variant = Variant.of("big-spider-3-decks", 1, "manual")
    pack_, suit = variant.pack, tuple(rank + "S" for rank in "KQJT98765432A")
    gaps = (Column(),) * 12
    yield Position(variant, (Column((), pack_), *gaps))
    yield Position(variant, (Column(pack_[:-1], pack_[-1:]), *gaps))
    yield Position(variant, (Column((), pack_[:1]), *gaps), pack_[1:])
    yield Position(variant, (*[Column((), ("AS", *suit[:-1]))] * 7, *gaps[:6]), (), ("KS",) * 5)
    yield Position(variant, (*[Column((), suit)] * 12, Column()))
    yield Position(Variant.of("freds-spider-classic", 1), (Column((), pack_[:104]), *gaps[:9]))


@pytest.mark.parametrize("position", list(worst_cases()))
def test_worst_cases(position):
    for width in (1, 3, 500):
        line = beam.search(pack(position), width, weights_for(position.variant), NEVER, board.EVERY).line
        assert line is None or position.play_all(unpack_moves(line)).won
    assert prover.prove(pack(position), 20_000, NEVER).nodes > 0
    answer = solve(position, 0.3, threads=1)
    assert position.play_all(answer.moves).won == (answer.verdict == "winnable")
    plan = advise(position.view()).moves
    assert DEAL not in plan[:-1]
    position.play_all(plan)


def test_the_same_with_bounds_checks():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        __file__,
        "-k",
        "worst or compiled or shortening or outgrows",
    ]
    result = subprocess.run(
        command, env=os.environ | {"NUMBA_BOUNDSCHECK": "1"}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout
