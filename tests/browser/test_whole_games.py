from dataclasses import replace

import pytest

from eightsuits import DEAL, read_record
from eightsuits.rules.cards import run_length
from served import until
from support import thrown_away, won_game

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}
# Drawing every frame of a whole game in software would take minutes.
STILL = {"reduced_motion": "reduce"}


@pytest.mark.parametrize("name", ["big-spider", "freds-spider"])
@pytest.mark.server_only  # the site has whole games of its own
@pytest.mark.no_engine
def test_by_drags_and_clicks_with_a_reload_half_way(released_home, sit, server, name):
    game = won_game(name)
    player, clicks = sit(path=f"/?game={name}&deal={game.deal}", size=(1024, 700)), 0
    for made, move in enumerate(game.moves):
        if made == 15:
            player.page.emulate_media(**STILL)
        if made == len(game.moves) // 2:
            player.visit()
        clicks += player.play(move, clicking=made % 3 > 0)
    player.sees("You won!")
    assert read_record(server.record()) == game
    assert 20 < clicks < len(game.moves) - 20


@pytest.mark.server_only  # the site has whole games of its own
@pytest.mark.no_engine
def test_by_touch_on_a_phone(sit, server):
    game = won_game("big-spider")
    player = sit(replace(game, moves=()), **PHONE, **STILL)
    for made, move in enumerate(game.moves):
        if 25 <= made < 145:
            server.play(move)
            continue
        if made == 145:
            player.assert_drawn_as_saved()
        if made == 150:
            player.page.set_viewport_size({"width": 640, "height": 360})
            player.page.wait_for_timeout(300)
        player.play(move)
    player.sees("Without undo or help")
    assert read_record(server.record()) == game


@pytest.mark.server_only  # the site has whole games of its own
@pytest.mark.no_engine
def test_by_keyboard_alone(sit, server):
    game, player = won_game("big-spider"), sit(**STILL)
    keys = player.page.keyboard
    keys.press("n")
    player.sees("New game", "dialog[open]")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        keys.press(key)
    while not player.page.evaluate("document.activeElement.name === 'deal'"):
        keys.press("Tab")
    keys.type("24")
    player.changing(lambda: keys.press("Enter"))
    for made, (position, move) in enumerate(zip(game.positions(), game.moves, strict=False)):
        if 40 <= made < 140:
            player.changing(lambda move=move: server.play(move))
            continue
        if move == DEAL:
            presses = ["d"]
        elif position.columns[move.target].up:
            presses = [str((move.source + 1) % 10), str((move.target + 1) % 10)]
        else:
            fewer = run_length(position.columns[move.source].up) - move.cards
            presses = ["ArrowRight", "Home", *["ArrowRight"] * move.source, *["ArrowDown"] * fewer, "Space"]
            presses.append(str((move.target + 1) % 10))
        player.changing(lambda presses=presses: [keys.press(key) for key in presses])
    player.sees("You won!", "#voice")
    assert read_record(server.record()) == game


@pytest.mark.server_only  # the site has whole games of its own
def test_by_following_the_solvers_hints(sit, server):
    player, name = sit(**STILL), "Fred's Spider"
    player.page.click("#new")
    player.page.locator(".gallery label", has=player.page.get_by_text(name, exact=True)).click()
    player.page.get_by_label("Hard").check()
    player.changing(lambda: player.page.locator("dialog").get_by_role("button", name="Deal").click())
    assert (player.state()["name"], player.state()["outlook"]) == (name, "winnable")
    while player.state()["status"] == "playing":
        if player.state()["moves"] == 10:
            while server.post("follow", kind="solver")["state"]["moves"] < 85:
                pass
            player.assert_drawn_as_saved()
        player.page.keyboard.press("s")
        player.page.wait_for_selector(".outline.hinted")
        player.changing(lambda: player.page.keyboard.press("p"))
    player.sees("You won!")
    assert not player.state()["unaided"]


def test_a_thrown_away_game_is_reviewed_and_rescued(sit):
    player = sit(thrown_away(), **STILL)
    player.page.wait_for_selector("[data-outlook=unwinnable]")
    player.menu("Review this game")
    player.page.get_by_role("button", name="Solver: move 64").click(timeout=120_000)
    player.sees("before move 64, where you chose to deal. That is proved to lose.", ".review")
    player.page.wait_for_selector(".outline.hinted")
    player.changing(lambda: player.press("Go back here"))
    assert (player.state()["moves"], player.state()["outlook"]) == (63, "winnable")
    player.sees("On a winning line", "#dock")
    player.menu("Show me the win")
    player.press("Pause")
    player.changing(lambda: player.press("Step"))
    player.page.get_by_label("Speed").fill("6")
    player.press("Play")
    until(lambda: player.state()["canFinish"], 120)
    player.page.keyboard.press("Escape")
    if player.state()["status"] != "won":
        player.press("Finish")
    player.sees("You won!")


def test_ask_the_coach_follow_it_and_watch_it(sit, server):
    player = sit(replace(won_game("big-spider"), moves=()), **STILL)
    until(lambda: server.post("hint", kind="coach")["status"] == 200, 120)
    player.page.click("#coach")
    player.sees("turns a card in column", "#dock")
    player.page.wait_for_selector(".arrow")
    player.changing(lambda: player.press("Play step"))
    player.menu("Watch the coach")
    player.page.get_by_label("Speed").fill("6")
    until(lambda: player.state()["moves"] > 8)
    player.press("Take over")
    stopped = player.state()["moves"]
    player.page.wait_for_timeout(600)
    assert player.state()["moves"] == stopped
