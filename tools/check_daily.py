"""Win every daily deal with one, two and four suits, and list the days that resist.

python tools/check_daily.py
"""

from datetime import date, timedelta
from functools import partial

from eightsuits.play.daily import FIRST_DAY, LAST_CHECKED_DAY, daily_deal
from eightsuits.solver import solve
from eightsuits.surveys.runner import Line, results


def check(first: date, days: int) -> Line:
    day = first + timedelta(days)
    won = all(solve(daily_deal(day, suits).start, threads=1).verdict == "winnable" for suits in (4, 2, 1))
    return {"day": day.isoformat(), "won": won}


if __name__ == "__main__":
    every_day = range((LAST_CHECKED_DAY - FIRST_DAY).days + 1)
    resisting = [
        line["day"] for line in results(partial(check, FIRST_DAY), every_day, None, None) if not line["won"]
    ]
    print(f"{len(every_day)} days checked. Not won: {sorted(resisting) or 'none'}")
