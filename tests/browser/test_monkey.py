"""A seeded monkey at the table."""

import random
from dataclasses import replace

import pytest

from served import until
from support import won_game

SIZES = [(1366, 768), (844, 390), (390, 844)]
KEYS = [*"dduuhhsspw37 [].mnz?", "Control+y", "Escape", "Escape", "Enter", "ArrowRight", "ArrowUp", "Tab"]
# Each answer is held back for as long as the monkey has asked.
_SLOW = """
    const { fetch: send } = window;
    window.fetch = (...request) => send(...request).then((answer) =>
        new Promise((resolve) => setTimeout(resolve, window.lateBy ?? 0, answer)));
"""
_CONTROLS = """[...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, label, summary")]
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
    .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight)"""
_HEADER = "['score', 'moves', 'title'].map((id) => document.getElementById(id).textContent)"


class Monkey:
    def __init__(self, player, seed):
        self.player, self.page, self.rng = player, player.page, random.Random(seed)
        self.doubles_that_changed = 0

    def card(self):
        columns = self.page.evaluate("import('./view.js').then((it) => it.board.scene.shown.columns.length)")
        return self.player.points(self.rng.randrange(columns), self.rng.choice([1, 1, 1, 2, 5]))[0]

    def spot(self):
        size = self.page.viewport_size
        anywhere = self.rng.uniform(1, size["width"] - 1), self.rng.uniform(1, size["height"] - 1)
        return self.rng.choice([self.card(), self.rng.choice(self.page.evaluate(_CONTROLS))] * 2 + [anywhere])

    def click(self):
        self.player.click_at(self.spot())

    def double_click(self):
        if self.page.locator(".watching").count():
            return
        self.player.aim(spot := self.spot())
        self.player.state()
        self.page.evaluate("window.changes = 0")
        self.player.double_click(spot, self.rng.choice([0, 0.08, 0.15]))
        self.player.state()
        changes = self.page.evaluate("changes")
        assert changes <= 1 or self.page.locator(".watching").count()
        self.doubles_that_changed += changes

    def drag(self):
        self.player.drag(self.card(), self.rng.choice([self.card, self.spot])())

    def key(self):
        self.page.keyboard.press(self.rng.choice(KEYS))

    def rotate(self):
        self.page.set_viewport_size(dict(zip(("width", "height"), self.rng.choice(SIZES), strict=True)))

    def reload(self):
        self.player.visit()
        self.count_changes()

    def count_changes(self):
        self.page.evaluate("import('./game.js').then((game) => game.on('input', () => window.changes++))")

    def burst(self):
        self.page.evaluate(f"window.lateBy = {self.rng.choice([0, 0, 40, 150])}")
        often = [self.click, self.double_click, self.drag, self.key]
        for action in self.rng.choices([*often, self.rotate, self.reload], [6, 4, 4, 5, 1, 0.3], k=12):
            action()


@pytest.mark.parametrize(
    ("server", "touch", "seed"),
    [("site", False, 1), ("server", True, 2)],
    ids=["mouse on the site", "touch on the server"],
    indirect=["server"],
)
def test_the_page_equals_the_table_after_each_burst(sit, server, touch, seed):
    start = replace(won_game("big-spider"), moves=())
    player = sit(start, size=SIZES[touch * 2], has_touch=touch, reduced_motion="no-preference")
    page, monkey, noise = player.page, Monkey(player, seed), []
    player.context.add_init_script(_SLOW)
    page.evaluate(f"() => {{ {_SLOW} }}")
    page.on("filechooser", lambda _: None)
    # The browser itself logs each refusal, which is an answer and not a fault.
    page.on("console", lambda line: "status of 4" in line.text or noise.append(line.text))
    monkey.count_changes()

    def agrees():
        page.keyboard.press("Escape")
        state, table = player.state(), server.state()
        busy = page.locator("dialog[open], .reviewing, .previewing, .watching").count()
        header = [str(table["score"]), str(table["moves"]), table["name"]]
        return not busy and state["revision"] == table["revision"] and page.evaluate(_HEADER) == header

    for _ in range(6):
        monkey.burst()
        page.evaluate("window.lateBy = 0")
        until(agrees, 20)
        player.assert_drawn_as_saved()
    assert noise == []
    assert (server.state()["revision"] > 5, monkey.doubles_that_changed > 0) == (True, True)
