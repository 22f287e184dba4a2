"""The player's statistics. A game counts from its first move, and has one result."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from eightsuits.play.daily import FIRST_DAY
from eightsuits.play.tally import Result, Tally
from eightsuits.rules import GAMES
from eightsuits.table.answers import Calendar, ChartPoint, Figures, Statistics
from eightsuits.words import statistics as words
from eightsuits.words.counting import clock, percent

_CHART_POINTS = 60
_RECENT = 20


def statistics(tallies: Iterable[Tally]) -> Statistics:
    """One entry for each game and suit count that has been played."""
    kinds = defaultdict(list)
    for tally in tallies:
        if tally.counts and tally.started is not None:
            kinds[tally.game, tally.suits].append(tally)
    order = sorted(kinds, key=lambda kind: (list(GAMES).index(kind[0]), -kind[1]))
    return Statistics([_figures(*kind, kinds[kind]) for kind in order], words.HEADINGS, words.NOTE)


def _figures(game: str, suits: int, tallies: list[Tally]) -> Figures:
    ended = sorted((tally for tally in tallies if tally.result), key=lambda tally: tally.ended or 0)
    results = [tally.result == Result.WON for tally in ended]
    wins = [tally for tally in ended if tally.result == Result.WON]
    own = [tally for tally in wins if not tally.played_for]
    streaks = [len(list(run)) for won, run in groupby(results) if won]
    figures = Figures(
        game=game,
        name=GAMES[game].name,
        suits=suits,
        played=len(tallies),
        won=len(wins),
        lost=len(ended) - len(wins),
        won_unaided=sum(bool(tally.clean) for tally in wins),
        win_rate=len(wins) / len(ended) if ended else None,
        streak=streaks[-1] if results and results[-1] else 0,
        best_streak=max(streaks, default=0),
        best_score=max((tally.final_score or 0 for tally in own), default=None),
        best_seconds=min((tally.final_seconds or 0.0 for tally in own), default=None),
        fewest_moves=min((tally.final_moves or 0 for tally in own), default=None),
        chart=_chart([tally.ended or 0 for tally in ended], results),
    )
    figures.cells = _cells(figures)
    return figures


def _chart(times: list[float], results: list[bool]) -> list[ChartPoint]:
    """The share of games won, so far and lately, at evenly spaced games."""
    count = len(results)
    stride = -(-count // _CHART_POINTS) or 1
    recent = max(_RECENT, stride)
    return [
        ChartPoint(
            time=times[end - 1],
            games=end,
            overall=sum(results[:end]) / end,
            recent=sum(results[max(end - recent, 0) : end]) / min(recent, end),
        )
        for end in range(count, 0, -stride)[::-1]
    ]


def _cells(f: Figures) -> list[str]:
    """As text, under the headings."""
    rate = None if f.win_rate is None else percent(f.win_rate)
    time = None if f.best_seconds is None else clock(f.best_seconds)
    counts = (f.name, f.suits, f.played, f.won, f.lost, rate, f.won_unaided, f.streak, f.best_streak)
    return ["-" if value is None else str(value) for value in (*counts, f.best_score, time, f.fewest_moves)]


def calendar(tallies: Iterable[Tally]) -> Calendar:
    days: dict[str, Literal["won", "played"]] = {}
    for tally in tallies:
        if tally.daily and tally.started is not None and days.get(tally.daily) != "won":
            days[tally.daily] = "won" if tally.result == Result.WON else "played"
    return Calendar(dict(sorted(days.items())), FIRST_DAY.isoformat())
