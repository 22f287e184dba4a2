import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eightsuits import DEAL, Record
from eightsuits.rules.cards import run_length
from eightsuits.table import requests as r
from eightsuits.table.frames import frame_of
from eightsuits.tui.app import TerminalTable
from eightsuits.tui.columns import KEYS, rows_of
from eightsuits.tui.presence import is_attached
from support import played_games, reference_record, thrown_away, won_game
from tables import full_disk


def drive(client, scenario, **options):
    app = TerminalTable(client.table, client.state, **options)

    async def session():
        async with app.run_test(size=(80, 24)) as pilot:
            await scenario(app, pilot)

    client.run(session())


def screen(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def sees(app, pilot, text):
    for _ in range(600):
        if text in " ".join(screen(app).split()):
            return
        await pilot.pause(0.1)
    pytest.fail(f"{text!r} is not in\n{screen(app)}")


@pytest.mark.parametrize("name", ["big-spider", "freds-spider"])
def test_a_whole_game_by_keys_on_released_data(released_home, client, name):
    game = won_game(name)
    client.begin(game)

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
        await pilot.press("t", *["pagedown"] * (name != "big-spider"))
        await sees(app, pilot, "played 2, won 1" if name == "big-spider" else "played 3, won 2")

    drive(client, scenario)
    assert client.record() == game


def test_the_mouse_refusals_and_plain_ascii(client):
    game = won_game("big-spider")
    client.begin(game)

    async def scenario(app, pilot):
        await pilot.click("Columns", (8 * 8 + 4, 5))
        await pilot.mouse_down("Columns", (3 * 8 + 4, 6))
        await pilot.mouse_up("Columns", (6 * 8 + 4, 9))
        assert (await app.shown.table.handle(r.AskRecord(app.shown.state.id))).record.endswith(
            "moves: 9-3 4-7\n"
        )
        await pilot.press("u", "u", "r", "1", "2")
        await sees(app, pilot, "The Qc goes only on a king.")
        assert screen(app).isascii()
        await pilot.press("question_mark", "d", "escape", "n", "down", "down", "enter")
        await sees(app, pilot, "Big Spider, three decks")
        await sees(app, pilot, "13:\\")
        await pilot.press("b")

    drive(client, scenario, ascii_only=True)
    assert client.record().moves == game.moves[:1]


def test_switching_games_is_no_loss_and_the_daily_deal_is_continued(client):
    client.time.now += 10**9
    client.begin(won_game("big-spider"), [DEAL])

    async def scenario(app, pilot):
        await pilot.press("n")
        await sees(app, pilot, "Dealing gives up your game of Big Spider, 4 suits, 1 move in")
        await pilot.press("escape", "a", "d", "d", "a")
        await sees(app, pilot, "Your game goes on, 2 moves in")
        await pilot.press("c")
        await sees(app, pilot, "Deal 24 · 1 move")
        await pilot.press("enter")
        await sees(app, pilot, "deal 24 Score 500 Moves 1")

    drive(client, scenario)
    assert client.figures("played", "lost") == (2, 0)


def test_the_first_start_and_a_new_deal_that_asks_first(client):
    client.time.now += 10**9

    async def scenario(app, pilot):
        await sees(app, pilot, "How well do you know Spider?")
        await pilot.press("o")
        await sees(app, pilot, "2 suits · easy")
        await pilot.press("d", "a", "N")
        await sees(app, pilot, "gives up your game of Big Spider, 2 suits, 1 move in")
        await pilot.press("c")
        await sees(app, pilot, "Your game goes on, 1 move in")

    drive(client, scenario)


def test_a_lesson_by_its_hints(client):
    client.begin(won_game("big-spider"), [DEAL])

    async def scenario(app, pilot):
        await pilot.press("L", "down", "enter")
        await sees(app, pilot, "lesson")
        while app.shown.state.offers[0].text != "Well done.":
            await pilot.press("h")
            await sees(app, pilot, "Hint:")
            await pilot.press("p")
        await sees(app, pilot, "[j] Next lesson")
        await pilot.press("B")
        await sees(app, pilot, "deal 24 Score 500 Moves 1")

    drive(client, scenario)


def test_a_failed_save_is_told_at_once(client):
    async def scenario(app, pilot):
        with full_disk():
            await pilot.press("d")
            assert "database or disk is full" in " ".join(screen(app).split())
            await pilot.press("escape", "escape", "d")
            assert "Not saved" in screen(app)
            assert "latest moves could not be saved" in client.table.unsaved
        await pilot.press("d")
        assert "Not saved" not in screen(app)

    drive(client, scenario)


@pytest.mark.parametrize(("printed", "attached"), [("0", False), ("1", True)])
def test_a_detached_terminal_is_not_watched(client, tmp_path, monkeypatch, printed, attached):
    (tmp_path / "tmux").write_text(f"#!/bin/sh\necho {printed}\n")
    (tmp_path / "tmux").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert client.run(is_attached({"TMUX_PANE": "%0"})) == attached


def test_hints_the_outlook_and_a_rescue(thinking):
    client, game = thinking, thrown_away()
    client.begin(game, game.moves)

    async def scenario(app, pilot):
        await sees(app, pilot, "Can I still win? No ")
        await pilot.press("l")
        await sees(app, pilot, "Par: ")
        await pilot.press("1", "right_square_bracket")
        await sees(app, pilot, "step through")
        await pilot.press("escape", "l")
        await sees(app, pilot, "Par: ")
        await pilot.press("end")
        await sees(app, pilot, "before move 64")
        await pilot.press("g")
        await sees(app, pilot, "Can I still win? Yes")
        await pilot.press("h")
        await sees(app, pilot, "Coach (sees only what you see)")
        await pilot.press("s")
        await sees(app, pilot, "On a winning line")
        await pilot.press("p", "x")
        await sees(app, pilot, "Moves 66")

    drive(client, scenario)


def test_a_very_long_column_keeps_its_open_card_in_view(client):
    client.begin(Record(reference_record("freds-by-suit").start))

    async def scenario(app, pilot):
        await sees(app, pilot, "9♠")
        await sees(app, pilot, "q quit")
        await pilot.press("v")
        await sees(app, pilot, "A♣ A♣ A♥")

    drive(client, scenario)


@given(played_games(), st.integers(2, 20))
def test_a_column_always_fits(record, room):
    for column in frame_of(record.position()).columns:
        rows = rows_of(column, room, ascii_only=True)
        assert len(rows) <= room
        assert all(len(row.text) <= 4 for row in rows)
        assert not column.up or (rows[-1].cards, rows[-1].card) == (1, column.up[-1])
