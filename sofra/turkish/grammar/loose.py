"""Numbers that no word explains. Their ending, their neighbours and the question asked say what they are."""

import re
from datetime import timedelta

from msgspec import Struct

from sofra.turkish.grammar.days import Day, calendar_day, coming_day_of_month
from sofra.turkish.grammar.hours import PARTS, Clock, Part, clock
from sofra.turkish.grammar.party import Change, Party
from sofra.turkish.grammar.rules import Finding, Rules, Scene
from sofra.turkish.grammar.tokens import Token

rule = Rules()
_ASKED: dict[str | None, type] = {"date": Day, "time": Clock, "party_size": Party}
_FILLERS = ("comma", "for", "dash", "or", "with", "instead", "day_word")
_UNITS = ("day", "week", "months", "year", "minute", "measure", "score", "place", "child", "adult")
_ENDS_AN_ANSWER = ("edge", "stop", "comma", "choose", "come", "move", "instead", "for", "resize", "between")
_BOOKING_HORIZON = timedelta(90)


class Loose(Struct, frozen=True):
    token: Token


@rule("number|pair about|day_word?")
def loose(scene: Scene, number: Token, _: Token) -> Loose | None:
    after, then = scene.after, scene.token(scene.last + 2)
    is_ordinal = after.text == "." and then.kind in ("word", "measure", "booking", "place") and number.form == "bare"
    is_hours = after.kind == "hour" and then.kind not in ("number", "pair")
    is_tables = after.text == "masa" and number.kind == "number"
    is_counting = number.form in ("bare", "poss", "acc") and (after.kind in _UNITS or is_hours or is_tables)
    is_amount = scene.before.kind == "price" or scene.before.text in ("puan", "enaz") or after.kind == "score"
    return None if (is_ordinal and number.kind == "number") or is_counting or is_amount else Loose(number)


def settle(scene: Scene, findings: list[Finding]) -> list[Finding]:
    """The findings, with each loose number given a meaning or left out."""
    taken = {type(found.meaning) for found in findings}
    dated = any(isinstance(found.meaning, Day) and not found.meaning.by_weekday for found in findings)
    for at, found in enumerate(findings):
        if isinstance(found.meaning, Loose):
            scene.first, scene.last = found.first, found.last
            others = findings[max(at - 1, 0) : at] + findings[at + 1 : at + 2]
            beside = [other for other in others if other.meaning is not None and are_adjacent(scene, found, other)]
            token = found.meaning.token
            if token.kind == "pair":
                found.meaning = _pair(scene, token, beside, taken, dated)
            else:
                found.meaning = _number(scene, token, _role(scene, token, beside, taken))
            taken.add(type(found.meaning))
    return [found for found in findings if found.meaning is not None]


def are_adjacent(scene: Scene, one: Finding, other: Finding) -> bool:
    gap = range(min(one.last, other.last) + 1, max(one.first, other.first))
    return len(gap) < 3 and all(scene.tokens[at].kind in _FILLERS for at in gap)


def _number(scene: Scene, token: Token, role: type | None) -> Day | Clock | Party | None:
    if role is Party and len(token.text) < 4:
        return Party(token.value)
    if role is Day and len(token.text) < 3:
        return coming_day_of_month(scene, token, scene.words(token, token))
    if role is not Clock or len(token.text) > 4:
        return None
    time, is_asked = clock(scene, token, token), scene.expecting == "time"
    return (
        time
        if is_asked or not (time.impossible or time.minutes % 5 or (len(token.text) == 3 and not time.minutes))
        else None
    )


def _role(scene: Scene, token: Token, beside: list[Finding], taken: set[type]) -> type | None:
    asked = _ASKED.get(scene.expecting)
    near = {type(other.meaning) for other in beside} - {Loose}
    is_answer = scene.after.kind in _ENDS_AN_ANSWER or scene.tokens[scene.last] is not token
    # Bir, ona, onda, biri and ikisi are everyday words.
    is_everyday = token.spelled and (
        token.value in (1, 10, 100, 1000) or (token.form.startswith("poss") and token.value < 4)
    )
    if token.form in ("gen", "sized", "with", "ordinal", "we", "our") or (token.spelled and token.value >= 100):
        return None
    if token.is_article and not (is_answer and (asked or scene.before.kind in PARTS)):
        return None
    if token.form.startswith("poss") or token.form == "acc":
        is_day = asked is Day or Day in near or (not token.spelled and token.value > 12 and token.value < 32)
        if token.form.startswith("poss_") and not is_day:
            is_day = bool(near) or not is_everyday
        return Day if is_day else None
    if is_everyday and not (near or (is_answer and (asked or token.form == "loc"))):
        return None
    if rival := _rival(scene, token, beside):
        return rival if rival is not Loose else Party if "resize" in scene.kinds else asked or Clock
    if scene.before.kind in PARTS and Clock not in taken:
        return Clock
    if token.case in ("loc", "ki") and not (asked is Party and scene.after.text == "olur"):
        return Day if asked is Day and not near and token.value > 12 else Clock
    if scene.after.kind == "resize" or (Change in taken and scene.after.text == "olduk"):
        return Party
    if asked and asked not in taken and not (asked is Party and token.form == "dat" and near):
        return asked
    if Clock in taken:
        return Party if Party not in taken and Clock in near and token.form == "bare" and is_answer else None
    if near & {Day, Part, Party}:
        return (
            Clock if token.form != "bare" or scene.after.kind != "word" or Part in near or not token.spelled else None
        )
    return Clock if _stands_as_hour(scene, token) else None


def _stands_as_hour(scene: Scene, token: Token) -> bool:
    """`8 gibi`, `dokuza alalım`, `sekizden sonra`, `2030`."""
    if len(token.text) > 2:
        return len(token.text) == 4 and token.value % 100 in (15, 30, 45) and "price" not in scene.kinds
    if token.form == "dat":
        return (
            not scene.kinds.isdisjoint(("move", "shift", "booking", "my_booking"))
            or scene.after.kind in _ENDS_AN_ANSWER
        )
    if token.form == "abl":
        return scene.after.kind in ("after", "before")
    return scene.tokens[scene.last].kind == "about" and "score" not in scene.kinds


def _rival(scene: Scene, token: Token, beside: list[Finding]) -> type | None:
    """The kind of the value that this number replaces, is replaced by, or makes a range with."""
    for other in beside:
        is_later, kind = other.first > scene.last, type(other.meaning)
        left, right = (scene.last, other.first) if is_later else (other.last, scene.first)
        link = scene.token(left + 1).kind if right > left + 1 else None
        if kind is Part:
            continue
        if link == "instead" or (scene.token(left).case == "abl" and scene.token(right).kind == "number"):
            return kind if kind is not Day or scene.expecting == "date" else None
        rises = 0 < scene.token(right).value - scene.token(left).value < 3 or scene.token(left).kind != "number"
        if kind is Clock and (
            link in ("dash", "or", "with") or (link is None and rises and _ends_a_range(scene, other))
        ):
            return Clock
        if kind is Loose and is_later and rises and _ends_a_range(scene, other) and "score" not in scene.kinds:
            return Loose if scene.expecting == "party_size" else Clock
    return None


def _ends_a_range(scene: Scene, other: Finding) -> bool:
    last = max(scene.last, other.last)
    return (
        scene.token(last).kind == "about" or scene.token(last).form == "loc" or scene.token(last + 1).kind == "between"
    )


def _pair(scene: Scene, token: Token, beside: list[Finding], taken: set[type], dated: bool) -> Day | Clock | None:
    """`20.30` is an hour, `20.03` a day and `4.5` a rating; `20.10` is whichever the message lacks."""
    left, mark, right = re.split("([./,])", token.text)
    day, time = calendar_day(scene, int(left), int(right), None, token.text), clock(scene, token, token)
    is_backed = bool(beside) or token.form != "bare" or scene.expecting in ("date", "time")
    if mark == "/":
        return day if day.date or ((is_backed or int(right) <= 12) and token.text != "7/24") else None
    if len(right) == 1:
        is_rating = int(left) <= 5 and ("score" in scene.kinds or (left in "34" and not is_backed))
        return None if mark == "," or (is_rating and scene.expecting != "date") else day
    if mark == "," or not 1 <= int(right) <= 12 or not int(left):
        if time.impossible and scene.expecting == "date":
            return day
        return time if is_backed or not (time.impossible or ("score" in scene.kinds and int(left) < 5)) else None
    if time.impossible or scene.expecting == "date" or (Clock in taken and not dated):
        return day
    if dated or scene.before.kind in PARTS:
        return time
    if int(right) % 5:
        return day
    is_soon = day.date is not None and day.date - scene.now.date() <= _BOOKING_HORIZON
    on_weekday = [
        other.meaning.date.weekday() for other in beside if isinstance(other.meaning, Day) and other.meaning.date
    ]
    fits = day.date is not None and all(weekday == day.date.weekday() for weekday in on_weekday)
    return day if scene.expecting != "time" and is_soon and fits else time
