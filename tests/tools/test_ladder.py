"""The search for rated deals: its players, its fit, its choice of deals, and the command."""

import random
import sys
from itertools import cycle, islice, pairwise

import make_ladder
import numpy as np
import pytest
from distributed import LocalCluster
from ladder import arrangements, jobs, judge, ladders, ledger, plans, ratings, search
from ladder.ladders import KINDS, MAIN, Ladder
from ladder.ledger import ARRANGE, Entry, Find
from ladder.players import NAMES, Players, start_of_row
from ladder.shuffles import SCREENS, numbered_rows, survivors

from eightsuits import EightsuitsError, Variant
from eightsuits.dealing.rated_deals import CAREFUL, MEDIUM_FROM, read_scale, scale_of, start_from
from eightsuits.dealing.win_codes import decode_win
from eightsuits.rules.deals import numbered_deal

BIG, SMALL = Variant.of("big-spider", 4), Variant.of("spiderette", 2)
TRUE_RATINGS = np.array([700, 900, 1050, 1200, 1500, 1700, CAREFUL, 1950], float)


def players_of(variant):
    return Players(variant, np.random.default_rng(0))


def shuffles_of(variant, count):
    return numbered_rows(variant, np.arange(50_000, 50_000 + count))


def judged(starts):
    seen, rng = judge.Seen(), random.Random(0)
    for start in starts:
        judge.play(start, rng, seen)
    return seen


def entry_with(variant, deal_ratings, method="careful-3", first=1):
    """Deals on which each player wins just what the ratings say."""
    wins = np.rint(10_000 * ratings.chances(TRUE_RATINGS, np.array(deal_ratings, float))).astype(int).tolist()
    sources = [f"cards {n}" if method == ARRANGE else n for n in range(first, first + len(wins))]
    finds = [
        Find(source, "", "", [10_000] * len(NAMES), won) for source, won in zip(sources, wins, strict=True)
    ]
    return Entry(variant.game.id, variant.suits, method, 1, finds=finds)


def test_many_shuffles_at_once_are_the_numbered_deals():
    for variant in KINDS:
        numbers = [32_000, 1_000_001, 10**12]
        starts = [start_of_row(variant, row) for row in numbered_rows(variant, np.array(numbers))]
        assert starts == [numbered_deal(variant, number) for number in numbers]


@pytest.mark.parametrize("game", ["spiderette", "simple-simon", "freds-spider-classic"])
def test_the_compiled_naive_players_do_about_as_well_as_the_judge_who_plays_by_the_rules(game):
    variant = Variant.of(game, 2 if "classic" in game else 1)
    rows = shuffles_of(variant, 60)
    share = players_of(variant).play("naive", rows, 20).wins.mean() / 20
    assert judged(start_of_row(variant, row) for row in rows).wins / 60 == pytest.approx(share, abs=0.15)


def test_the_new_players_are_weaker_than_the_casual_ones():
    variant = Variant.of("big-spider", 2)
    players, rows = players_of(variant), shuffles_of(variant, 2000)
    naive, novice, casual = (players.play(name, rows, 2).wins.sum() for name in ("naive", "novice", "casual"))
    assert 0 < naive < novice < casual


def test_a_screen_finds_easier_or_harder_shuffles():
    players = players_of(SMALL)
    easy, hard = (survivors(players, SCREENS[name], 50_000)[1] for name in ("naive-3", "hardest-2"))
    assert players.play("careful", hard, 50).wins.max() < 15 < players.play("careful", easy, 50).wins.min()


def test_arranging_makes_a_deal_easier_for_the_judge_and_keeps_it_looking_shuffled():
    variant = Variant.of("spiderette", 4)
    rows = shuffles_of(variant, 200)
    *_, (deal, _) = islice(arrangements.ever_easier(players_of(variant), rows), 100)
    assert sorted(deal) == sorted(rows[0])
    assert not arrangements.ready_made(variant, deal[None]).any()
    assert arrangements.fitting(variant, deal[None]) <= 2 * arrangements.fitting(variant, rows).mean()
    assert judged(start_of_row(variant, row) for row in rows[:20]).wins == 0
    assert judged([start_of_row(variant, deal)] * 20).wins >= 10


def test_three_ranks_in_a_row_are_ready_made_even_when_the_last_is_dealt():
    [deal] = [row for row in shuffles_of(BIG, 40) if not arrangements.ready_made(BIG, row[None])[0]][:1]
    deal[[4, 5, 54]] = 9, 16 + 8, 32 + 7
    assert arrangements.ready_made(BIG, deal[None])[0]


def test_the_fit_finds_the_ratings_behind_random_games():
    rng, truth = np.random.default_rng(0), np.append(TRUE_RATINGS, 2500)
    deals = rng.uniform(700, 2500, 600)
    played = np.tile([60] * len(NAMES) + [1], (len(deals), 1))
    games = ratings.Games(played, rng.binomial(played, ratings.chances(truth, deals)))
    players, fitted = ratings.fit(games)
    assert players[:-1] == pytest.approx(TRUE_RATINGS, abs=25)
    assert players[-1] == pytest.approx(2500, abs=100)
    assert np.abs(fitted - deals).mean() < 35
    assert ratings.rate(ratings.Games(played[0], games.won[0]), players) == pytest.approx(fitted[0], abs=1)


def test_a_ladder_evens_its_rungs_and_leaves_out_deals_beyond_a_large_step():
    ladder = Ladder(SMALL, [entry_with(SMALL, [*range(810, 2000, 25), *[1520] * 200, 2300])])
    found = [deal.rating for deal in ladder.deals]
    assert ladder.whole
    assert (len(found), found[0], found[-1]) == (100, pytest.approx(810, abs=5), pytest.approx(1985, abs=5))
    assert max(high - low for low, high in pairwise(found)) <= 50
    assert not Ladder(SMALL, [entry_with(SMALL, [*range(810, 1500, 5), *range(1700, 2300, 5)])]).whole


def test_deals_are_arranged_only_below_the_shuffles_and_in_a_main_game_below_medium():
    arranged = entry_with(BIG, range(705, 2000, 10), ARRANGE)
    ladder = Ladder(BIG, [entry_with(BIG, range(1655, 2500, 10)), arranged])
    assert MEDIUM_FROM - 20 < max(deal.rating for deal in ladder.deals if deal.number is None) < MEDIUM_FROM
    ladder = Ladder(SMALL, [entry_with(SMALL, range(1305, 2000, 10))])
    aims = [job.aim for job in plans.plan(ladder) if isinstance(job, jobs.Arranging)]
    assert aims
    assert max(aims) == 1300


def test_a_job_always_finds_the_same_deals_each_with_a_win():
    job = jobs.Arranging(SMALL, ratings.GUESSES, 50_000, 1400)
    [find], [again] = (jobs.run([job], 0)["finds"] for _ in range(2))
    start = start_from(SMALL, find[0])
    assert find == again
    assert start.play_all(decode_win(start, find[2])).won


def test_a_ledger_loses_only_a_torn_line_and_another_file_is_left_alone(tmp_path):
    ledger.append(path := tmp_path / "ledger", entry := entry_with(SMALL, [1500]))
    path.write_bytes(path.read_bytes() + path.read_bytes()[:30])
    ledger.drop_torn_line(path)
    ledger.append(path, entry)
    assert ledger.read(path) == [entry, entry]
    for text, check in (("notes", ledger.drop_torn_line), ("notes\n", ledger.read)):
        path.write_text(text)
        with pytest.raises(EightsuitsError, match="is not a job of this search"):
            check(path)
        assert path.read_text() == text


def test_a_search_on_dask_goes_on_where_it_stopped_and_writes_a_whole_ladder(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "plan", lambda ladder: plans.plan(ladder)[:1])
    monkeypatch.setattr(plans, "SCREENS", {"any": SCREENS["any"]})
    monkeypatch.setattr(ladders, "_OTHERS", 70)
    ledger.append(path := tmp_path / "ledger", entry_with(SMALL, range(1000, 2300, 20)))
    local = {"protocol": "tcp://", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **local) as cluster:
        search.search([SMALL], path, tmp_path / "out", 1, None, cluster.scheduler_address, print)
        assert not list((tmp_path / "out").iterdir())
        search.search([SMALL], path, tmp_path / "out", None, None, cluster.scheduler_address, print)
    entries = ledger.read(path)
    numbers = [find.source for entry in entries[1:] for find in entry.finds]
    assert len(entries) >= 3
    assert len(set(numbers)) == len(numbers)
    assert read_scale(SMALL, tmp_path / "out").deals == tuple(Ladder(SMALL, entries).deals)


def test_the_report_has_each_kinds_figures_and_names_a_missing_file(capsys, monkeypatch, tmp_path):
    command = ["make_ladder.py", "report", "--games", "freds-spider", "--suits", "4", "--sample", "4"]
    monkeypatch.setattr(sys, "argv", command)
    make_ladder.main()
    text, deals = capsys.readouterr().out, scale_of(Variant.of("freds-spider", 4)).deals
    assert f"| `freds-spider`, 4 | {len(deals)} | 0 | {deals[0].rating}–{deals[-1].rating} |" in text
    assert "| any shuffle |  |  | 0% | 0% | 0% |" in text
    monkeypatch.setattr(sys, "argv", [*command, "--folder", str(tmp_path)])
    with pytest.raises(SystemExit, match="freds-spider-4"):
        make_ladder.main()


@pytest.mark.parametrize("variant", MAIN, ids=str)
def test_the_judge_wins_the_lowest_rung_with_at_most_twice_a_shuffles_luck(variant):
    deals = scale_of(variant).deals
    lowest = [deal.start() for deal in deals if deal.rating < deals[0].rating + 100]
    seen = judged(islice(cycle(lowest), 40))
    assert seen.wins >= 0.6 * seen.games
    if variant == BIG:
        usual = judged(numbered_deal(BIG, number) for number in range(1, 101))
        assert seen.placed / seen.turned <= 2 * usual.placed / usual.turned
