from dataclasses import replace

import pytest

from eightsuits import DEAL
from screens import PANELS
from served import until
from support import position_text, thrown_away, won_game


@pytest.mark.parametrize("theme", ["Light", "Dark", "High contrast"])
@pytest.mark.server_only
def test_axe_finds_nothing(sit, server, axe, theme):
    game = won_game("freds-spider")
    for _ in range(2):
        server.post("daily", day="2026-03-01", suits=4)
        server.play(DEAL)
    server.post("open", text=str(replace(game, moves=game.moves[:-1])))
    player = sit(reduced_motion="reduce")
    player.page.evaluate(axe)

    def check(where):
        found = player.page.evaluate(
            "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)"
        )
        assert [
            (v["id"], node["html"], node["failureSummary"]) for v in found for node in v["nodes"]
        ] == [], where

    player.menu("Settings")
    player.page.get_by_label(theme, exact=True).check()
    assert player.state()["settings"]["theme"] == theme.split()[-1].lower()
    player.page.keyboard.press("Escape")
    for panel in PANELS:
        player.menu(panel)
        player.sees(panel.lower(), "#panel-title")
        check(panel)
        player.page.keyboard.press("Escape")
    for key, title in (("m", "Eightsuits"), ("n", "New game")):
        player.page.keyboard.press(key)
        player.sees(title, "#panel-title")
        check(title)
        player.page.keyboard.press("Escape")
    player.play(game.moves[-1])
    check("won")
    player.changing(lambda: server.post("open", text=position_text("no-moves")))
    check("lost")
    player.changing(lambda: server.post("open", text=str(thrown_away())))
    until(lambda: server.post("hint", kind="coach")["status"] == 200, 120)
    player.menu("Review this game")
    player.page.get_by_role("button", name="Solver: move 64").click(timeout=120_000)
    player.sees("proved", ".review")
    check("review")
    player.press("Go back here")
    player.sees("On a winning line", "#dock")
    player.page.keyboard.press("h")
    player.sees("Chance of winning", "#dock")
    check("hint")
    player.press("Watch")
    player.press("Pause")
    check("watching")
