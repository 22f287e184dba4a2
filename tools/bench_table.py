"""The table's speed, with a real server and Chromium. Run it on an idle machine.

python tools/bench_table.py
"""

import os
import random
import subprocess
import tempfile
import time
import tracemalloc
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
from playwright.sync_api import Browser, sync_playwright

from eightsuits import Move, Record, Variant, read_record
from eightsuits.play.game import PlayedGame
from eightsuits.solver import solve
from eightsuits.store.disk import DiskStorage
from eightsuits.store.entries import entry_of
from eightsuits.store.exports import write_export
from eightsuits.store.player import Player as PlayerData
from eightsuits.store.store import Store
from eightsuits.table.modes import Counted
from sample_games import random_game, won_game
from served import COMMAND, Player, Server, launch, until

GAME: Record = won_game("big-spider")
_FRAMES = """() => {
    window.times = [];
    const note = (time) => { times.push(time); requestAnimationFrame(note); };
    requestAnimationFrame(note);
}"""


def long_game(length: int) -> Record:
    """A game that goes on by moving one run back and forth."""
    for made, position in enumerate(GAME.positions()):
        for move in position.legal_moves():
            back = Move(move.target, move.source, move.cards)
            if (
                move.between_columns
                and back in position.play(move).legal_moves()
                and position.play_all([move, back]) == position
            ):
                return replace(GAME, moves=(GAME.moves[:made] + (move, back) * length)[:length])
    raise LookupError


def starting(browser: Browser) -> None:
    seconds = []
    for _ in range(5):
        with tempfile.TemporaryDirectory() as home, closing(browser.new_page()) as page:
            began, server = time.perf_counter(), Server(home)
            page.goto(server.url)
            page.wait_for_selector("body.ready")
            seconds.append(time.perf_counter() - began)
            server.kill()
    print(f"from the command to a playable table: {np.median(seconds):.2f} s")


def saving(server: Server) -> None:
    game = long_game(5200)
    for first in (5, 5000):
        revision = server.post("open", text=str(replace(game, moves=game.moves[:first])))["state"]["revision"]
        seconds = []
        for move in game.moves[first : first + 200]:
            began = time.perf_counter()
            revision = server.play(move, revision=revision)["state"]["revision"]
            seconds.append(time.perf_counter() - began)
        print(
            f"a move saved and answered, from move {first}: "
            f"95th percentile {np.percentile(seconds, 95) * 1000:.1f} ms"
        )


def drawing(player: Player) -> None:
    page = player.page
    player.server.post("open", text=str(replace(GAME, moves=())))
    player.visit()
    show = """async (move) => {
        const { play } = await import("./game.js");
        const began = performance.now();
        play(move);
        document.body.getBoundingClientRect();
        return performance.now() - began;
    }"""
    spent = []
    for move in GAME.moves[:30]:
        spent.append(page.evaluate(show, move._asdict()))
        page.wait_for_timeout(60)
    print(f"script and layout before a move can be painted: at most {max(spent):.1f} ms")
    player.server.post("open", text=str(replace(GAME, moves=())))
    for name in ("dragging", "dealing"):
        player.visit().page.wait_for_timeout(1500)
        page.evaluate(_FRAMES)
        if name == "dragging":
            start = player.points(8)[0]
            page.mouse.move(*start)
            page.mouse.down()
            page.mouse.move(100, 500, steps=90)
            page.mouse.move(*start, steps=90)
            page.mouse.up()
        for _ in range(5 * (name == "dealing")):
            page.keyboard.press("d")
            page.wait_for_timeout(500)
        print(f"{name}: {1000 / np.diff(page.evaluate('times')).mean():.1f} frames a second")


def finished_games(count: int) -> list[PlayedGame]:
    """Whole games of Big Spider, each with a known win from its start, as a deal of a level has."""
    rng, games = random.Random(1), []
    starts = [Record.numbered(Variant.of(suits=rng.choice((2, 4))), number) for number in range(1, 41)]
    wins = [solve(start.start).moves for start in starts]
    for number in range(count):
        win, began = wins[number % 40], 1.7e9 + number * 9000
        game = Counted.new(starts[number % 40], win=win)
        game.play(win[: None if rng.random() < 0.4 else -9], began)
        game.give_up(began + 600)
        game.steps, game.course.cursor = [(move,) for move in game.steps[0]], game.course.moves
        game.course.length = len(game.steps)
        games.append(game)
    return games


def importing(server: Server) -> None:
    """By the command, while a table in another process takes moves."""
    entries = (entry_of(g) for g in finished_games(2000))
    (file := Path(server.home, "bench.jsonl")).write_bytes(write_export(entries, PlayerData()))
    game, seconds = long_game(9000), []
    revision = server.post("open", text=str(replace(game, moves=game.moves[:5])))["state"]["revision"]
    began = time.perf_counter()
    environment = os.environ | {"EIGHTSUITS_HOME": str(server.home)}
    with subprocess.Popen([*COMMAND, "import", file], env=environment, stdout=subprocess.PIPE) as process:
        for move in game.moves[5:]:
            asked = time.perf_counter()
            state = server.play(move, revision=revision)["state"]
            seconds.append(time.perf_counter() - asked)
            revision = state["revision"]
            assert state["saving"]
            with suppress(subprocess.TimeoutExpired):
                assert process.wait(0.1) == 0
                break
    print(
        f"importing 2,000 games: {time.perf_counter() - began:.2f} s; "
        f"the slowest move meanwhile: {max(seconds) * 1000:.0f} ms"
    )


def resting_worker(server: Server) -> None:
    """After 5,000 moves of ordinary games, with the solver looking at each position."""
    server.post("settings", changes={"outlook": True})
    made, rng = 0, random.Random(2)
    while made < 5000:
        game = random_game(Record.numbered(Variant.of(), rng.randrange(1, 10**5)), made, 100)
        revision = server.post("open", text=str(replace(game, moves=())))["state"]["revision"]
        for move in game.moves:
            revision = server.play(move, revision=revision)["state"]["revision"]
            time.sleep(0.01)
        made += len(game.moves)
    server.post("new", game="big-spider", deal="24")
    workers = psutil.Process(server.process.pid).children()
    # Deals are made in the background with rests in between, so one idle moment is not enough.
    until(lambda: all(worker.cpu_percent(5) < 1 for worker in workers), 300)
    print(f"the worker at rest after 5,000 moves: {max(w.memory_info().rss for w in workers) / 1e6:.0f} MB")


def statistics(player: Player) -> None:
    store, games = Store(DiskStorage(Path(player.server.home))), finished_games(18_000)
    with closing(store), store.changing():
        for game in games:
            store.put(game)
    time.sleep(2)
    opening = """async () => {
        const { statisticsPanel } = await import("./panels/statistics.js");
        const began = performance.now();
        await statisticsPanel();
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return performance.now() - began;
    }"""
    print(
        f"statistics with 20,000 games: {np.median([player.page.evaluate(opening) for _ in range(5)]):.0f} ms"
    )


def reading() -> None:
    for length in (5_000, 50_000):
        text, began = str(long_game(length)), time.perf_counter()
        read_record(text).position()
        seconds = time.perf_counter() - began
        tracemalloc.start()
        read_record(text).position()
        print(
            f"reading {length:,} moves, as `show` does: "
            f"{seconds:.2f} s, {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB"
        )
        tracemalloc.stop()


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = launch(playwright)
        starting(browser)
        server = Server(home)
        try:
            until(lambda: server.post("hint", kind="coach")["status"] == 200, 200)
            saving(server)
            drawing(player := Player(browser, server))
            resting_worker(server)
            importing(server)
            statistics(player)
            print(
                f"the server's memory after all that: "
                f"{psutil.Process(server.process.pid).memory_info().rss / 1e6:.0f} MB"
            )
        finally:
            server.kill()
    reading()


if __name__ == "__main__":
    main()
