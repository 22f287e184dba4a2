import asyncio
import json

import pytest

from eightsuits import DEAL, EightsuitsError, Record, Variant
from eightsuits.table.messages import requests as r
from support import won_game
from tables import Client, full_disk, quick_game

GAME, QUICK = won_game("big-spider"), quick_game()


@pytest.fixture
def elsewhere(tmp_path, client):
    with Client(tmp_path / "elsewhere", time=client.time) as other:
        yield other


def carry(source, target):
    source.time.now += 60
    return target.ask(r.Import, source.ask(r.Export))


@pytest.fixture
def export(client):
    freds = won_game("freds-spider")
    for game, moves in ((QUICK, QUICK.moves), (freds, freds.moves[:1]), (freds, freds.moves[:2])):
        client.time.now += 60
        client.begin(game, moves)
    client.ask(r.ChangeSettings, {"theme": "dark"})
    return client.ask(r.Export)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_everything_comes_through_and_twice_changes_nothing(client, export, elsewhere, encoding):
    saved = export.decode().replace("\n", "\r\n").encode(encoding)
    for added in (3, 0):
        assert elsewhere.ask(r.Import, saved).added == added
        assert elsewhere.ask(r.Export) == export
    assert elsewhere.state.frame == client.state.frame


def test_only_games_that_were_played_are_counted(client, elsewhere):
    client.begin(GAME, [DEAL])
    for _ in range(3):
        client.ask(r.NewGame, "spider")
    assert carry(client, elsewhere).said == "Imported 1 game."
    assert len(elsewhere.past()) == 1


def test_a_copy_that_is_one_deal_ahead_replaces_the_other(client, elsewhere):
    client.begin(GAME, GAME.moves[:2])
    carry(client, elsewhere)
    elsewhere.play(DEAL)
    assert carry(client, elsewhere).added == 0
    assert (carry(elsewhere, client).state.moves, len(client.past())) == (3, 1)


def test_an_old_export_does_not_rewind_a_restarted_game(client):
    client.begin(GAME, GAME.moves[:5])
    old = client.ask(r.Export)
    client.ask(r.Restart)
    client.play(*GAME.moves[:2], *[DEAL] * 4)
    before = client.state
    assert "both copies are kept" in client.ask(r.Import, old).said
    assert (client.state.id, client.state.frame) == (before.id, before.frame)
    assert sorted(game.moves for game in client.past()) == [5, 6]


def test_a_game_given_up_elsewhere_does_not_end_the_one_played_on_here(client, elsewhere):
    game_id = client.begin(GAME, GAME.moves[:6])
    carry(client, elsewhere)
    client.play(*GAME.moves[6:17])
    elsewhere.ask(r.DealAgain)
    for source, target in [(elsewhere, client), (client, elsewhere)] * 2:
        carry(source, target)
        assert {(game.moves, game.result) for game in target.past()} == {(17, None), (6, "lost")}
        assert len(target.past()) == 2
    assert (client.state.id, client.state.moves) == (game_id, 17)


def test_moves_redone_here_are_not_lost_to_a_game_given_up_elsewhere(client, elsewhere):
    game_id = client.begin(GAME, [DEAL] * 4)
    client.ask(r.GoBack, 2)
    carry(client, elsewhere)
    client.ask(r.Redo)
    client.ask(r.Redo)
    client.time.now += 60
    elsewhere.begin(Record.numbered(Variant.of(), 9), [DEAL])
    state = carry(elsewhere, client).state
    assert (state.id, state.moves, len(client.past())) == (game_id, 4, 3)


def test_a_game_played_on_and_given_up_elsewhere_makes_way_for_their_next(client, elsewhere):
    client.begin(GAME, GAME.moves[:6])
    carry(client, elsewhere)
    elsewhere.play(*GAME.moves[6:9])
    next_game = elsewhere.begin(Record.numbered(Variant.of(), 7), [DEAL])
    assert carry(elsewhere, client).state.id == next_game
    assert client.figures("played", "lost") == (2, 1)


def test_help_seen_elsewhere_comes_along(client, elsewhere):
    elsewhere.begin(QUICK, QUICK.moves[:1])
    carry(elsewhere, client)
    client.ask(r.AskHint, "coach")
    elsewhere.play(QUICK.moves[1])
    carry(client, elsewhere)
    elsewhere.play(*QUICK.moves[2:])
    assert elsewhere.figures("won", "won_unaided") == (1, 0)


def test_a_failed_save_imports_nothing_and_says_so(export, elsewhere):
    elsewhere.begin(GAME, [DEAL])
    with full_disk(), pytest.raises(EightsuitsError, match=r"Nothing was imported\. .*disk is full"):
        elsewhere.ask(r.Import, export)
    assert (len(elsewhere.past()), elsewhere.state.settings.theme) == (1, "light")
    assert elsewhere.ask(r.Import, export).added == 3


def test_the_table_takes_moves_during_a_long_import(export, elsewhere):
    header, line, *_ = map(json.loads, export.splitlines())
    lines = [header | {"games": 450}, *(line | {"id": f"{n:032x}"} for n in range(450))]
    elsewhere.begin(GAME, GAME.moves[:1])
    request = r.Import("\n".join(map(json.dumps, lines)).encode())
    importing = elsewhere.loop.create_task(elsewhere.table.handle(request))
    elsewhere.run(asyncio.sleep(0))
    elsewhere.play(GAME.moves[1])
    assert not importing.done()
    assert (elsewhere.run(importing).added, elsewhere.state.moves) == (450, 2)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'4-7 3-1"', b"4-7", "Line 4 is not a whole JSON object"),
        (b'"games": 3', b'"games": 4', "should hold 4 games, and holds 3"),
        (b"4-7 3-1", b"4-7 3-9", "line 4 is damaged. In Fred's Spider"),
        (b'"deal": "2350"', b'"deal": "2351"', "'deal' does not fit"),
        (b'"seconds": 0.0', b'"seconds": -1', r"line 2 is damaged.*\$.seconds"),
        (b'"lost"', b'"drawn"', r"line 3 is damaged.*\$.result"),
        (b'"result": "lost"', b'"result": null', "'result' does not fit"),
        (b"foundations:\\n", b"foundations: # \\ud800", "Line 2 .* holds what is not text"),
        (b'"eightsuits": 2', b'"eightsuits": 3', "newer Eightsuits"),
        (b'"eightsuits"', b'"other"', "not an Eightsuits export"),
        (b'{"eightsuits"', b"deal: 24\n", "not an Eightsuits export"),
    ],
)
def test_a_damaged_export_is_refused_whole(export, elsewhere, old, new, cause):
    with pytest.raises(EightsuitsError, match=rf"Nothing was imported\. .*{cause}"):
        elsewhere.ask(r.Import, export.replace(old, new))
    assert (elsewhere.past(), elsewhere.state.settings.theme) == ([], "light")


def test_a_setting_of_a_later_release_is_kept_and_ignored(export, elsewhere):
    elsewhere.ask(
        r.Import, export.replace(b'"theme": "dark"', b'"theme": "pink", "later": [1], "sounds": true')
    )
    with Client(elsewhere.folder) as later:
        settings = later.ask(r.ChangeSettings, {"felt": "oak"}).state.settings
        assert (settings.theme, settings.sounds, settings.felt, len(later.past())) == (
            "light",
            True,
            "oak",
            3,
        )
        assert b'"theme": "pink", "later": [1]' in later.ask(r.Export)
        with pytest.raises(EightsuitsError, match="'theme' cannot be 'pink'"):
            later.ask(r.ChangeSettings, {"theme": "pink"})
