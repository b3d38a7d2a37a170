"""Numbers that no word explains. They are found first, and settled once their neighbours are known."""

from sofra.turkish.grammar.dates import Day, calendar_day, coming_day_of_month
from sofra.turkish.grammar.hours import Clock, clock
from sofra.turkish.grammar.pairs import read_pair
from sofra.turkish.grammar.party import Party
from sofra.turkish.grammar.roles import Loose, role_in_booking, role_of
from sofra.turkish.grammar.rules import Finding, Rules, Scene
from sofra.turkish.grammar.tokens import Token

rule = Rules()
_FILLERS = ("comma", "for", "dash", "or", "with", "instead", "day_word")
_UNITS = ("day", "week", "months", "year", "minute", "measure", "score", "place", "child", "adult")


@rule("number|pair about|day_word?")
def loose(scene: Scene, number: Token, _: Token) -> Loose | Clock | None:
    if ":" in number.text:
        return clock(scene, number, number)
    after, then = scene.after, scene.token(scene.last + 2)
    is_ordinal = (
        after.text == "." and then.kind in ("word", "measure", "booking", "place", "choose") and number.form == "bare"
    )
    is_hours = after.kind == "hour" and then.kind not in ("number", "pair")
    is_tables = after.text == "masa" and number.kind == "number"
    is_counting = number.form in ("bare", "poss", "acc") and (after.kind in _UNITS or is_hours or is_tables)
    is_amount = scene.before.kind == "price" or scene.before.text in ("puan", "enaz") or after.kind == "score"
    return None if (is_ordinal and number.kind == "number") or is_counting or is_amount else Loose(number)


def settle(scene: Scene, findings: list[Finding]) -> list[Finding]:
    """The findings, with each loose number given a meaning or left out."""
    taken = {type(found.meaning) for found in findings if scene.token(found.last).case != "ki"}
    dated = any(isinstance(found.meaning, Day) and not found.meaning.by_weekday for found in findings)
    for at, found in enumerate(findings):
        if isinstance(found.meaning, Loose):
            scene.first, scene.last = found.first, found.last
            others = findings[max(at - 1, 0) : at] + findings[at + 1 : at + 2]
            beside = [other for other in others if other.meaning is not None and are_adjacent(scene, found, other)]
            token = found.meaning.token
            if token.kind == "pair":
                found.meaning = read_pair(scene, token, beside, taken, dated)
            else:
                role = role_of(scene, token, beside, taken) or role_in_booking(scene, token, findings[at - 1])
                found.meaning = _number(scene, token, role, beside)
            if token.case != "ki":
                taken.add(type(found.meaning))
    return [found for found in findings if found.meaning is not None]


def are_adjacent(scene: Scene, one: Finding, other: Finding) -> bool:
    gap = range(min(one.last, other.last) + 1, max(one.first, other.first))
    return len(gap) < 3 and all(scene.tokens[at].kind in _FILLERS for at in gap)


def _number(scene: Scene, token: Token, role: type | None, beside: list[Finding]) -> Day | Clock | Party | None:
    if role is Party and len(token.text) < 4:
        return Party(token.value)
    if role is Day and len(token.text) < 3:
        words, last = scene.words(token, token), scene.token(beside[0].last) if beside else token
        if last.kind == "month":  # "15 Nisan değil 16".
            return calendar_day(scene, token.value, last.value, None, words)
        return coming_day_of_month(scene, token, words)
    if role is not Clock or len(token.text) > 4:
        return None
    time, is_asked = clock(scene, token, token), scene.expecting == "time"
    return (
        time
        if is_asked or not (time.impossible or time.minutes % 5 or (len(token.text) == 3 and not time.minutes))
        else None
    )
