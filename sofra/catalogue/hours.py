"""Opening hours in OpenStreetMap's syntax. Times are Istanbul's, without a zone."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import groupby

from opening_hours import OpeningHours, State, validate

from sofra.turkish.when import ISTANBUL, WEEKDAYS

_DAY = timedelta(days=1)
_COMMENT = re.compile(r'"[^"]*"')
_TIME_OF_DAY = re.compile(r"\d:\d\d|24/7|sunrise|sunset|dawn|dusk|^(off|closed)$")


def istanbul_now() -> datetime:
    return datetime.now(ISTANBUL).replace(tzinfo=None)


@lru_cache(maxsize=4096)
def is_readable(hours: str) -> bool:
    """The syntax allows hours without a time, but `2000-2300` would be years, and `Mo-Fr` open day and night."""
    return bool(_TIME_OF_DAY.search(_COMMENT.sub("", hours))) and validate(hours)


def is_open(hours: str, at: datetime) -> bool:
    return _parsed(hours).is_open(at)


@lru_cache(maxsize=4096)
def open_spans(hours: str, day: date) -> tuple[tuple[datetime, datetime], ...]:
    """When it opens and closes, from the day before to the day after."""
    midnight = datetime.combine(day, time())
    intervals = _parsed(hours).intervals(midnight - _DAY, midnight + 2 * _DAY)
    # The library ends an interval where only the comment changes.
    runs = (list(run) for state, run in groupby(intervals, lambda interval: interval[2]) if state == State.OPEN)
    return tuple((run[0][0], run[-1][1]) for run in runs)


def spoken_week(hours: str, today: date) -> str:
    """The coming seven days' hours from Monday to Sunday, such as `pazartesi kapalı, salı-pazar 12:00-23:00`."""
    days = sorted((today + _DAY * ahead for ahead in range(7)), key=date.weekday)
    parts = []
    for times, same_days in groupby(days, lambda day: _spoken_day(hours, day)):
        first, *others = (WEEKDAYS[day.weekday()] for day in same_days)
        span = "her gün" if len(others) == 6 else "-".join([first, *others[-1:]])
        parts.append(f"{span} {times}")
    return ", ".join(parts)


def _spoken_day(hours: str, day: date) -> str:
    """A night that runs past midnight belongs to the day on which it began."""
    midnight = datetime.combine(day, time())
    spans = []
    for opens, closes in open_spans(hours, day):
        if opens <= midnight and closes >= midnight + _DAY:
            return "24 saat"
        if opens.date() == day:
            ends_at_midnight = closes.time() == time()
            spans.append(f"{opens:%H:%M}-" + ("24:00" if ends_at_midnight else f"{closes:%H:%M}"))
    return " ve ".join(spans) or "kapalı"


@lru_cache(maxsize=4096)
def _parsed(hours: str) -> OpeningHours:
    # The bound stops `24/7` from being searched for its next change until the year 9999.
    return OpeningHours(hours, country="TR", max_interval_days=14)
