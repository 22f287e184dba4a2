import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eightsuits import DEAL, Record
from eightsuits.rules.cards import run_length
from eightsuits.store.statistics import statistics
from eightsuits.tui.app import TerminalTable
from eightsuits.tui.columns import KEYS, rows_of
from support import begin, played_games, reference_record, thrown_away, won_game


def drive(seat, scenario, **options):
    async def session():
        app = TerminalTable(seat, **options)
        async with app.run_test(size=(80, 24)) as pilot:
            await scenario(app, pilot)

    asyncio.run(session())


def screen(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def sees(app, pilot, text):
    for _ in range(600):
        if text in " ".join(screen(app).split()):
            return
        await pilot.pause(0.1)
    pytest.fail(f"{text!r} is not in\n{screen(app)}")


def test_a_whole_game_by_keys(seat):
    game = won_game("freds-spider")
    begin(seat, game)

    async def scenario(app, pilot):
        for position, move in zip(game.positions(), game.moves, strict=False):
            if move == DEAL:
                await pilot.press("d")
                continue
            fewer = run_length(position.columns[move.source].up) - move.cards
            await pilot.press(
                KEYS[move.source],
                *["down"] * fewer * (not position.columns[move.target].up),
                KEYS[move.target],
            )
        await sees(app, pilot, "You won")
        await pilot.press("t")
        await sees(app, pilot, "played 1, won 1")

    drive(seat, scenario)
    assert seat.table.session.record() == game
    assert statistics(seat.table.db)[0]["won_unaided"] == 1


def test_the_mouse_refusals_and_plain_ascii(seat):
    game = won_game("big-spider")
    begin(seat, game)

    async def scenario(app, pilot):
        await pilot.click("Columns", (8 * 8 + 4, 5))
        await pilot.mouse_down("Columns", (3 * 8 + 4, 6))
        await pilot.mouse_up("Columns", (6 * 8 + 4, 9))
        assert str(seat.table.session.record()).endswith("moves: 9-3 4-7\n")
        await pilot.press("u", "u", "r", "1", "2")
        await sees(app, pilot, "The Qc goes only on a king.")
        assert screen(app).isascii()
        await pilot.press("question_mark", "d", "escape", "n", "down", "down", "enter")
        await sees(app, pilot, "Big Spider, three decks")
        await sees(app, pilot, "13:\\")
        await pilot.press("b")
        assert seat.table.session.record().moves == game.moves[:1]

    drive(seat, scenario, ascii_only=True)


def test_hints_the_outlook_and_a_rescue(thinking_seat):
    seat, game = thinking_seat, thrown_away()
    begin(seat, game, game.moves)

    async def scenario(app, pilot):
        await sees(app, pilot, "Can I still win? no ")
        await pilot.press("l")
        await sees(app, pilot, "before move 64")
        await pilot.press("escape", "g")
        await sees(app, pilot, "Can I still win? yes")
        await pilot.press("h")
        await sees(app, pilot, "Coach (sees only what you see)")
        await pilot.press("s")
        await sees(app, pilot, "On a winning line")
        await pilot.press("p", "x")
        await sees(app, pilot, "Moves 66")

    drive(seat, scenario)


def test_a_very_long_column_keeps_its_open_card_in_view(seat):
    begin(seat, Record(reference_record("freds-by-suit").start))

    async def scenario(app, pilot):
        await sees(app, pilot, "9♠")
        await sees(app, pilot, "q quit")
        await pilot.press("v")
        await sees(app, pilot, "A♣ A♣ A♥")

    drive(seat, scenario)


@given(played_games(), st.integers(2, 20))
def test_a_column_always_fits(record, room):
    for column in record.position().view().columns:
        rows = rows_of(column, room, ascii_only=True)
        assert len(rows) <= room
        assert all(len(row.text) <= 4 for row in rows)
        assert not column.up or (rows[-1].cards, rows[-1].card) == (1, column.up[-1])
