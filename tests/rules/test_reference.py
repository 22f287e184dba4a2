import pytest

from eightsuits import deal
from support import answers, reference_record, won_game


def described(position):
    return {
        "status": position.status,
        "columns": [{"down": list(down), "up": list(up)} for down, up in position.columns],
        "stock": list(position.stock),
        "foundations": list(position.foundations),
        "legal": sorted(map(str, position.legal_moves())),
    }


def assert_matches(position, answer):
    found = described(position)
    assert found == {key: answer[key] for key in found} | {"legal": sorted(answer["legal"])}


@pytest.mark.parametrize("answer", answers("deals"), ids=lambda a: f"{a['game']}-{a['suits']}-{a['deal']}")
def test_numbered_deals(answer):
    assert_matches(deal(answer["game"], int(answer["deal"]), suits=answer["suits"]), answer)


@pytest.mark.parametrize("answer", answers("positions"), ids=lambda a: a["name"])
def test_positions(answer):
    assert_matches(reference_record(answer["name"]).position(), answer)


@pytest.mark.parametrize("answer", answers("move-counts"), ids=lambda a: f"{a['game']}-{a['suits']}")
def test_move_counts(answer):
    level, counts = [deal(answer["game"], int(answer["deal"]), suits=answer["suits"])], []
    for _ in range(3):
        level = [position.play(move) for position in level for move in position.legal_moves()]
        counts.append(len(level))
    assert [*counts, sum(len(position.legal_moves()) for position in level)] == answer["counts"]


@pytest.mark.parametrize("game", ["big-spider", "freds-spider"])
def test_won_games(game):
    end = won_game(game).position()
    assert (end.status, end.finished_suits) == ("won", 8)
