"""A real server in a process of its own, and a player who uses the page as a person would."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import time

from eightsuits import DEAL
from eightsuits.rules import FOUNDATION

COMMAND = [sys.executable, "-m", "eightsuits"]


def run(*arguments, stdin=None, **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], input=stdin, capture_output=True, text=True, timeout=200, **options
    )


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def find_chromium():
    names = (os.environ.get("EIGHTSUITS_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def launch(playwright):
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-gpu",
    ]
    return playwright.chromium.launch(executable_path=find_chromium(), args=quiet)


class Server:
    def __init__(self, home, *arguments, port=0, environment=()):
        self.home, self.arguments, self.port, self.environment = home, arguments, port, dict(environment)
        self.start()

    def start(self):
        command = [*COMMAND, "serve", "--no-browser", *self.arguments]
        command += [] if self.port is None else ["--port", str(self.port)]
        environment = os.environ | {"EIGHTSUITS_HOME": str(self.home), "PYTHONUTF8": "1"} | self.environment
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", env=environment
        )
        self.greeting = ""
        while "Press Ctrl-C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, self.greeting
            self.greeting += line
        self.url, port = re.search(r"(http://127.0.0.1:(\d+))/", self.greeting).groups()
        self.port = int(port)

    def kill(self):
        self.process.kill()
        if not self.process.stdout.closed:
            assert "Traceback" not in self.process.communicate()[0]

    def request(self, method, path, body=None, headers=(), address="127.0.0.1"):
        connection = http.client.HTTPConnection(address, self.port, timeout=90)
        ours = {"Origin": f"http://{address}:{self.port}", "Content-Type": "application/json"} | dict(headers)
        try:
            connection.request(method, path, body, {name: value for name, value in ours.items() if value})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def state(self):
        return json.loads(self.request("GET", "/api/state").body)["state"]

    def post(self, name, /, **body):
        if "revision" not in body:
            body["revision"] = self.state()["revision"]
        response = self.request("POST", f"/api/{name}", json.dumps(body))
        return json.loads(response.body) | {"status": response.status}

    def play(self, move, **more):
        return self.post("deal", **more) if move == DEAL else self.post("move", **move._asdict(), **more)

    def record(self):
        return self.post("record", id=self.state()["id"])["record"]


_POINTS = """async ([source, cards, target]) => {
    const { boxOf, layout, table } = await import("/board/board.js");
    const { left, top } = table.getBoundingClientRect();
    const point = (box, down) => [left + box.x + box.width / 2, top + box.y + down];
    const stock = { ...layout.stock(0), width: layout.width };
    const from = source < 0 ? point(stock, 20) : point(boxOf(source, cards), cards > 1 ? 2 : 12);
    const to = point(target < 0 ? layout.foundationArea : boxOf(target), 14);
    const { state } = await import("/game.js");
    const click = state.lifts[source]?.[cards - 1]?.click;
    return [from, to, click?.target === target && click.cards === cards];
}"""
_CHANGED = """(before) => new Promise((resolve, reject) => {
    const check = () => document.documentElement.dataset.revision !== before && resolve();
    new MutationObserver(check).observe(document.documentElement, { attributes: true });
    setTimeout(() => reject(new Error(`No change. ${document.querySelector("#toast").textContent}`)), 20000);
    check();
})"""


class Player:
    def __init__(self, browser, server, size=(1280, 800), **options):
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        self.context.set_default_timeout(25_000)
        self.page, self.server, self.errors = self.context.new_page(), server, []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.errors.append(line.text)
        )
        self.touch = self.context.new_cdp_session(self.page) if options.get("has_touch") else None

    def visit(self, path="/"):
        self.page.goto(self.server.url + path)
        self.page.wait_for_selector("body.ready")
        return self

    def state(self):
        return self.page.evaluate(
            "import('/game.js').then(async (game) => (await game.settled(), game.state))"
        )

    def changing(self, action):
        before = self.page.evaluate("document.documentElement.dataset.revision")
        action()
        self.page.evaluate(_CHANGED, before)

    def points(self, source, cards=1, target=FOUNDATION):
        return self.page.evaluate(_POINTS, [source, cards, target])

    def tap(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def fingers(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def drag(self, start, end):
        if self.touch:
            self.fingers("touchStart", start)
            self.fingers("touchMove", end)
            self.fingers("touchEnd")
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end)
            self.page.mouse.up()

    def play(self, move, clicking=True):
        """Click where a click makes the move, and drag otherwise. Returns whether it was a click."""
        until(lambda: not self.page.evaluate("import('/board/board.js').then((board) => board.animating())"))
        start, end, click_does_it = self.points(move.source, move.cards, move.target)
        clicks = move == DEAL or (clicking and click_does_it)
        self.changing(lambda: self.tap(start) if clicks else self.drag(start, end))
        return clicks

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def menu(self, name):
        self.page.click("#menu")
        self.press(name)

    def sees(self, text, where="body"):
        self.page.locator(where).filter(has_text=text).first.wait_for(state="attached")
