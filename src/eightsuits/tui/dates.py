"""Dates in the catalogue's words."""

from datetime import date, datetime

from eightsuits.language import msg_in

_MONTHS = (
    (msg_in("month", "January"), msg_in("month in a date", "Jan")),
    (msg_in("month", "February"), msg_in("month in a date", "Feb")),
    (msg_in("month", "March"), msg_in("month in a date", "Mar")),
    (msg_in("month", "April"), msg_in("month in a date", "Apr")),
    (msg_in("month", "May"), msg_in("month in a date", "May")),
    (msg_in("month", "June"), msg_in("month in a date", "Jun")),
    (msg_in("month", "July"), msg_in("month in a date", "Jul")),
    (msg_in("month", "August"), msg_in("month in a date", "Aug")),
    (msg_in("month", "September"), msg_in("month in a date", "Sep")),
    (msg_in("month", "October"), msg_in("month in a date", "Oct")),
    (msg_in("month", "November"), msg_in("month in a date", "Nov")),
    (msg_in("month", "December"), msg_in("month in a date", "Dec")),
)
WEEKDAYS = (
    msg_in("weekday, in at most 4 letters", "Mo"),
    msg_in("weekday, in at most 4 letters", "Tu"),
    msg_in("weekday, in at most 4 letters", "We"),
    msg_in("weekday, in at most 4 letters", "Th"),
    msg_in("weekday, in at most 4 letters", "Fr"),
    msg_in("weekday, in at most 4 letters", "Sa"),
    msg_in("weekday, in at most 4 letters", "Su"),
)


def month_of(day: date) -> str:
    return msg_in("date", "{month} {year}", month=_MONTHS[day.month - 1][0], year=day.year)


def day_of(day: date) -> str:
    return msg_in("date", "{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1][1], year=day.year)


def minute_of(time: datetime) -> str:
    return msg_in("date", "{date}, {time}", date=day_of(time), time=f"{time:%H:%M}")
