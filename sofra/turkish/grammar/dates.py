"""A day as the grammar finds it, and the calendar's arithmetic."""

from calendar import monthrange
from datetime import date, timedelta

from msgspec import Struct

from sofra.turkish.grammar.rules import Scene
from sofra.turkish.grammar.tokens import Token


class Day(Struct, frozen=True):
    date: date | None
    impossible: str | None = None
    by_weekday: bool = False
    by_week: bool = False  # "Haftaya", which a weekday elsewhere in the message narrows.
    tonight: bool = False


def in_week(today: date, weeks: int, weekday: int) -> date:
    return today + timedelta(weeks=weeks, days=weekday - today.weekday())


def months_on(today: date, months: int) -> tuple[int, int]:
    year, month = divmod(today.year * 12 + today.month - 1 + months, 12)
    return year, month + 1


def calendar_day(scene: Scene, day: int, month: int, year: int | None, words: str) -> Day:
    """With no year, the next time that the day comes."""
    now = scene.now
    try:
        return Day(date(year or now.year + ((month, day) < (now.month, now.day)), month, day))
    except (ValueError, OverflowError):
        return Day(None, words)


def coming_day_of_month(scene: Scene, number: Token, words: str) -> Day:
    today = scene.now.date()
    for year, month in (months_on(today, ahead) for ahead in range(number.value < today.day, 3)):
        if 1 <= number.value <= monthrange(year, month)[1]:
            return Day(date(year, month, number.value))
    return Day(None, words)


def nth_weekday(year: int, month: int, nth: int, weekday: int) -> date:
    first, length = monthrange(year, month)
    days = range((weekday - first) % 7 + 1, length + 1, 7)
    return date(year, month, days[min(nth, len(days)) - 1 if nth > 0 else -1])
