"""The shipped deals, and how they are handed out."""

import random
import subprocess
import sys
import threading
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise
from statistics import fmean

import pytest

from eightsuits import EightsuitsError, Record, Variant, deal, read_record, solver
from eightsuits.dealing import catalogue
from eightsuits.dealing.catalogue import pattern, shipped, win_rates
from eightsuits.dealing.deal_codes import decode, encode
from eightsuits.dealing.judge_rates import judge, overall
from eightsuits.dealing.levels import PROMISED
from eightsuits.dealing.starts import exchanged, suit_orders
from eightsuits.dealing.wins import coach_win
from eightsuits.dealing.work_slices import Pace
from eightsuits.formats.layouts import is_fresh
from eightsuits.formats.links import cards_of
from eightsuits.rules.cards import ABOVE, RANK
from eightsuits.solver import LEVELS
from support import VARIANTS, random_game

AUTO = [variant for variant in VARIANTS if variant.collect == "auto"]
MAIN = [Variant.of(game, suits) for game in ("big-spider", "freds-spider") for suits in (4, 2)]
every_variant = pytest.mark.parametrize("variant", AUTO, ids=str)
main_variants = pytest.mark.parametrize("variant", MAIN, ids=str)
every_level = pytest.mark.parametrize("level", LEVELS)


@cache
def deals(variant, level):
    """Each deal once, as a player would first meet it."""
    return list(islice(shipped(variant, level, random.Random(1)), len(catalogue.entries(variant, level))))


def built(variant):
    return [record for level in LEVELS for record in deals(variant, level) if record.deal is None]


def piles(start):
    """Each column, with the cards that would be dealt on it if nobody moved."""
    return [down + up + start.stock[i :: len(start.columns)] for i, (down, up) in enumerate(start.columns)]


@every_variant
def test_there_are_enough_deals_and_every_win_replays(variant):
    least = {4: 60, 2: 30}[variant.suits] if variant in MAIN else 6
    assert all(len(deals(variant, level)) >= least for level in LEVELS)
    records = [record for level in LEVELS for record in deals(variant, level)]
    assert len({pattern(record.start) for record in records}) == len(records)
    for record in records:
        assert record.start.variant == variant
        assert is_fresh(record.start)
        assert sorted(cards_of(record.start)) == sorted(variant.pack)
        assert record.position().won
        if record.deal is not None:
            assert record.deal > 100_000
            assert record.start == deal(variant.game.id, record.deal, suits=variant.suits)


@every_variant
def test_built_deals_have_no_ready_runs_and_chance_does_not_win_them(variant):
    for seed, record in enumerate(built(variant)):
        links = [[ABOVE.get(card) == under for under, card in pairwise(pile)] for pile in piles(record.start)]
        assert sum(map(sum, links)) <= 3
        assert not any(one and other for pile in links for one, other in pairwise(pile))
        assert not random_game(record, seed, 150).position().won


@pytest.mark.parametrize("game", ["big-spider", "freds-spider"])
@every_level
def test_neighbours_in_a_deal_are_about_as_alike_as_in_a_shuffle(game, level):
    starts = [record.start for record in deals(Variant.of(game), level)]
    pairs = [pair for start in starts for pile in piles(start) for pair in pairwise(pile)]
    # In a shuffle these are 24% and 22%.
    assert 0.19 < fmean(one[1] == other[1] for one, other in pairs) < 0.32
    assert 0.17 < fmean(abs(RANK[one] - RANK[other]) <= 1 for one, other in pairs) < 0.3


@every_variant
@every_level
def test_new_judges_find_each_level_as_promised_and_as_published(variant, level):
    starts = [record.start for record in deals(variant, level)]
    rates = overall(judge(starts, 600 // len(starts), seed="tests"))
    if (variant, level) == (Variant.of("big-spider-3-decks", 1), "medium"):  # documented as falling short
        assert rates.casual < 0.35 and PROMISED[level].careful.holds(rates.careful)
    else:
        assert PROMISED[level].holds(*rates)
    assert rates == pytest.approx(win_rates(variant, level), abs=0.08)


@main_variants
def test_the_coach_wins_hard_deals(variant):
    # Processors round the network differently, which can turn a game. So one loss is allowed.
    starts = [record.start for record in deals(variant, "hard")[: 6 if variant.game.face_up else 3]]
    wins = (start for start in starts if coach_win(start, Pace()))
    assert len(list(islice(wins, len(starts) - 1))) == len(starts) - 1


@every_variant
def test_any_shuffle_has_its_rates_too(variant):
    starts = [Record.numbered(variant, number).start for number in range(1, 301)]
    assert overall(judge(starts, 1)) == pytest.approx(win_rates(variant, None), abs=0.1)


@pytest.mark.parametrize(("suits", "orders"), [(4, 24), (2, 2), (1, 1)])
@every_level
def test_every_deal_comes_once_before_any_comes_again_with_other_suits(suits, orders, level):
    variant = Variant.of("spiderette", suits)
    stored = [decode(variant, text) for text in catalogue.entries(variant, level).values()]
    records = list(shipped(variant, level, random.Random(2)))
    first, later = records[: len(stored)], records[len(stored) :]
    assert len({record.start for record in records}) == len(records) == len(stored) * orders
    assert {pattern(record.start) for record in first} == {pattern(record.start) for record in records}
    assert all(record in first for record in stored if record.deal or level == "hard")
    assert all(record.deal is None and record.position().won for record in later)


def test_the_order_and_the_suits_of_built_deals_follow_the_seed():
    def first(seed):
        return list(islice(shipped(MAIN[0], "easy", random.Random(seed)), len(deals(MAIN[0], "easy"))))

    assert first(1) == first(1)
    assert [record.moves for record in first(1)] != [record.moves for record in first(2)]
    assert len(set(first(1)) & set(first(2))) < len(first(1)) / 4


def test_a_pattern_ignores_only_which_suit_is_which():
    record = Record.numbered(MAIN[0], 1)
    start = record.start
    assert {pattern(exchanged(record, order).start) for order in suit_orders(MAIN[0])} == {pattern(start)}
    others = [
        replace(start, stock=start.stock[::-1]),
        replace(start, variant=Variant.of("relaxed-spider")),
        start.play("deal"),
        deal("big-spider", 1, suits=2),
        deal("big-spider", 2),
    ]
    assert len({pattern(position) for position in (start, *others)}) == len(others) + 1


@every_variant
def test_a_record_survives_encoding(variant):
    numbered = random_game(Record.numbered(variant, 7), 7, 100)
    for record in (numbered, replace(numbered, deal=None)):
        assert decode(variant, encode(record)) == record


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda v: f"{v} {v.collect}")
def test_winnable_deals_of_every_kind_replay_from_their_text(variant):
    for level in LEVELS:
        found = solver.winnable_deal(variant, level, seed=1)
        start = read_record(str(found.record)).start
        assert (start.variant, found.level, found.record.moves) == (variant, level, ())
        assert start.play_all(found.moves).won


def test_winnable_deal_follows_its_seed_and_its_stop():
    assert solver.winnable_deal(MAIN[2], seed=5) == solver.winnable_deal(MAIN[2], seed=5)
    assert len({solver.winnable_deal(MAIN[2], seed=seed) for seed in range(10)}) > 8
    stop = threading.Event()
    stop.set()
    with pytest.raises(CancelledError):
        solver.winnable_deal(MAIN[2], stop=stop)


def test_an_unknown_level_is_refused():
    for ask in (solver.winnable_deal, win_rates, lambda *kind: next(shipped(*kind, random.Random(1)))):
        with pytest.raises(EightsuitsError, match="easy, medium or hard"):
            ask(MAIN[0], "fiendish")


def test_a_winnable_deal_needs_neither_numba_nor_numpy():
    script = (
        "import sys; sys.modules['numba'] = sys.modules['numpy'] = None\n"
        "from eightsuits import Variant, solver\n"
        "from eightsuits.dealing.catalogue import win_rates\n"
        "solver.winnable_deal(Variant.of('freds-spider', 4, 'manual'), 'hard'), win_rates(Variant.of(), None)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
