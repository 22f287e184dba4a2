import time
from contextlib import closing

import psutil
import pytest

from eightsuits import DEAL, EightsuitsError, Record, Variant, read_record
from eightsuits.formats.layouts import is_fresh
from eightsuits.formats.records import collecting_by_hand
from eightsuits.play.thinker import Unavailable
from eightsuits.solver import LEVELS
from eightsuits.table.dealer import shipped
from eightsuits.table.reviews import review_game
from eightsuits.table.seat import Seat
from served import until
from support import VARIANTS, begin, reference_record, thrown_away, won_game

# Neither a win nor a proof has been found for this one.
STUBBORN = Record.numbered(Variant.of("spider"), 14934)


def outlook(seat):
    with seat.table.lock:
        return seat.guide.outlook()


@pytest.mark.parametrize("variant", VARIANTS[::2], ids=str)
def test_winnable_deals_ship_for_every_game(variant):
    for level in LEVELS:
        assert (records := [read_record(text) for text in shipped(variant, level)])
        assert all(is_fresh(record.start) and record.position().won for record in records)
        assert collecting_by_hand(records[0]).position().won


def test_hints_win_a_winnable_deal_with_no_solver_and_after_a_restart(seat, home):
    seat.dealer.new_game(Variant.of("freds-spider", 4, "manual"), "hard")
    with closing(Seat(home)) as later:
        seen = set()
        while not later.table.position.won:
            assert later.table.position not in seen
            seen.add(later.table.position)
            moves = later.guide.solver_hint().moves
            later.table.play(lambda _, moves=moves: moves)


def test_deals_are_kept_ready(thinking_seat):
    seat, variant = thinking_seat, Variant.of("spiderette", 2)
    seat.dealer.new_game(variant, "medium")
    ready = "SELECT count(*) FROM ready_deals WHERE kind = 'spiderette 2 medium'"
    until(lambda: seat.table.db.sql.execute(ready).fetchone()[0] == 2)
    seat.thinker.close()
    seat.dealer.new_game(variant, "medium")
    assert outlook(seat) == "winnable"
    assert not any(f"deal: {seat.table.session.start.deal}\n" in text for text in shipped(variant, "medium"))


def test_an_answer_is_tied_to_its_position(thinking_seat):
    seat, lost = thinking_seat, Record.numbered(Variant.of("freds-spider"), 24)
    for _ in range(5):
        begin(seat, won_game("big-spider"))
        begin(seat, lost)
        until(lambda: outlook(seat) != "searching")
        assert outlook(seat) == "unwinnable"
    hint = seat.guide.solver_hint()
    assert not hint.winning
    assert hint.reason.startswith("This game can no longer be won. The best move found")


def test_a_search_stops_when_its_position_is_left(thinking_seat):
    seat, worker = thinking_seat, psutil.Process(thinking_seat.thinker.process.pid)

    def idle():
        before = sum(worker.cpu_times()[:2])
        time.sleep(0.4)
        return sum(worker.cpu_times()[:2]) == before

    begin(seat, STUBBORN)
    assert not idle()
    assert outlook(seat) == "searching"
    begin(seat, reference_record("no-moves"))
    until(idle, 12)


def test_the_game_goes_on_when_the_solver_crashes(thinking_seat):
    seat = thinking_seat
    begin(seat, STUBBORN)
    seat.thinker.process.kill()
    until(lambda: outlook(seat) == "crashed")
    with pytest.raises(Unavailable, match="stopped unexpectedly"):
        seat.guide.solver_hint()
    begin(seat, won_game("big-spider"), [DEAL])
    until(lambda: outlook(seat) == "winnable")


def test_a_finish_is_one_step_so_leaving_during_it_is_a_win(thinking_seat, home):
    seat, game = thinking_seat, won_game("freds-spider")
    begin(seat, game, game.moves[:20])
    with pytest.raises(EightsuitsError, match="every card face up"):
        seat.guide.finish()
    seat.table.play(lambda _: game.moves[20:-7])
    until(lambda: seat.guide.can_finish)
    seat.guide.finish()
    with closing(Seat(home)) as later:
        assert later.table.session.tally.result == "won"


def test_the_review_finds_the_slip_and_the_coach_marks_bad_play(thinking_seat):
    seat, game = thinking_seat, thrown_away()
    begin(seat, game, game.moves)
    found = review_game(seat.table, seat.thinker, seat.table.session.tally.id)
    assert (found.last_winnable, found.proved) == (63, True)
    assert "before move 64, where you chose to deal" in found.summary
    careless = Record.numbered(Variant.of(suits=2), 24)
    begin(seat, careless, [DEAL] * 5)
    assert 1 <= len(slips := review_game(seat.table, seat.thinker, seat.table.session.tally.id).slips) <= 3
    assert all(slip.advice.moves != (DEAL,) for slip in slips)
