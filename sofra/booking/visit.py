"""When a party would come, and how large it is, as far as the diner has said."""

import datetime as dt

from sofra.booking.schedule import DAWN, DAY, service_day
from sofra.catalogue.filters import Table
from sofra.turkish.details import Details
from sofra.turkish.when import Daypart, When
from sofra.value import Value

# The hours that each part of the day covers, and the time in it that a diner most likely wants.
DAYPARTS: dict[str, tuple[range, dt.time]] = {
    "morning": (range(5, 12), dt.time(9, 30)),
    "noon": (range(11, 18), dt.time(13)),
    "evening": (range(17, 24), dt.time(19, 30)),
    "night": (range(20, 29), dt.time(22)),
}
_EARLIEST, _LATEST = dt.date(1900, 1, 1), dt.date(2999, 1, 1)  # Room to count from, whatever is typed.
_MINUTE = dt.timedelta(minutes=1)


class Visit(Value, frozen=True, omit_defaults=True):
    day: dt.date | None = None  # The service day: with a time in the small hours, the visit is on the next date.
    time: dt.time | None = None
    party_size: int | None = None
    daypart: Daypart | None = None
    by_weekday: bool = False
    refused_time: dt.time | None = None  # What `yarım saat erken olsun` counts from once the time is dropped.

    def at(self, start: dt.datetime) -> "Visit":
        return Visit(service_day(start), start.time(), self.party_size, self.daypart)

    @property
    def start(self) -> dt.datetime | None:
        return start_on(self.day, self.time) if self.day and self.time is not None else None

    @property
    def date(self) -> dt.date | None:
        return start.date() if (start := self.start) else self.day

    @property
    def likely_time(self) -> dt.time:
        return self.time or self.refused_time or DAYPARTS[self.daypart or "evening"][1]

    @property
    def table(self) -> Table:
        return Table(self.date, f"{self.time:%H:%M}" if self.time else None, max(self.party_size or 0, 0) or None)

    def after(self, details: Details, now: dt.datetime) -> "Visit":
        """With what one more message says."""
        visit = self._moved(details.when) or self._set(details.when)
        if visit.by_weekday and visit.day and visit.start and visit.start < now - _MINUTE:
            visit = visit.but(day=visit.day + 7 * DAY)
        if visit.start and visit.start == now.replace(
            second=0, microsecond=0
        ):  # `Hemen şimdi`: the first quarter that can be reached.
            visit = visit.at(visit.start + dt.timedelta(minutes=10 + -(now.minute + 10) % 15))
        if details.party_size is not None:
            return visit.but(party_size=details.party_size)
        if visit.party_size is None:  # `Altı kişi daha ayırt` is a second table.
            return visit.but(party_size=details.party_change if details.party_change > 1 else None)
        return visit.but(party_size=visit.party_size + details.party_change)

    def _moved(self, when: When) -> "Visit | None":
        shift, time = dt.timedelta(minutes=when.shift_minutes), self.time or self.refused_time
        if not shift or self.day is None:
            return None
        if not shift % DAY:
            return self.but(day=self.day + shift)._set(When(time=when.time))
        return self.at(start_on(self.day, time) + shift) if time else None

    def _set(self, when: When) -> "Visit":
        visit = self.but(daypart=when.daypart or self.daypart)
        if when.date or when.impossible_date:
            visit = visit.but(day=self._service_day(when), by_weekday=when.by_weekday)
        elif (
            self.day
            and when.time is not None
            and _is_small_hours(when.time)
            and not (when.after_midnight or self.time or self.by_weekday)
        ):
            visit = visit.but(day=self.day - DAY)  # `01:00` is that date's own, and `gece birde` the night after it.
        if when.time is not None or when.impossible_time:
            return visit.but(time=self._half_meant(when), refused_time=None)
        if when.daypart and visit.time and visit.time.hour + 24 * _is_small_hours(visit.time) not in _hours(when):
            return visit.but(time=None)
        return visit

    def _service_day(self, when: When) -> dt.date | None:
        """A date is the calendar's. A weekday that comes alone names the evening before the small hours."""
        if when.date is None:
            return None
        date = min(max(when.date, _EARLIEST), _LATEST)
        time = when.time if when.time is not None or when.by_weekday else self.time
        return date - DAY if time is not None and _is_small_hours(time) else date

    def _half_meant(self, when: When) -> dt.time | None:
        """A table at nine in the morning that is moved to `on` stays in the morning."""
        if when.time and when.ambiguous_hour and self.time and 5 <= self.time.hour < 12 and when.time.hour >= 19:
            return when.time.replace(hour=when.time.hour - 12)
        return when.time


def start_on(day: dt.date, time: dt.time) -> dt.datetime:
    return dt.datetime.combine(day + DAY * _is_small_hours(time), time)


def _is_small_hours(time: dt.time) -> bool:
    return dt.timedelta(hours=time.hour) < DAWN


def _hours(when: When) -> range:
    return DAYPARTS[when.daypart or "evening"][0]
