import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Size

from eightsuits import DEAL, Column, Position, Record, Variant
from eightsuits.rules import FOUNDATION
from eightsuits.rules.cards import label
from eightsuits.table.messages import requests as r
from eightsuits.table.messages.frames import frame_of
from eightsuits.tui.board.cards import card_size, lines_of
from support import played_games, won_game
from tables import quick_game

SIZES = [(80, 24), (120, 40), (200, 55)]


@given(played_games(), st.integers(2, 45), st.sampled_from(SIZES))
def test_a_column_always_fits_and_folds_its_faces_last(record, room, terminal):
    columns = frame_of(record.position()).columns
    size = card_size(Size(*terminal), len(columns))
    assert size.pitch * len(columns) <= terminal[0]
    for column in columns:
        lines = lines_of(column, room, size)
        assert len(lines) <= room
        assert {len(line.text) for line in lines} == {size.width}
        assert not column.up or (lines[-1].row.cards, lines[-1].row.faces) == (1, column.up[-1:])
        if bool(column.down) + len(column.up) <= room:
            named = [line.text.strip("╭╮─│ ") for line in lines if line.named and line.row.faces]
            assert named == [*map(label, column.up)]


@pytest.mark.parametrize("size", SIZES)
def test_a_double_click_on_the_stock_a_card_or_a_key_makes_one_change(drive, client, size):
    client.begin(won_game("big-spider"))

    async def scenario(player):
        assert ("╭" in player.screen) == (size != (80, 24))
        await player.click("5 deals left", times=2)
        await player.sees("4 deals left", "Moves 1")
        await player.press("d")
        await player.click("[u] Undo", times=2)
        await player.sees("Moves 1")
        await player.press("u")
        await player.sees("Moves 0")
        x, y = player.place(" 9  ")
        card = label(player.state.frame.columns[8].up[-1])
        row = next(row for row in range(y, size[1]) if card in player.lines[row][x - 5 : x + 6])
        await player.click((x + 1, row), times=2)
        await player.sees("Moves 1")

    drive(client, scenario, size)
    assert [*map(str, client.record().moves)] == ["9-3"]


def test_finished_suits_lie_on_the_foundations(drive, client):
    game = quick_game()
    client.begin(game, game.moves[:4])

    async def scenario(player):
        await player.sees("No deals left")
        assert player.lines[2].count("K") == 2
        assert player.lines[2].count("[   ]") == 3  # two foundations, and the stock

    drive(client, scenario)


def test_a_card_is_dragged_to_a_foundation(drive, client):
    variant = Variant.of("freds-spider-classic")
    pack = list(variant.pack)
    pack.remove("AS")
    piles = [("AS",), *((pack.pop(),) for _ in range(9))]
    client.begin(Record(Position(variant, tuple(Column((), pile) for pile in piles), tuple(pack))))

    async def scenario(player):
        await player.click("A♠", to=(3, 2))
        await player.until(lambda: "A♠" in player.lines[2])

    drive(client, scenario)
    assert [move.target for move in client.record().moves] == [FOUNDATION]


def test_joins_are_marked_by_signs_unless_turned_off(drive, client):
    client.begin(quick_game())

    async def scenario(player):
        await player.sees("[e] Finish")
        await player.press("escape", "6")
        await player.sees("[ 5♠ ]", "+ 6♠ +", "~ 6♥ ~", "5♠ to A♠ in hand", "+ in its own suit")
        await client.table.handle(r.ChangeSettings({"show_joins": False}))
        await player.until(lambda: not player.state.settings.show_joins)
        await player.press("6")
        await player.sees("[ 5♠ ]")
        assert not {"+", "~"} & set(player.screen)

    drive(client, scenario)


@pytest.mark.parametrize("size", SIZES[:2])
def test_every_screen_can_be_plain_ascii(drive, client, size):
    client.begin(won_game("big-spider"), [DEAL])

    async def scenario(player):
        for key in ("3", "h", "H", "tab", "n", "A", "G", "O", "W", "S", "t", "Z", "L", "v", "?", "l"):
            await player.press(key)
            assert player.screen.isascii()
            assert "??" not in player.screen
            await player.press("escape")
            assert player.app.game.is_active

    drive(client, scenario, size, ascii_only=True)
