import pytest
from playwright.sync_api import Error, sync_playwright

from served import Player, launch
from support import ROOT, lacking


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except Error:
            lacking(
                "The browser tests need Chromium: `sudo apt install chromium`, or "
                "`.venv/bin/playwright install chromium`, or set EIGHTSUITS_CHROMIUM to its path."
            )
        yield browser
        browser.close()


@pytest.fixture
def axe():
    script = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        lacking("The accessibility tests need Node, from https://nodejs.org, and then ./check again.")
    return script.read_text(encoding="utf-8")


@pytest.fixture
def sit(browser, server):
    """Open the table in a new window, with a record on it if one is given."""
    players = []

    def sit(record=None, path="/", **options):
        if record:
            assert server.post("open", text=str(record))["status"] == 200
        players.append(Player(browser, server, **options))
        return players[-1].visit(path)

    yield sit
    for player in players:
        player.context.close()
        assert player.errors == []
