"""The table's speed, with a real server and Chromium. Run it on an idle machine.

PYTHONPATH=tests python tools/bench_table.py
"""

import random
import tempfile
import time
import tracemalloc
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import psutil
from playwright.sync_api import Browser, sync_playwright

from eightsuits import GAMES, Move, Record, read_record
from eightsuits.formats.records import spell
from eightsuits.play.game import Tally
from eightsuits.store import games
from eightsuits.store.database import Database
from served import Player, Server, launch
from support import won_game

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
        const { play } = await import("/game.js");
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


def statistics(player: Player) -> None:
    rng, cards = random.Random(1), str(Record(GAME.start))
    with closing(Database(Path(player.server.home))) as db, db.writing():
        for number in range(20_000):
            won = rng.random() < 0.4
            tally = Tally(
                started=1.7e9 + number * 9000, ended=1.7e9 + number * 9000 + 600, clean=won, final_score=900
            )
            tally.result, tally.final_moves, tally.final_seconds = "won" if won else "lost", 200, 600
            kind = {"game": rng.choice(list(GAMES)[:2]), "suits": rng.choice((2, 4)), "deal": "24"}
            games.insert(db, kind | asdict(tally), cards, "", spell(GAME.moves))
    opening = """async () => {
        const { statisticsPanel } = await import("/panels/statistics.js");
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
            while server.post("hint", kind="coach")["status"] != 200:
                time.sleep(0.5)
            saving(server)
            drawing(player := Player(browser, server))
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
