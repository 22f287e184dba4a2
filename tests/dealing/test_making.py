"""Making new deals, and the command that makes the catalogue."""

import json
import subprocess
import sys
import threading
from concurrent.futures import CancelledError
from importlib import import_module
from itertools import count

import numpy as np
import pytest

from eightsuits import EightsuitsError, Record, Variant
from eightsuits.dealing import catalogue, work_slices
from eightsuits.dealing.arranged_deals import Arrangement
from eightsuits.dealing.deal_codes import encode
from eightsuits.dealing.judge_rates import judge, overall
from eightsuits.dealing.levels import PROMISED
from eightsuits.dealing.maker import fresh_deal
from eightsuits.dealing.wins import coach_win
from eightsuits.formats.links import cards_of
from eightsuits.solver import LEVELS
from support import ROOT

FREDS, SIMON = Variant.of("freds-spider"), Variant.of("simple-simon", 2)


class Stop(threading.Event):
    """Sets itself once it has been asked so many times, and notes each rest instead of taking it."""

    def __init__(self, after):
        super().__init__()
        self.left, self.rests = after, []

    def is_set(self):
        self.left -= 1
        return self.left < 0

    def wait(self, timeout=None):
        self.rests.append(timeout)


def options(folder, *flags):
    return ["--games", "simple-simon", "--suits", "2", "--count", "2", "--folder", str(folder), *flags]


@pytest.fixture
def make_deals(tmp_path, monkeypatch, capsys):
    def make_deals(*flags):
        monkeypatch.setattr(sys, "argv", ["make_deals.py", *options(tmp_path, *flags)])
        import_module("make_deals").main()
        return capsys.readouterr().out

    return make_deals


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("variant", "numbered"), [(FREDS, False), (SIMON, True)], ids=str)
def test_fresh_deals_meet_their_level(variant, numbered, level):
    records = [fresh_deal(variant, level, seed=seed) for seed in range(2)]
    assert records[0].start != records[1].start
    assert PROMISED[level].holds(*overall(judge([record.start for record in records], 200)))
    for record in records:
        assert (record.deal is not None) == numbered
        assert sorted(cards_of(record.start)) == sorted(variant.pack)
        assert record.position().won
        assert level != "hard" or coach_win(record.start, work_slices.Pace())


def test_a_seed_gives_the_same_deal_whatever_the_collecting():
    assert fresh_deal(FREDS, "medium", seed=3) == fresh_deal(
        Variant.of("freds-spider", 4, "manual"), "medium", seed=3
    )


def test_building_starts_from_a_shuffle():
    starts = {Arrangement(FREDS, np.random.default_rng(seed)).start() for seed in range(5)}
    assert len(starts) == 5


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("after", [0, 5])
def test_stop_ends_the_work_at_the_next_slice(level, after):
    stop = Stop(after)
    with pytest.raises(CancelledError):
        fresh_deal(Variant.of("big-spider"), level, seed=1, stop=stop)
    assert stop.left == -1


def test_each_slice_of_work_is_followed_by_its_rest(monkeypatch):
    clock, stop = count(step=0.125), Stop(10**9)
    monkeypatch.setattr(work_slices, "perf_counter", lambda: next(clock))
    assert fresh_deal(FREDS, "medium", seed=3, stop=stop, rest=4) == fresh_deal(FREDS, "medium", seed=3)
    assert len(stop.rests) > 10
    assert set(stop.rests) == {0.5}


def test_bad_arguments_are_refused():
    with pytest.raises(EightsuitsError, match="easy, medium or hard"):
        fresh_deal(FREDS, "fiendish")
    with pytest.raises(EightsuitsError, match="Rest"):
        fresh_deal(FREDS, "easy", rest=-1)


def test_the_command_resumes_and_replaces_what_the_coach_loses(tmp_path, make_deals):
    table = make_deals()
    path = catalogue.deals_file(SIMON, tmp_path)
    whole = path.read_text()
    assert len(whole.splitlines()) == 6
    assert len(json.loads((tmp_path / catalogue.RATES_FILE).read_text())) == 4

    starts = (Record.numbered(SIMON, number) for number in count(1))
    lost = next(record for record in starts if not coach_win(record.start, work_slices.Pace()))
    lines = whole.splitlines()[1:-1]
    path.write_text("\n".join([*lines, f"hard 1 {encode(Record(lost.start, lost.start.legal_moves()[:1]))}"]))
    command = [
        sys.executable,
        ROOT / "tools" / "make_deals.py",
        *options(tmp_path, "--recheck", "--jobs", "2"),
    ]
    second = subprocess.run(command, check=True, capture_output=True, text=True)
    assert second.stderr.count(", deal ") == 2
    assert (path.read_text(), second.stdout) == (whole, table)


def test_judging_alone_changes_nothing(tmp_path, make_deals):
    assert "any shuffle" in make_deals("--judge-only")
    assert not list(tmp_path.iterdir())
