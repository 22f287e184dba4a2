"""The player's statistics. A game counts from its first move, and has one result."""

from itertools import groupby
from typing import Any

from eightsuits.rules import GAMES
from eightsuits.store.database import Database

_CHART_POINTS = 60
_RECENT = 20
HEADINGS = (
    "Game",
    "Suits",
    "Played",
    "Won",
    "Lost",
    "Rate",
    "Unaided",
    "Streak",
    "Best streak",
    "Score",
    "Time",
    "Moves",
)


def statistics(db: Database) -> list[dict[str, Any]]:
    """One entry for each game and suit count that has been played."""
    rows = db.sql.cursor()
    rows.row_factory = None
    rows.execute(
        """SELECT game, suits, result, ended, clean, final_score, final_seconds, final_moves FROM games
        WHERE counts AND started IS NOT NULL ORDER BY game, suits, ended"""
    )
    entries = [
        _entry(game, suits, list(group)) for (game, suits), group in groupby(rows, lambda row: row[:2])
    ]
    return sorted(entries, key=lambda entry: (list(GAMES).index(entry["game"]), -entry["suits"]))


def _entry(game: str, suits: int, rows: list[Any]) -> dict[str, Any]:
    ended = [row for row in rows if row[2]]
    results = [row[2] == "won" for row in ended]
    wins = [row[4:] for row in ended if row[2] == "won"]
    clean, scores, seconds, moves = zip(*wins, strict=True) if wins else ((), (), (), ())
    streaks = [len(list(run)) for won, run in groupby(results) if won]
    return {
        "game": game,
        "name": GAMES[game].name,
        "suits": suits,
        "played": len(rows),
        "won": len(wins),
        "lost": len(ended) - len(wins),
        "won_unaided": sum(clean),
        "win_rate": len(wins) / len(ended) if ended else None,
        "streak": streaks[-1] if results and results[-1] else 0,
        "best_streak": max(streaks, default=0),
        "best_score": max(scores, default=None),
        "best_seconds": min(seconds, default=None),
        "fewest_moves": min(moves, default=None),
        "chart": _chart([row[3] for row in ended], results),
    }


def _chart(times: list[float], results: list[bool]) -> list[dict[str, float]]:
    """The share of games won, so far and lately, at evenly spaced games."""
    count = len(results)
    stride = -(-count // _CHART_POINTS) or 1
    recent = max(_RECENT, stride)
    return [
        {
            "time": times[end - 1],
            "games": end,
            "overall": sum(results[:end]) / end,
            "recent": sum(results[max(end - recent, 0) : end]) / min(recent, end),
        }
        for end in range(count, 0, -stride)[::-1]
    ]


def daily_results(db: Database) -> dict[str, str]:
    """For each day whose deal was played, "won" or "played"."""
    query = """SELECT daily, max(result IS 'won') FROM games
        WHERE daily IS NOT NULL AND started IS NOT NULL GROUP BY daily"""
    return {day: "won" if won else "played" for day, won in db.sql.execute(query)}


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def cells(entry: dict[str, Any]) -> list[str]:
    """An entry as text, under HEADINGS."""
    rate, seconds = entry["win_rate"], entry["best_seconds"]
    values = (
        *(entry[name] for name in ("name", "suits", "played", "won", "lost")),
        None if rate is None else f"{int(rate * 100 + 0.5)}%",
        *(entry[name] for name in ("won_unaided", "streak", "best_streak", "best_score")),
        None if seconds is None else clock(seconds),
        entry["fewest_moves"],
    )
    return ["-" if value is None else str(value) for value in values]
