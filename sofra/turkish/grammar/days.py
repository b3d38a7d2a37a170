"""The phrases that name a day."""

import re
from calendar import SUNDAY, monthrange
from datetime import date, timedelta

from sofra.turkish.grammar.dates import Day, calendar_day, coming_day_of_month, in_week, months_on, nth_weekday
from sofra.turkish.grammar.rules import Rules, Scene
from sofra.turkish.grammar.tokens import Token

rule = Rules()


@rule("near_day day?")
def near_day(scene: Scene, day: Token, _: Token) -> Day:
    return Day(scene.now.date() + timedelta(day.value))


@rule("this|last")
def this_evening(scene: Scene, which: Token) -> Day | None:
    is_part = scene.after.kind in ("part", "night", "midnight") or scene.after.text.endswith("yemeg")
    return Day(scene.now.date() + timedelta(which.value), tonight=not which.value) if is_part else None


@rule("this|coming|next|last? weekday day?")
def weekday(scene: Scene, which: Token | None, name: Token, day: Token | None) -> Day | None:
    if not which and not day and _is_a_place(scene, name):
        return None
    today = scene.now.date()
    ahead = (name.value - today.weekday()) % 7
    if which is None or which.kind == "this":
        return Day(today + timedelta(ahead), by_weekday=which is None)
    if which.kind == "next":
        return Day(in_week(today, 1, name.value))
    return Day(today + timedelta(ahead - 7 if which.kind == "last" else ahead or 7))


def _is_a_place(scene: Scene, name: Token) -> bool:
    """`Balık pazarı`, `Çarşamba'da`, `pazara yakın`; but `cuma da olur` and `cuma yakın bir yer` are days."""
    is_inflected = name.form in {"pazar": ("loc", "gen", "acc"), "carsamba": ("loc",)}.get(name.text, ())
    if is_inflected and " " not in scene.text[name.start : name.end]:
        return True
    return scene.after.kind == "place" and (scene.after.text != "yakin" or name.form == "dat")


@rule("this|coming|next|last week")
@rule("this? week:dat")
def week(scene: Scene, which: Token | None, _: Token) -> Day:
    return Day(scene.now.date() + timedelta(weeks=which.value if which else 1), by_week=True)


@rule("number:bare weekday:bare after")
def weekdays_later(scene: Scene, count: Token, name: Token, _: Token) -> Day | None:
    ahead = (name.value - scene.now.weekday()) % 7 or 7
    return Day(scene.now.date() + timedelta(ahead, weeks=count.value - 1)) if 0 < count.value < 9 else None


@rule("number:bare|ordinal month number? day_word|day?")
def day_and_month(scene: Scene, day: Token, month: Token, year: Token | None, _: Token) -> Day | None:
    is_ordinary = day.is_article and month.value in (1, 12) and month.form == "bare" and scene.after.kind == "word"
    if is_ordinary or day.value > 99 or scene.after.kind == "place" or (year and not _is_year(year, scene)):
        return None
    return calendar_day(scene, day.value, month.value, year.value if year else None, scene.words(day, year or month))


@rule("number:bare dash|or number:bare month")
def first_of_two_days(scene: Scene, day: Token, _: Token, other: Token, month: Token) -> Day | None:
    return day_and_month(scene, day, month, None, None) if 0 < other.value - day.value < 3 else None


@rule("month:bare|gen months:gen? number number? day?")
def month_and_day(scene: Scene, month: Token, _: Token, day: Token, year: Token | None, __: Token) -> Day | None:
    if day.is_article or day.value > 39 or (year and not _is_year(year, scene)):
        return None
    return calendar_day(scene, day.value, month.value, year.value if year else None, scene.words(month, year or day))


def _is_year(number: Token, scene: Scene) -> bool:
    """After a date, 2027 is a year and 2030 half past eight."""
    is_round_hour = number.value % 5 == 0 and number.value % 100 < 60 and abs(number.value - scene.now.year) > 2
    return 1900 <= number.value < 2100 and (scene.after.kind == "weekday" or not is_round_hour)


@rule("this|coming|next|last? months:gen|bare number day?")
def day_of_month(scene: Scene, which: Token | None, month: Token, day: Token, _: Token) -> Day | None:
    if day.value > 99 or (month.form == "bare" and (not which or day.form in ("bare", "loc"))):
        return None
    words = scene.words(which or month, day)
    if which is None:
        return coming_day_of_month(scene, day, words)
    year, number = months_on(scene.now.date(), which.value)
    return calendar_day(scene, day.value, number, year, words)


@rule("this|coming|next? months|month:gen first|number weekday day?")
def weekday_of_month(scene: Scene, which: Token | None, month: Token, nth: Token, name: Token, _: Token) -> Day | None:
    if nth.kind == "number" and nth.form != "ordinal":
        return None
    return Day(nth_weekday(*months_on(scene.now.date(), _months_ahead(scene, which, month)), nth.value, name.value))


@rule("this|coming|next? months|month:gen first day")
def end_of_month(scene: Scene, which: Token | None, month: Token, end: Token, _: Token) -> Day:
    is_past = not which and end.value > 0 and scene.now.day > 1 and month.value in (0, scene.now.month)
    year, number = months_on(
        scene.now.date(), _months_ahead(scene, which, month) + is_past * (12 if month.value else 1)
    )
    return Day(date(year, number, 1 if end.value > 0 else monthrange(year, number)[1]))


def _months_ahead(scene: Scene, which: Token | None, month: Token) -> int:
    return (month.value - scene.now.month) % 12 if month.kind == "month" else which.value if which else 0


@rule("full_date day_word?")
def in_digits(scene: Scene, digits: Token, _: Token) -> Day:
    parts = re.split("[./-]", digits.text)
    day, month, year = map(int, reversed(parts) if len(parts[0]) == 4 else parts)
    return calendar_day(scene, day, month, year + 2000 * (year < 100), digits.text)


@rule("number:bare number:bare number")
def in_spaced_digits(scene: Scene, day: Token, month: Token, year: Token) -> Day | None:
    if day.value > 31 or month.value > 12 or not _is_year(year, scene):
        return None
    return calendar_day(scene, day.value, month.value, year.value, scene.words(day, year))


@rule("feast")
def feast(scene: Scene, name: Token) -> Day:
    month, day = divmod(name.value, 100)
    return calendar_day(scene, day, month, None, name.text)


@rule("sunday_feast")
def sunday_feast(scene: Scene, name: Token) -> Day:
    today, (month, nth) = scene.now.date(), divmod(name.value, 100)
    days = (nth_weekday(year, month, nth, SUNDAY) for year in (today.year, today.year + 1))
    return Day(next(day for day in days if day >= today))
