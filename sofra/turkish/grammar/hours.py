"""The phrases that name an hour or a part of the day."""

import re
from typing import get_args

from msgspec import Struct

from sofra.turkish.grammar.rules import Rules, Scene
from sofra.turkish.grammar.tokens import Token
from sofra.turkish.when import Daypart

rule = Rules()
PARTS = ("part", "night", "midnight", "meal")
_SAAT = "hour:bare|acc|loc"
_HOUR_FORMS = "bare|loc|dat|abl|ki|acc"


class Clock(Struct, frozen=True):
    hour: int
    minutes: int = 0  # Negative in "sekize çeyrek var".
    exact: bool = False  # Written for the 24-hour clock: "08:30".
    impossible: str | None = None
    in_digits: bool = False  # With its minutes: "10:30".


class Part(Struct, frozen=True):
    name: Daypart
    at_twelve: bool = False  # "Gece yarısı" and "öğlen civarı" are hours too.


def clock(scene: Scene, first: Token, last: Token, minutes: int = 0) -> Clock:
    """The time that `first` starts: a number, `20.30`, or `2030`."""
    hour, *rest = re.findall("[0-9]+", first.text)
    if len(hour) > 2:
        hour, rest = hour[:-2], [hour[-2:]]
    written = int(rest[0]) if rest else 0
    if written > 59 or abs(minutes) > 59 or int(hour) > 24:
        return Clock(0, impossible=scene.words(first, last))
    return Clock(int(hour), written + minutes, exact=hour.startswith("0"), in_digits=bool(rest))


@rule("part|night|midnight|meal hour:poss_loc|acc?")
def part_of_day(scene: Scene, part: Token, _: Token) -> Part:
    is_midday = part.text in ("ogle", "oglen") and scene.after.kind == "about"
    return Part(get_args(Daypart)[part.value], is_midday or part.kind == "midnight")


@rule(f"{_SAAT} number:{_HOUR_FORMS} about?")
def named_hour(scene: Scene, _: Token, hour: Token, __: Token) -> Clock | None:
    return None if len(hour.text) > 4 or (hour.is_article and scene.after.kind == "word") else clock(scene, hour, hour)


@rule(f"{_SAAT} pair about?")
def in_digits(scene: Scene, _: Token, digits: Token, __: Token) -> Clock | None:
    return clock(scene, digits, digits) if "/" not in digits.text and digits.text[-2].isdigit() else None


@rule(f"{_SAAT}? number:bare and_half|quarter about?")
def half_past(scene: Scene, named: Token | None, hour: Token, half: Token, _: Token) -> Clock | None:
    is_rating = not named and hour.value < 5 and half.form != "loc" and "score" in scene.kinds
    if is_rating or hour.value > 24 or scene.after.kind == "measure":
        return None
    return clock(scene, hour, half, half.value)


@rule(f"{_SAAT}? half about?")
def half_past_twelve(scene: Scene, named: Token | None, half: Token, about: Token | None) -> Clock | None:
    is_hour = named or about or half.form in ("loc", "dat") or scene.before.kind in PARTS or scene.expecting == "time"
    return Clock(12, 30) if is_hour and scene.after.kind not in ("hour", "measure") else None


@rule(f"{_SAAT}? number:bare point? number:{_HOUR_FORMS} about?")
def hour_and_minutes(
    scene: Scene, named: Token | None, hour: Token, _: Token, minutes: Token, __: Token
) -> Clock | None:
    is_range = minutes.value - hour.value == 1 and (minutes.value <= 12 or scene.after.kind == "between")
    if len(minutes.text) != 2 or len(hour.text) > 2 or is_range or scene.after.kind == "and_half":
        return None
    if not named and (hour.value > 24 or minutes.value > 59 or (minutes.value % 5 and scene.expecting != "time")):
        return None
    return clock(scene, hour, minutes, minutes.value)


@rule("hour:bare? number:bare? number|pair:dat number|quarter:bare minute? to")
def minutes_to(
    scene: Scene, _: Token, head: Token | None, hour: Token, amount: Token, __: Token, to: Token
) -> Clock | None:
    return _off_the_hour(scene, head, hour, -amount.value, to)


@rule("hour:bare? number:bare? number|pair:acc|bare number|quarter:bare minute? past|night")
def minutes_past(
    scene: Scene, _: Token, head: Token | None, hour: Token, amount: Token, __: Token, past: Token
) -> Clock | None:
    return None if head and hour.form == "bare" else _off_the_hour(scene, head, hour, amount.value, past)


def _off_the_hour(scene: Scene, head: Token | None, hour: Token, minutes: int, last: Token) -> Clock | None:
    """`head` is the 5 of "beş otuza üç kala"."""
    if head and hour.value < 15:
        return None
    return clock(scene, head, last, hour.value + minutes) if head else clock(scene, hour, last, minutes)
