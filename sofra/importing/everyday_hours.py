"""Opening hours as people write them (`Her gün 10.00 - 23.00`), put into OpenStreetMap's syntax."""

import re
from functools import cache, lru_cache
from itertools import groupby

from sofra.catalogue.hours import is_readable
from sofra.importing.vocabulary import meanings
from sofra.turkish.letters import fold

_DAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
_WEEK = tuple(range(7))
_ALL_DAY = "00:00-24:00"
_TIME = r"(\d\d?)(?:[:.](\d\d)(?::00)?)?(?: ?([ap])\.?m\b\.?)?"
_SPAN = re.compile(rf"{_TIME} ?- ?{_TIME}(?!\d)")
_DASH = re.compile(r"[–—−‑]| to | ila ")
_FILLER = r"[\s,;:.|/()\[\]{}\"&]|(?:ve|and|arasi|arasinda|acik|aciktir|open|saat|saatleri|gunu|gunleri)\b"

Rules = dict[tuple[int, ...], list[str]]  # The spans of some days. None at all means closed; no days, any day.


@lru_cache(maxsize=4096)
def opening_hours(text: str) -> str:
    if is_readable(text):
        return text
    rules = _rules(_DASH.sub("-", fold(text)))
    hours = _written(rules) if rules else ""
    if not is_readable(hours):
        raise ValueError("cannot be read as hours, such as 'Her gün 10:00-23:00' or 'Tu-Su 12:00-23:00'")
    return hours


@cache
def _token() -> re.Pattern[str]:
    day = "|".join(" ?".join(word) for word in sorted(meanings("day"), key=len, reverse=True) if word.isalpha())
    day = f"(?:{day})(?![a-z])"
    return re.compile(
        rf"(?P<always>7/24|24/7|24 (?:saat|hours))|(?P<span>{_SPAN.pattern})|(?P<days>{day}(?:\.? ?- ?{day})?)"
        rf"|(?P<closed>(?:kapali(?:dir)?|haric|closed|off)\b)|{_FILLER}|-|(?P<unknown>.)"
    )


def _rules(text: str) -> Rules | None:
    """Days come first, then their times. Anything else is refused, since a guess could shut a venue that is open."""
    rules: Rules = {}
    days: tuple[int, ...] = ()
    previous = None
    for token in _token().finditer(text):
        kind = token.lastgroup
        if kind == "days":
            days = (days if previous == "days" else ()) + _days(token[0])
        elif kind == "closed" and previous == "days":
            rules[days], days = [], ()
        elif kind == "always":
            rules.setdefault(days, []).append(_ALL_DAY)
        elif kind == "span" and (span := _span(token[0])):
            rules.setdefault(days, []).append(span)
        elif kind:
            return None
        previous = kind or previous
    is_ambiguous = () in rules and sum(map(bool, rules.values())) > 1
    # `10:00-22:00 her gün` is the one order in which days may follow.
    return None if is_ambiguous or (previous == "days" and (days != _WEEK or list(rules) != [()])) else rules


def _days(text: str) -> tuple[int, ...]:
    first, *last = (tuple(map(int, meanings("day")[re.sub("[ .]", "", word)])) for word in text.split("-"))
    return tuple((first[0] + step) % 7 for step in range((last[0][-1] - first[0]) % 7 + 1)) if last else first


def _span(text: str) -> str | None:
    [(opens, opens_minute, opens_half, closes, closes_minute, closes_half)] = _SPAN.findall(text)
    start, end = _hour(opens, opens_half), _hour(closes, closes_half)
    if closes_half and not opens_half and start <= 12:  # `5 - 10 PM` starts in the afternoon, `11 - 3 PM` does not.
        start = max((hour for hour in (start % 12, start % 12 + 12) if hour <= end), default=start)
    is_bare = not (closes_half or closes_minute or closes.startswith("0"))
    if is_bare and (end <= start <= 12 or (opens, closes) == ("7", "24")):
        return None  # `9-5` may end in the afternoon or at dawn, and `7-24` may never end.
    return f"{start:02}:{opens_minute or '00'}-{end:02}:{closes_minute or '00'}"


def _hour(digits: str, half: str) -> int:
    return int(digits) % 12 + 12 * (half == "p") if half else int(digits)


def _written(rules: Rules) -> str:
    """A rule for fewer days is an exception to one for more, whatever their order."""
    week = [""] * 7
    for days in sorted(rules, key=lambda days: (not rules[days], -len(days or _WEEK))):
        for day in days or _WEEK:
            week[day] = ",".join(rules[days])
    if set(week) == {_ALL_DAY}:
        return "24/7"
    if list(rules) == [()]:
        return week[0]
    parts = []
    for spans, alike in groupby(_WEEK, week.__getitem__):
        first, *others = (_DAYS[day] for day in alike)
        if spans:
            parts.append(f"{'-'.join([first, *others[-1:]])} {spans}")
    return "; ".join(parts)
