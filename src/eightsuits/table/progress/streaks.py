"""The daily deals: which days were won, the streak, and a result to pass on."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from eightsuits.coach.answers import Par
from eightsuits.play.daily import FIRST_DAY
from eightsuits.play.tally import Tally
from eightsuits.table.messages.answers import Calendar, DailyCard
from eightsuits.table.modes import mode_of
from eightsuits.words import daily as words
from eightsuits.words.table import progress


def calendar(tallies: Iterable[Tally]) -> Calendar:
    days: dict[str, Literal["won", "played"]] = {}
    for tally in tallies:
        if (day := mode_of(tally).day) and tally.is_played and days.get(day) != "won":
            days[day] = "won" if tally.is_won else "played"
    return Calendar(dict(sorted(days.items())), FIRST_DAY.isoformat())


def _streak(days: dict[str, Literal["won", "played"]], today: date) -> int:
    """Days won in a row. Today, which there is still time to win, does not break it."""
    day, streak = today - timedelta(days.get(today.isoformat()) != "won"), 0
    while days.get((day - timedelta(streak)).isoformat()) == "won":
        streak += 1
    return streak


def card(tallies: Iterable[Tally], day: date, suits: int, par: Par | None) -> DailyCard:
    dailies = [tally for tally in tallies if mode_of(tally).day]
    streak = _streak(calendar(dailies).days, day)
    ended = [
        t for t in dailies if (mode_of(t).day, t.cards.suits) == (day.isoformat(), suits) and t.outcome.result
    ]
    # The first win, or else the first try.
    best = min(ended, key=lambda tally: (not tally.is_won, tally.outcome.ended), default=None)
    result = best and words.result(
        day.isoformat(),
        suits,
        best.is_won,
        bool(best.outcome.clean),
        best.course.suits_finished,
        progress(best.outcome.final_moves or 0, best.outcome.final_seconds or 0),
        (par.won, par.moves, par.suits) if par else None,
        streak,
    )
    return DailyCard(par.sentence if par else "", streak, words.streak(streak), result or "")
