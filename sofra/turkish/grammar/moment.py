"""Puts a message's days, hours and parts of the day together."""

from datetime import date, datetime, time, timedelta
from itertools import pairwise

from sofra.turkish.grammar.dates import Day, in_week
from sofra.turkish.grammar.hours import Clock, Part
from sofra.turkish.grammar.loose import are_adjacent
from sofra.turkish.grammar.offsets import DAY, Now, Offset
from sofra.turkish.grammar.rules import Finding, Scene
from sofra.turkish.when import Daypart, When

_NIGHT_ENDS = 6
_NO_DAY = Day(None)


def moment(scene: Scene, findings: list[Finding], daypart: Daypart | None, former: bool) -> When:
    own = [found for found in findings if found.former == former]
    if not own:
        return When()
    now = scene.now.replace(second=0, microsecond=0)
    day, clock = _day(scene, own, findings), _clock(scene, own)
    parts = [found.meaning for found in own if isinstance(found.meaning, Part)]
    if clock is None and any(part.at_twelve for part in parts):
        clock = Clock(12)
    offsets = [found.meaning for found in own if isinstance(found.meaning, Offset)]
    if not (clock or (day.date and day.date != now.date())) and any(isinstance(found.meaning, Now) for found in own):
        offsets.insert(0, Offset(0, in_days=False))
    for offset in offsets:
        then = now + timedelta(minutes=offset.minutes)
        if offset.from_now and offset.in_days and (day.by_weekday or day is _NO_DAY):
            day = Day(in_week(then.date(), 0, day.date.weekday()) if day.date else then.date())
        elif offset.from_now and not offset.in_days and not clock and day.date in (None, now.date()):
            day, clock = Day(then.date()), Clock(then.hour, then.minute, exact=True)
            parts = []
    named = parts[-1].name if parts else None
    other_parts = [found.meaning.name for found in findings if isinstance(found.meaning, Part)]
    part = named or (other_parts[-1] if other_parts else daypart)
    minutes = _minutes(clock, part, is_named=named is not None) if clock and not clock.impossible else None
    return When(
        date=_date(day, minutes, now),
        time=None if minutes is None else time(*divmod(minutes % DAY, 60)),
        impossible_date=day.impossible,
        impossible_time=clock.impossible if clock else None,
        daypart=named,
        after_midnight=minutes is not None and minutes >= DAY,
        by_weekday=day.by_weekday,
        ambiguous_hour=clock is not None and part is None and _is_bare(clock),
        shift_minutes=sum(offset.minutes for offset in offsets if offset.moves),
    )


def _day(scene: Scene, own: list[Finding], findings: list[Finding]) -> Day:
    """The last day named. A weekday only confirms a date beside it, and picks its day from a week."""
    chosen = None
    for found in (found for found in own if isinstance(found.meaning, Day)):
        confirms = chosen and (found.meaning.by_weekday or found.meaning.tonight) and not chosen.meaning.by_weekday
        if not (chosen and confirms and are_adjacent(scene, chosen, found)):
            chosen = found
    today = scene.now.date()
    weeks = [found.meaning for found in own if isinstance(found.meaning, Day) and found.meaning.by_week]
    days = [found.meaning for found in findings if isinstance(found.meaning, Day) and not found.meaning.by_week]
    if weeks and weeks[-1].date and days and days[-1].date and 0 <= (days[-1].date - today).days < 7:
        return Day(in_week(weeks[-1].date, 0, days[-1].date.weekday()))
    if chosen and chosen.meaning.by_week and chosen.meaning.date == today:
        return _NO_DAY  # "Bu hafta" names no day.
    return chosen.meaning if chosen else _NO_DAY


def _clock(scene: Scene, own: list[Finding]) -> Clock | None:
    """The last hour named, or the start of the range that it ends."""
    clocks = [found for found in own if isinstance(found.meaning, Clock)]
    for earlier, later in reversed(list(pairwise(clocks))):
        is_correction = scene.token(earlier.last + 1).kind == "comma"
        if is_correction or not are_adjacent(scene, earlier, later):
            return later.meaning
    return clocks[0].meaning if clocks else None


def _is_bare(clock: Clock) -> bool:
    return not clock.exact and 1 <= clock.hour <= 12


def _minutes(clock: Clock, part: Daypart | None, is_named: bool) -> int:
    """From the start of the day named, so past 24 hours in its night."""
    hour = clock.hour
    last_small_hour = {"night": _NIGHT_ENDS - 1, "evening": 2}.get(part or "", -1)
    if _is_bare(clock):
        if hour % 12 <= last_small_hour:
            hour = hour % 12 + 24
        elif not (part == "morning" or (hour >= 10 and (part == "noon" or (part is None and clock.in_digits)))):
            hour = hour % 12 + 12
    elif is_named and hour <= last_small_hour:
        hour += 24
    minutes = hour * 60 + clock.minutes
    return minutes if minutes >= 0 else minutes + DAY


def _date(day: Day, minutes: int | None, now: datetime) -> date | None:
    if day.date is None or minutes is None:
        return day.date
    if day.tonight and minutes >= DAY and now.hour * 60 + now.minute <= minutes - DAY:
        return day.date  # Said after midnight, "bu gece" is the night that is going on.
    start = datetime.combine(day.date, time())
    if start.year == date.max.year:
        return day.date
    then = start + timedelta(minutes=minutes)
    return (then + timedelta(weeks=day.by_weekday and then < now)).date()
