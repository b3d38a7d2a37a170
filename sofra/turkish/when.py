"""A day and an hour as a diner gave them, and how a date is said back."""

import datetime as dt
from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

ISTANBUL = ZoneInfo("Europe/Istanbul")
WEEKDAYS = ("pazartesi", "salı", "çarşamba", "perşembe", "cuma", "cumartesi", "pazar")
MONTHS = ("Ocak", "Şubat", "Mart", "Nisan", "Mayıs", "Haziran", "Temmuz", "Ağustos", "Eylül", "Ekim", "Kasım", "Aralık")

Daypart = Literal["morning", "noon", "evening", "night"]


class When(Struct, frozen=True, omit_defaults=True):
    date: dt.date | None = None
    time: dt.time | None = None
    impossible_date: str | None = None  # The diner's own words: "30 Şubat".
    impossible_time: str | None = None
    daypart: Daypart | None = None
    after_midnight: bool = False  # In the night of the day named. `date`, if there is one, is already the day after.
    by_weekday: bool = False  # From a bare weekday, which may as well mean a week later.
    ambiguous_hour: bool = False  # Nothing but the mealtime rule chose the half of the day.
    shift_minutes: int = 0  # How far to move an earlier value.


def spoken_date(date: dt.date, today: dt.date) -> str:
    """`5 Mart Cuma`, with the year unless the day is within the coming 11 months."""
    months_ahead = (date.year - today.year) * 12 + date.month - today.month - (date.day < today.day)
    year = "" if 0 <= months_ahead < 11 else f" {date.year}"
    return f"{date.day} {MONTHS[date.month - 1]}{year} {WEEKDAYS[date.weekday()].capitalize()}"
