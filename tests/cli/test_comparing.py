import json
from math import comb

import pytest

from commands import call
from eightsuits import EightsuitsError, Variant
from eightsuits.surveys.comparison import Wanted, compare
from eightsuits.surveys.ledger import Ledger
from eightsuits.surveys.rates import percent, tango, wilson
from eightsuits.surveys.starts import Starts
from eightsuits.words import numbers
from support import ROOT


def line(deal, won, moves=3, **more):
    fields = {"game": "spider", "suits": 4, "deal": str(deal), "won": won, "seconds": 1}
    return json.dumps(fields | {"moves": ["deal"] * moves} | more) + "\n"


@pytest.fixture
def files(tmp_path):
    return tmp_path / "a.jsonl", tmp_path / "b.jsonl"


def test_compare(files):
    a, b = files
    outcomes = [(True, True)] + [(True, False)] + [(False, True)] * 7 + [(False, False)] * 12
    ours = [line(n, won, 10, agent="my:play") for n, (won, _) in enumerate(outcomes, 1)]
    a.write_text(line(3, True, agent="my:play") + "".join(ours) + line(99, True, agent="my:play"))
    theirs = [line(n, won, 14) for n, (_, won) in enumerate(outcomes, 1)]
    b.write_text("".join(reversed(theirs)) + line(1, False, suits=2) + line(50, True)[:60])
    found = json.loads(call("compare", a, b, "--json").stdout)
    assert [found[name] for name in ("deals", "both", "only_a", "only_b", "neither")] == [21, 1, 1, 7, 12]
    assert (found["difference"], found["moves_difference"]) == (-6 / 21, -4)
    assert [
        [found[side][name] for name in ("agent", "won", "mean_moves", "unpaired", "other", "half_written")]
        for side in "ab"
    ] == [["my:play", 2, 10, 1, 0, False], ["coach", 8, 14, 0, 1, True]]
    text = call("compare", a, b).stdout
    assert "-28.6 points; 95% confidence interval -51.7 to -2.6" in text
    assert "B wins more often" in text and "1 deal that only A played" in text


@pytest.mark.parametrize(
    ("ours", "theirs", "cause"),
    [
        ("", line(1, True), "holds no games"),
        (line(1, None, verdict="winnable"), line(1, True), "holds no games"),
        (line(1, True) + "notes\n", line(1, True), "Line 2 of"),
        (line(1, "perhaps"), line(1, True), "won"),
        (line(1, True), line(2, True), "no deal in common"),
        (line(1, True), line(1, True, level="easy", cards="ab"), "no game in common"),
        (line(1, True, level="easy", cards="ba"), line(1, True, level="easy", cards="ab"), "no deal in"),
        (line(1, True) + line(1, True, agent="my:play"), line(1, True), "by coach, my:play.*--agent-a"),
        (*[line(1, True) + line(1, True, suits=2)] * 2, "Choose with --game, --suits or --level"),
    ],
)
def test_files_that_cannot_be_compared(files, ours, theirs, cause):
    files[0].write_text(ours)
    files[1].write_text(theirs)
    with pytest.raises(EightsuitsError, match=cause):
        compare(files, Wanted(), (None, None))


def test_choosing_within_one_file(files):
    files[0].write_text(line(1, False) + line(1, True, agent="my:play") + line(1, True, suits=2))
    found = compare((files[0], files[0]), Wanted(suits=4, level="any"), ("my:play", "coach"))
    assert (found["only_a"], found["deals"]) == (1, 1)


@pytest.mark.parametrize(("pairs", "first", "second"), [(30, 0.2, 0.1), (50, 0.02, 0.3), (60, 0.05, 0.05)])
def test_the_paired_interval_covers_the_truth(pairs, first, second):
    covered = 0
    for a in range(pairs + 1):
        for b in range(pairs + 1 - a):
            low, high = tango(a, b, pairs)
            ways, rest = comb(pairs, a) * comb(pairs - a, b), (1 - first - second) ** (pairs - a - b)
            covered += (low <= first - second <= high) * ways * first**a * second**b * rest
    assert 0.94 < covered < 0.975


def test_the_paired_interval_at_its_edges():
    assert tango(6, 16, 161) == pytest.approx((-0.124, -0.005), abs=5e-4)
    # With no deal between them, the ends are z² / (n + z²).
    assert tango(0, 0, 100) == pytest.approx((-0.036994, 0.036994), abs=1e-6)
    assert tango(5, 0, 5) == pytest.approx((2 * wilson(5, 5)[0] - 1, 1))


def test_only_all_is_100_and_only_none_is_0(files):
    shares = (1, 0, 0.5, 0.9996, 0.0004, -0.0004, 1 - 1e-7)
    assert [*map(percent, shares)] == ["100.0", "0.0", "50.0", "99.96", "0.04", "-0.04", "99.99999"]
    whole = ["100%", "0%", "50%", "99.96%", "0.04%", "99%", "99.5%", "0.4%"]
    assert [*map(numbers.percent, (*shares[:5], 0.994, 0.995, 0.004))] == whole
    assert all((wilson(0, n)[0], wilson(n, n)[1]) == (0, 1) for n in range(1, 200))
    files[0].write_text("".join(line(n, n > 1) for n in range(1, 3001)))
    for command in (
        f"selfplay --game spider --deals 1-3000 --out {files[0]}",
        f"compare {files[0]} {files[0]}",
    ):
        text = call(*command.split()).stdout
        assert "99.97%" in text and "100.0%" not in text and " 0.0%" not in text


def opened(path):
    with Ledger(path, Starts(Variant.of("spiderette", 2)), "coach", 1, 3) as ledger:
        return ledger.count_done(0)


@pytest.mark.parametrize(
    "content",
    [
        '{"game": "chess", "elo": 1500}',
        '{"game": "spider"}',
        '{"game": "chess", "moves": ["e4",',
        '{"game": "spider", "suits": 4, "deal": "1", "won": true}',
        '{"game": "chess", "suits": 0}\n',
        line(1, True).strip() * 2,
    ],
)
def test_a_file_that_only_begins_like_ours_is_left_alone(files, content):
    files[0].write_text(content)
    with pytest.raises(EightsuitsError, match="Line 1"):
        opened(files[0])
    assert files[0].read_text() == content


def test_a_line_that_is_cut_anywhere_is_dropped(files):
    first, second = (ROOT / "tests" / "stored" / "surveys-1.jsonl").read_bytes().splitlines(True)[:2]
    for cut in [*range(1, 100), len(second) - 2]:
        files[0].write_bytes(first + second[:cut])
        assert (opened(files[0]), files[0].read_bytes()) == (1, first)
    files[0].write_bytes(first + second[:-1])
    assert (opened(files[0]), files[0].read_bytes()) == (2, first + second)
