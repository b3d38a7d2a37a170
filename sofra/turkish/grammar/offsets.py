"""Amounts of time: from now ("yarım saat sonra"), or from an earlier value ("bir gün ertele")."""

from calendar import monthrange
from datetime import date

from msgspec import Struct

from sofra.turkish.grammar.dates import Day, months_on
from sofra.turkish.grammar.rules import Rules, Scene
from sofra.turkish.grammar.tokens import Token

rule = Rules()
DAY = 24 * 60
_MOST = 999
_AMOUNT = "number|half|quarter:bare and_half:bare? minute|hour|day|week"
_WAY = "after|within|before|shift|night"


class Offset(Struct, frozen=True):
    minutes: int
    in_days: bool
    from_now: bool = True
    moves: bool = False


class Now(Struct, frozen=True):
    """A word for "now" that is a time unless the message has another."""


def _minutes(count: Token, half: Token | None, unit: Token) -> int:
    if count.kind != "number":
        return unit.value * count.value // 60
    return min(count.value, _MOST) * unit.value + (unit.value // 2 if half else 0)


def _offset(scene: Scene, minutes: int, in_days: bool, way: Token) -> Offset | None:
    if way.kind == "night":  # "Bir saat geçe al".
        return Offset(minutes, in_days, from_now=False, moves=True) if scene.after.kind == "move" else None
    moves = way.kind == "shift" or way.form == "dat" or not scene.kinds.isdisjoint(("move", "shift"))
    if way.kind == "before":
        moves = moves or not in_days or scene.after.kind == "choose"
    from_now = way.kind in ("after", "within") or not moves
    return Offset(minutes * way.value, in_days, from_now, moves and way.kind != "within")


@rule(f"{_AMOUNT} more|between? {_WAY}")
def amount(scene: Scene, count: Token, half: Token | None, unit: Token, _: Token, way: Token) -> Offset | None:
    return _offset(scene, _minutes(count, half, unit), unit.value >= DAY, way)


@rule(f"number:bare hour:bare number:bare minute {_WAY}")
def hours_and_minutes(
    scene: Scene, hours: Token, hour: Token, minutes: Token, minute: Token, way: Token
) -> Offset | None:
    return _offset(scene, _minutes(hours, None, hour) + _minutes(minutes, None, minute), False, way)


@rule("number|half:bare and_half:bare? minute|hour:dat")
def by_then(scene: Scene, count: Token, half: Token | None, unit: Token) -> Offset | None:
    """`Yarım saate oradayız`, but not `başka bir saate`."""
    is_any_hour = count.is_article and not half and scene.after.kind not in ("come", "between")
    return None if is_any_hour else Offset(_minutes(count, half, unit), in_days=False)


@rule("near_day:abl number:bare day|week:bare after")
def days_after(scene: Scene, day: Token, count: Token, unit: Token, _: Token) -> Offset:
    return Offset(day.value * DAY + _minutes(count, None, unit), in_days=True)


@rule("day_after")
def day_after(scene: Scene, day: Token) -> Offset:
    return Offset(day.value * DAY, in_days=True, moves=day.form == "dat" or "move" in scene.kinds)


@rule("number:bare months|year:bare after|within")
def months_later(scene: Scene, count: Token, unit: Token, _: Token) -> Day:
    today = scene.now.date()
    year, month = months_on(today, min(count.value, _MOST) * (12 if unit.kind == "year" else 1))
    return Day(date(year, month, min(today.day, monthrange(year, month)[1])))


@rule("now")
def now(scene: Scene, word: Token) -> Now | None:
    asks_for_seats = (
        scene.after.kind == "number" and scene.token(scene.last + 2).form == "sized" and word.text != "hemen"
    )
    is_answer = scene.expecting in ("date", "time") and scene.after.kind != "word"
    is_time = word.value or asks_for_seats or is_answer or scene.after.kind in ("come", "for")
    return Now() if is_time else None
