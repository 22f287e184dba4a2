"""Reading the database of format 1, which had a table for each part of a game and no checksums."""

import sqlite3
from collections import defaultdict
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import json

from eightsuits.play.tally import Count, GameId, Row, Tally
from eightsuits.store.entries import checked_game
from eightsuits.store.player import Choices, Player, TakeBack, settings_from
from eightsuits.store.salvage import Contents

# `ready_deals` is not carried over: it held only spare deals.
TABLES = ("steps", "starts", "games", "state", "ready_deals")
COLUMNS = (
    *("id", "game", "suits", "deal", "level", "daily", "counts", "cursor", "spent", "undone", "helped"),
    *("seconds", "started", "result", "ended", "clean", "final_score", "final_moves", "final_seconds"),
)
_FLAGS = ("counts", "undone", "helped", "clean")


def _plain(row: tuple[Any, ...]) -> list[Any]:
    return [value.decode(errors="replace") if isinstance(value, bytes) else value for value in row]


def read_format_1(sql: sqlite3.Connection) -> Contents:
    contents, tallies = Contents(), {}
    starts = {row[0]: row[1:] for row in map(_plain, contents.rows(sql, "starts"))}
    pages = defaultdict(list)
    for game_id, *page in map(_plain, contents.rows(sql, "steps")):
        pages[game_id].append(page)
    for row in map(_plain, contents.rows(sql, "games")):
        try:
            values = dict(zip(COLUMNS, row, strict=True))
            values |= {flag: {0: False, 1: True, None: None}[values[flag]] for flag in _FLAGS}
            values |= zip(("cards", "win"), starts[row[0]], strict=True)
            game = checked_game(values | {"steps": " ".join(steps for _, steps in sorted(pages[row[0]]))})
        except (ValueError, TypeError, KeyError):
            contents.lost.add(str(row[0]))
        else:
            contents.add([game])
            tallies[game.tally.id] = game.tally
    contents.all_read &= len(starts) <= len(tallies) + len(contents.lost)
    _read_state(contents, {row[0]: row[-1] for row in map(_plain, contents.rows(sql, "state"))}, tallies)
    return contents


def _read_state(contents: Contents, state: dict[str, Any], tallies: dict[str, Tally]) -> None:
    player = contents.player = Player(welcomed=True)
    try:
        choices = json.decode(state.get("settings", "{}"), type=Choices)
        settings_from(choices)
        player.choices = choices
    except (ValueError, TypeError):
        contents.settings_kept = False
    unfinished = (tally for tally in tallies.values() if tally.is_open)
    latest = max(unfinished, key=lambda tally: tally.course.started or 0, default=None)
    player.current = latest.id if latest else None
    # None of this is a loss worth a notice.
    with suppress(ValueError, TypeError, KeyError):
        current = tallies[json.decode(state["current"], type=GameId)]
        player.current, player.level = current.id, current.cards.level or player.level
        player.secret = json.decode(state.get("secret", "null"), type=str | None)
        player.revision = json.decode(state.get("revision", "0"), type=Count)
        player.take_backs = [
            TakeBack(before["id"], msgspec.convert(tallies[before["id"]].fields() | before, Row))
            for before in json.decode(state.get("take_back", "[]"))
        ]
