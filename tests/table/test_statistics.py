import io
import json
from contextlib import closing
from dataclasses import replace

import pytest

from eightsuits import DEAL, EightsuitsError, Record, Variant
from eightsuits.store import games
from eightsuits.store.statistics import daily_results, statistics
from eightsuits.table.seat import Seat
from served import run
from support import begin, won_game

GAME = won_game("freds-spider")


def numbers(seat, *names):
    (entry,) = statistics(seat.table.db)
    return tuple(entry[name] for name in names)


def win(seat):
    begin(seat, GAME, GAME.moves)


def give_up(seat):
    begin(seat, GAME, GAME.moves[:1])
    begin(seat, GAME)


def test_a_game_counts_from_its_first_move(seat):
    begin(seat, GAME)
    begin(seat, GAME)
    assert statistics(seat.table.db) == []
    seat.table.play(lambda _: GAME.moves[:1])
    assert numbers(seat, "played", "won", "lost") == (1, 0, 0)


def test_leaving_is_no_loss_but_giving_up_is(seat, home):
    begin(seat, GAME, GAME.moves[:1])
    with closing(Seat(home)) as later:
        assert numbers(later, "lost") == (0,)
    seat.dealer.new_game(Variant.of(), None)
    assert numbers(seat, "played", "lost") == (1, 1)
    seat.table.take_back()
    assert numbers(seat, "played", "lost") == (1, 0)


def test_one_result_for_each_game(seat, home):
    win(seat)
    best = numbers(seat, "best_score")
    seat.table.undo()
    seat.table.redo()
    seat.table.undo()
    with closing(Seat(home)) as later:
        begin(later, GAME)
        assert numbers(later, "played", "won", "lost", "won_unaided", "best_score") == (1, 1, 0, 1, *best)


def test_streaks_bests_and_the_chart(seat):
    for play in (win, win, give_up, win):
        play(seat)
    cost = len(GAME.moves) - 6
    assert numbers(seat, "streak", "best_streak", "win_rate") == (1, 2, 0.75)
    assert numbers(seat, "best_score", "fewest_moves") == (1300 - cost, len(GAME.moves))
    assert [point["overall"] for point in numbers(seat, "chart")[0]] == [1, 1, 2 / 3, 0.75]
    assert numbers(seat, "won_unaided") == (1,), "a deal that was seen before is not won unaided"


@pytest.mark.parametrize("aid", ["undo", "restart", "mark_helped"])
def test_a_win_with_undo_or_help_is_counted_apart(seat, aid):
    begin(seat, GAME, GAME.moves[:1])
    getattr(seat.table, aid)()
    seat.table.play(lambda _: GAME.moves[seat.table.session.moves :])
    assert numbers(seat, "won", "won_unaided") == (1, 0)


def test_the_clock_runs_from_the_first_move_to_the_win(seat):
    begin(seat, GAME)
    seat.table.set_clock(500, seat.table.revision)
    seat.table.play(lambda _: GAME.moves[:1])
    seat.table.set_clock(75, seat.table.revision)
    seat.table.set_clock(900, seat.table.revision - 1)
    seat.table.play(lambda _: GAME.moves[1:])
    assert numbers(seat, "best_seconds") == (75,)


def test_a_game_taken_up_half_way_is_practice(seat):
    for record in (replace(GAME, moves=GAME.moves[:-1]), Record(GAME.start.play_all(GAME.moves[:-1]))):
        seat.dealer.open(str(record))
        seat.table.play(lambda _: GAME.moves[-1:])
    assert statistics(seat.table.db) == []
    assert len(games.past(seat.table.db, 0, 9)) == 2


def test_a_daily_deal_belongs_to_its_day_even_past_midnight(seat):
    seat.table.now = lambda: 1_801_439_990
    seat.dealer.daily("2027-01-31", 1)
    seat.table.now = lambda: 1_801_440_010
    seat.table.play(lambda _: (DEAL,))
    assert daily_results(seat.table.db) == {"2027-01-31": "played"}


def test_the_command_shows_the_same_numbers(seat):
    win(seat)
    give_up(seat)
    assert json.loads(run("stats", "--json").stdout)["games"] == statistics(seat.table.db)
    assert "50%" in run("stats").stdout


@pytest.fixture
def export(seat):
    win(seat)
    give_up(seat)
    seat.table.play(lambda _: GAME.moves[:2])
    seat.table.change_settings({"theme": "dark"})
    seat.table.export(out := io.BytesIO())
    return out.getvalue()


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Seat(tmp_path / "elsewhere")) as other:
        yield other


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_everything_comes_through_an_export_and_twice_changes_nothing(seat, export, elsewhere, encoding):
    saved = export.decode().replace("\n", "\r\n").encode(encoding)
    for added in (3, 0):
        assert elsewhere.table.import_(io.BytesIO(saved)) == added
        elsewhere.table.export(again := io.BytesIO())
        assert again.getvalue() == export
    assert elsewhere.table.position == seat.table.position


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:-40], "line 4 is not a whole JSON object"),
        (lambda data: data[: data.rindex(b"\n{")], "should hold '3' games, and holds 2"),
        (lambda data: data.replace(b"4-7+3-1", b"4-7+3-9"), "line 4 is damaged. In Fred's Spider"),
        (lambda data: data.replace(b'"deal": "2350"', b'"deal": "2351"'), "'deal' does not fit"),
        (lambda data: data.replace(b'"seconds": 0.0', b'"seconds": NaN'), "'seconds' is 'nan'"),
        (lambda data: data.replace(b'"lost"', b'"drawn"'), "'result' does not fit"),
        (lambda data: data.replace(b'"dark"', b'"pink"'), "'theme' cannot be 'pink'"),
        (lambda data: data.replace(b'"eightsuits": 1', b'"eightsuits": 2'), "newer Eightsuits"),
        (lambda data: b"", "not an Eightsuits export"),
    ],
)
def test_a_damaged_export_is_refused_whole(export, elsewhere, damage, cause):
    with pytest.raises(EightsuitsError, match=f"Nothing was imported: .*{cause}"):
        elsewhere.table.import_(io.BytesIO(damage(export)))
    assert (statistics(elsewhere.table.db), elsewhere.table.settings["theme"]) == ([], "light")
