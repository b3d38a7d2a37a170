"""When a venue takes guests, whatever is booked."""

from datetime import date, datetime, time, timedelta
from functools import lru_cache

from sofra.booking.refusal import Reason
from sofra.catalogue.hours import open_spans

LARGEST_PARTY = 20
DAYS_AHEAD = 90
LAST_SEATING = timedelta(minutes=30)  # Before closing.
STEP = timedelta(minutes=30)  # Between the times that are offered. A guest may ask for any minute.
DAY = timedelta(days=1)
DAWN = timedelta(hours=5)
_USUAL_HOURS = "10:00-23:00"  # Where the hours are unknown, any time is taken, but only these are offered.


def service_day(at: datetime) -> date:
    """The small hours belong to the evening before."""
    return (at - DAWN).date()


def dawn_of(day: date) -> datetime:
    return datetime.combine(day, time()) + DAWN


def date_refusal(day: date, now: datetime) -> Reason | None:
    if day < now.date():
        return Reason.PAST_DATE
    return Reason.FAR_DATE if (day - now.date()).days > DAYS_AHEAD else None


def hours_refusal(hours: str | None, start: datetime) -> Reason | None:
    if hours is None:
        return None
    closes = next((closes for opens, closes in open_spans(hours, start.date()) if opens <= start < closes), None)
    if closes is None:
        return Reason.CLOSED_TIME
    return Reason.NEAR_CLOSING if closes - start < LAST_SEATING else None


@lru_cache(maxsize=4096)
def starts_on(hours: str | None, day: date) -> tuple[datetime, ...]:
    """The times to offer on a service day."""
    starts = (dawn_of(day) + STEP * step for step in range(DAY // STEP))
    return tuple(start for start in starts if not hours_refusal(hours or _USUAL_HOURS, start))
