"""Unfinished games as each release saved them, in tests/stored/unfinished-*.

Each was made by running the release and sending it a player's requests. For each of its main games: win
one, give one up, and leave `won_game` near its end, in Fred's Spider just after an undo. The first release
kept only one game in progress, so it has a folder, and an export of it, for each game.
"""

import shutil

from support import ROOT, won_game

BIG, FREDS = "big-spider", "freds-spider"
MOVES_MADE = {BIG: 135, FREDS: 112}
# The game that is on the table comes first.
FOLDERS = {f"ec3402b-{BIG}": [BIG], f"ec3402b-{FREDS}": [FREDS], "c5fb1d7": [BIG, FREDS]}
# Played, won, lost, rate and unaided wins, once the unfinished game is won.
FIGURES = {BIG: ["3", "2", "1", "67%", "2"], FREDS: ["3", "2", "1", "67%", "1"]}


def sample(name):
    return ROOT / "tests" / "stored" / f"unfinished-{name}"


def restore(folder, home):
    home.mkdir()
    shutil.copy(sample(f"{folder}.sqlite3"), home / "eightsuits.sqlite3")


def moves_left(name):
    """Each with the position that it is made in."""
    game = won_game(name)
    return list(zip(game.positions(), game.moves, strict=False))[MOVES_MADE[name] :]
