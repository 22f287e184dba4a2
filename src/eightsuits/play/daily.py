"""The daily deal: Big Spider, numbered by the date, so that it is the same for everyone and for ever."""

from datetime import UTC, date, datetime, timedelta

from eightsuits.formats.records import Record
from eightsuits.language import msg
from eightsuits.rules import EightsuitsError, Variant
from eightsuits.rules.errors import quoted

FIRST_DAY = date(2026, 1, 1)
# tools/check_daily.py has won every day up to this one, with one, two and four suits.
LAST_CHECKED_DAY = date(2035, 12, 31)
# The days whose own number it could not win take that number with a 1 in front.
REPLACED = frozenset({"2030-01-23"})


def daily_deal(day: date, suits: int) -> Record:
    number = int(f"{day:%Y%m%d}") + 10**8 * (day.isoformat() in REPLACED)
    return Record.numbered(Variant.of("big-spider", suits), number)


def read_day(text: str, now: float) -> date:
    """The player's own calendar says what day it is, so any day that has begun somewhere on Earth will do."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise EightsuitsError(msg("{text} is not a date like 2027-01-31.", text=quoted(text))) from None
    if day < FIRST_DAY:
        raise EightsuitsError(msg("Daily deals begin on {day}.", day=str(FIRST_DAY)))
    if day > (datetime.fromtimestamp(now, UTC) + timedelta(hours=14)).date():
        raise EightsuitsError(msg("The deal for {day} is not out yet.", day=str(day)))
    return day
