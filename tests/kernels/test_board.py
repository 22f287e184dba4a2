"""The compiled rules against the Python ones, and the prover against brute force."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from brute_force import brute_force, cards_of, unordered
from hypothesis import given, settings

from eightsuits import DEAL, Column, Position, Record, Variant, deal
from eightsuits.coach import advise
from eightsuits.kernels import board
from eightsuits.kernels.simd import vectors
from eightsuits.kernels.solver import evaluation, traits
from eightsuits.kernels.solver.beam_state import Style
from eightsuits.kernels.solver.deadlock import is_dead
from eightsuits.solver import beam, prover, solve_within
from eightsuits.solver.cut_lines import shorten
from eightsuits.solver.packed import CODE, pack, pack_moves, unpack_moves
from eightsuits.solver.weights import weights_for
from sample_games import narrowed
from support import VARIANTS, compiled, endgame, played_games, random_game

NAMES = {code: card for card, code in CODE.items()}


@compiled
def moves_after(row, line, rules, piles, out):
    for move in line:
        board.play(row, move, rules, piles)
    count = board.list_moves(row, rules, np.int64(board.EVERY), out)
    out[count] = board.DEAL
    return count + board.may_deal(row, board.count_gaps(row, rules), rules), board.board_key(row, rules)


@compiled
def legal_codes(row, rules, out):
    count = 0
    for code in range(1 << board.MOVE_BITS):
        out[count] = code
        count += board.is_legal(row, code, rules)
    return count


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
    assert sorted(unpack_moves(out[: legal_codes(row, rules, out)])) == sorted(position.legal_moves())


@compiled
def foreseen_and_found(row, move, scorer, rules, piles):
    """The sums, outline and key after a move: worked out without making it, and then from the new board."""
    traits.read_stock(scorer.outlook, rules)
    source, target, key = board.move_source(move), board.move_target(move), row[board.KEY]
    left, hand = board.left_by(move, row, rules, piles), evaluation.take_up(row, scorer, rules, piles)
    hand, more = evaluation.with_column(hand, left, source, 0, scorer, rules, piles)
    key += more
    if board.between_columns(move):
        grown = board.grown_by(move, row, rules, piles)
        hand, more = evaluation.with_column(hand, grown, target, 0, scorer, rules, piles)
        key += more
    board.play(row, move, rules, piles)
    afresh = evaluation.take_up(row, scorer, rules, piles)
    return (
        ([vectors.word(hand.sums, index) for index in range(8)], hand.outline, key),
        ([vectors.word(afresh.sums, index) for index in range(8)], afresh.outline, row[board.KEY]),
    )


@settings(max_examples=100)
@given(played_games())
def test_a_move_is_scored_as_the_board_that_it_makes(record):
    position = record.position()
    row, rules, piles = loaded(position)
    scorer = beam.allocate(1, weights_for(position.variant))[1]
    for move in set(position.legal_moves()) - {DEAL}:
        foreseen, found = foreseen_and_found(row.copy(), pack_moves([move])[0], scorer, rules, piles)
        assert foreseen == found, move


@given(played_games())
def test_shortening_keeps_the_end(record):
    short = unpack_moves(shorten(pack(record.start), pack_moves(record.moves)))
    assert len(short) <= len(record.moves)
    assert record.start.play_all(short).columns == record.position().columns


def cramped(variant, seed):
    """An endgame on three or four columns, so that brute force can finish and losses are common."""
    narrow = narrowed(variant, variant.game.layout[: 3 + seed % 2])
    return endgame(narrow, seed, 1 + seed % 3 // 2, 4 + seed % 4)


@pytest.mark.parametrize(
    "variant", [v for v in VARIANTS if v.suits != 1 or v.collect == "auto"], ids=lambda v: f"{v} {v.collect}"
)
def test_the_prover_equals_brute_force(variant):
    compared = set()
    for seed in range(24):
        position = cramped(variant, seed)
        if (expected := brute_force(position)) is not None:
            proof = prover.prove(pack(position), 200_000)
            assert proof.verdict == ("winnable" if expected else "unwinnable"), seed
            assert position.play_all(unpack_moves(proof.line)).won == expected
            compared.add(expected)
    assert compared == {True, False}


def tangled(variant, seed):
    """Two suits cut into runs on a few columns, with no stock, so that runs can often exchange tails."""
    columns = 3 + seed % 3
    narrow = narrowed(variant, variant.game.layout[:columns])
    position = endgame(narrow, seed, 2, 3 + seed % 4, columns - seed % 2)
    first, *others = position.columns
    return replace(
        position, columns=(Column(position.stock + first.down, first.up), *others), stock=()
    ).settled()


@pytest.mark.parametrize(("suits", "collect"), [(1, "auto"), (1, "manual"), (2, "auto")])
def test_loose_tails_lose_no_win(suits, collect):
    verdicts, spared = Counter(), 0
    for seed in range(90):
        position, reached = tangled(Variant.of("freds-spider", suits, collect), seed), set()
        expected = brute_force(position, 600, lambda it, to=reached: to.add(key := unordered(it)) or key)
        if expected is not None:
            proof = prover.prove(pack(position), 200_000)
            assert proof.verdict == ("winnable" if expected else "unwinnable"), seed
            verdicts[expected] += 1
            spared += not expected and 1 < proof.nodes < len(reached) / 2
    assert min(verdicts[True], verdicts[False], spared) >= 2


def called_dead(position):
    row, rules, piles = loaded(position)
    return is_dead(row, rules, piles, np.zeros(board.BOARD, np.int64))


@pytest.mark.parametrize("variant", VARIANTS[::6], ids=str)
def test_a_position_called_dead_is_lost_at_full_width(variant):
    """Some have too many lines for brute force, so each is also held to the induction that proves a loss:
    no move from a dead position makes a gap, finishes a suit or leads to a position that is not dead."""
    starts = [replace(endgame(variant, seed, 4 * variant.game.decks, 13), stock=()) for seed in range(120)]
    dead = [start for start in starts if called_dead(start)][:15]
    assert bool(dead) != variant.game.single_cards
    if dead and variant.game.decks < 3:
        assert {brute_force(start, 200) for start in dead} - {None} == {False}
    for start in dead:
        for position in random_game(Record(start), 1, 20).positions():
            for after in map(position.play, position.legal_moves()):
                assert all(column.up for column in after.columns)
                assert after.finished_suits == start.finished_suits
                assert called_dead(after)


def before_the_last_deal(variant, seed):
    """Two suits' cards on three to five columns, with one card or more to come."""
    columns = 3 + seed % 3
    narrow = narrowed(variant, variant.game.layout[:columns])
    position = endgame(narrow, seed, 1 + seed % 2, 5 + seed % 5)
    piles, stock = [list(down + up) for down, up in position.columns], list(position.stock)
    piles[0][:0], stock = stock, []
    for _ in range(1 + seed // 3 % columns):
        tallest = max(piles, key=len)
        stock.append(tallest.pop(seed * 7 % len(tallest)))
    return replace(position, columns=tuple(Column((), tuple(pile)) for pile in piles), stock=tuple(stock))


@pytest.mark.parametrize(("game", "suits"), [("spider", 4), ("relaxed-spider", 2), ("freds-spider", 2)])
def test_a_position_called_dead_before_the_last_deal_is_lost(game, suits):
    """Brute force finds no win, and no gap or finished suit either, which is what the test claims."""
    starts = [before_the_last_deal(Variant.of(game, suits), seed) for seed in range(1500)]
    dead = [start for start in starts if called_dead(start)]
    assert 100 < len(dead) < 1400
    for start in dead:

        def key(position, start=start):
            assert all(column.up for column in position.columns)
            assert position.finished_suits == start.finished_suits
            return cards_of(position)

        assert brute_force(start, 300, key) is not True


def test_a_proof_that_outgrows_its_memory_is_unknown():
    packed = pack(deal("freds-spider", 24))
    proof = prover.prove(packed, 10**6)
    assert proof.verdict == "unwinnable"
    assert prover.prove(packed, proof.nodes - 1).verdict == "unknown"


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
        line = beam.search(
            pack(position), width, weights_for(position.variant), style=Style(board.EVERY, column_cost=9)
        ).line
        assert line is None or position.play_all(unpack_moves(line)).won
    assert prover.prove(pack(position), 20_000).nodes > 0
    answer = solve_within(position, 100_000)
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
