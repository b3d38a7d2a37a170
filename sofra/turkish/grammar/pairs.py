"""Two numbers with a mark between them: `20.30` is an hour, `20.03` a day and `4.5` a rating."""

import re
from datetime import date, timedelta

from sofra.turkish.grammar.dates import Day, calendar_day
from sofra.turkish.grammar.hours import PARTS, Clock, clock
from sofra.turkish.grammar.rules import Finding, Scene
from sofra.turkish.grammar.tokens import Token

_SOON = timedelta(90)
_TOP_RATING = 5


def read_pair(scene: Scene, token: Token, beside: list[Finding], taken: set[type], dated: bool) -> Day | Clock | None:
    left, mark, right = re.split("([./,])", token.text)
    day, time = calendar_day(scene, int(left), int(right), None, token.text), clock(scene, token, token)
    is_backed = bool(beside) or token.form != "bare" or scene.expecting in ("date", "time")
    may_be_rating = int(left) <= _TOP_RATING and "score" in scene.kinds and scene.expecting != "date"
    if mark == "/":
        return None if token.text == "7/24" or not (is_backed or int(right) <= 12) else day
    if len(right) == 1:
        is_decimal = mark == "," or right == "0" or (not is_backed and (left in ("3", "4") or day.impossible))
        return None if is_decimal or may_be_rating else day
    if mark == "," or not 1 <= int(right) <= 12 or not int(left):
        if time.impossible and scene.expecting == "date":
            return day
        return time if is_backed or not (time.impossible or may_be_rating) else None
    # It can be either, so it is the one that the message lacks.
    if time.impossible or scene.expecting == "date" or (Clock in taken and not dated):
        return day
    if dated or scene.before.kind in PARTS:
        return time
    return day if time.minutes % 5 or (day.date and _is_likely(scene, day.date, beside)) else time


def _is_likely(scene: Scene, day: date, beside: list[Finding]) -> bool:
    """`20.10` is a day when October is near and no weekday beside it disagrees."""
    named = [found.meaning.date for found in beside if isinstance(found.meaning, Day) and found.meaning.date]
    is_soon = day - scene.now.date() <= _SOON
    return is_soon and scene.expecting != "time" and all(other.weekday() == day.weekday() for other in named)
