"""The daily deals: which days were won, the streak, and a result to pass on."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from eightsuits.coach.answers import Par
from eightsuits.play.daily import FIRST_DAY
from eightsuits.play.tally import Result, Tally
from eightsuits.table.answers import Calendar, DailyCard
from eightsuits.words import daily as words
from eightsuits.words.help import par as par_words
from eightsuits.words.table import progress


def calendar(tallies: Iterable[Tally]) -> Calendar:
    days: dict[str, Literal["won", "played"]] = {}
    for tally in tallies:
        if tally.daily and tally.started is not None and days.get(tally.daily) != "won":
            days[tally.daily] = "won" if tally.result == Result.WON else "played"
    return Calendar(dict(sorted(days.items())), FIRST_DAY.isoformat())


def _streak(days: dict[str, Literal["won", "played"]], today: date) -> int:
    """Days won in a row. Today, which there is still time to win, does not break it."""
    day, streak = today - timedelta(days.get(today.isoformat()) != "won"), 0
    while days.get((day - timedelta(streak)).isoformat()) == "won":
        streak += 1
    return streak


def card(tallies: Iterable[Tally], day: date, suits: int, par: Par | None) -> DailyCard:
    dailies = [tally for tally in tallies if tally.daily]
    streak = _streak(calendar(dailies).days, day)
    ended = [t for t in dailies if (t.daily, t.suits) == (day.isoformat(), suits) and t.result]
    # The first win, or else the first try.
    best = min(ended, key=lambda tally: (tally.result != Result.WON, tally.ended), default=None)
    result = best and words.result(
        day.isoformat(),
        suits,
        best.result == Result.WON,
        bool(best.clean),
        best.suits_finished,
        progress(best.final_moves or 0, best.final_seconds or 0),
        (par.won, par.moves, par.suits) if par else None,
        streak,
    )
    return DailyCard(par_words(par.sentence) if par else "", streak, words.streak(streak), result or "")
