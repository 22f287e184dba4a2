import pytest
from playwright.sync_api import Error, sync_playwright

from served import Player, launch
from sites import FileHost, Site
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
def host(request, built_site):
    host = FileHost(built_site, with_engine=not request.node.get_closest_marker("no_engine"))
    yield host
    host.stop()


@pytest.fixture(params=["server", "site"])
def server(request, server):
    """Each of the table's two homes."""
    return Site(request.getfixturevalue("host"), server) if request.param == "site" else server


def pytest_collection_modifyitems(items):
    """On the site, a test runs with only its first set of parameters, unless it is marked."""
    seen = set()

    def is_wanted(item):
        if getattr(item, "callspec", None) is None or item.callspec.params.get("server") != "site":
            return True
        is_first = item.function not in seen
        seen.add(item.function)
        return item.get_closest_marker("every_home") or (
            is_first and not item.get_closest_marker("server_only")
        )

    items[:] = filter(is_wanted, items)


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
    assert [error for player in players for error in player.errors] == []
