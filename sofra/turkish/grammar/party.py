"""The phrases that count guests, and their sum."""

from msgspec import Struct

from sofra.turkish.grammar.rules import Finding, Rules, Scene
from sofra.turkish.grammar.tokens import Token

rule = Rules()
_LINKS = ("and", "with", "comma", "plus")


class Party(Struct, frozen=True):
    size: int


class Members(Struct, frozen=True):
    """Some of a party: `ben`, `iki arkadaşım`, `1 çocuk`."""

    count: int
    kind: str


class Change(Struct, frozen=True):
    guests: int


@rule("number:bare people")
@rule("number:sized booking")
def people(scene: Scene, count: Token, _: Token) -> Party:
    return Party(count.value)


@rule("number:bare dash|or|with|comma? number:bare people")
def larger_of_two(scene: Scene, low: Token, link: Token | None, high: Token, _: Token) -> Party | None:
    step = high.value - low.value
    if link and link.kind != "comma":
        return Party(high.value) if step > 0 else None
    is_hour = scene.expecting == "time" or (
        low.value > 5 and scene.before.kind in ("part", "night", "near_day", "weekday")
    )
    return Party(high.value) if not is_hour and (step == 1 or (step == 5 and low.value % 5 == 0)) else None


@rule("number:bare plus number:bare people")
def sum_of_two(scene: Scene, some: Token, _: Token, others: Token, __: Token) -> Party:
    return Party(some.value + others.value)


@rule("number:we|our")
def we_are(scene: Scene, count: Token) -> Party | None:
    return Party(count.value) if 1 < count.value < 100 else None


@rule("whole_party")
def whole_party(scene: Scene, phrase: Token) -> Party:
    return Party(phrase.value)


@rule("head_count|people:bare number:bare|dat")
def head_count(scene: Scene, _: Token, count: Token) -> Party | None:
    is_other = count.is_article and scene.after.kind not in ("choose", "edge")
    return None if is_other or count.value > 99 or scene.after.kind in ("child", "couple") else Party(count.value)


@rule("number:bare people|adult|child|companion|couple more? added|fewer|resize")
@rule("number:bare people|adult|child|companion|couple more added?")
def change(scene: Scene, count: Token, who: Token, _: Token, way: Token | None) -> Change | None:
    if who.form in ("dat", "abl", "sized") and (way is None or way.kind != "fewer"):
        return None  # "Altı kişiye çıkar" gives the new size.
    if way and not _ and way.text == "katil":
        return None  # "On kişi katılacak" is the whole party.
    return Change(count.value * (who.value or 1) * (way.value if way else 1))


@rule("number:bare adult|child|couple|companion|crowd")
@rule("number:bare? companion|me")
def members(scene: Scene, count: Token | None, who: Token) -> Members | None:
    if count and (who.kind == "me" or count.value > 99):
        return None
    if (
        count
        and count.is_article
        and who.text in ("buyuk", "kucuk", "cift")
        and scene.after.kind in ("word", "booking")
    ):
        return None
    return Members((count.value if count else 1) * (who.value or 1), who.kind)


def party_size(scene: Scene, findings: list[Finding]) -> tuple[int | None, list[Finding]]:
    """The size of the party, and the findings that gave it."""
    totals = [found for found in findings if isinstance(found.meaning, Party) and not found.former]
    some = [found for found in findings if isinstance(found.meaning, Members) and _is_listed(scene, found)]
    if totals:
        extra = _besides(scene, totals[-1], some)
        return totals[-1].meaning.size + sum(found.meaning.count for found in extra), extra
    kinds = {found.meaning.kind for found in some}
    count = sum(found.meaning.count for found in some)
    is_asked = scene.expecting == "party_size"
    if not some or ("crowd" in scene.kinds and "crowd" not in kinds) or (kinds <= {"me"} and not is_asked):
        return None, []
    comes_along = any(
        scene.token(found.last).form == "with" or scene.token(found.last + 1).kind == "with" for found in some
    )
    if "me" not in kinds and "adult" not in kinds and "couple" not in kinds:
        return (count + 1, some) if comes_along or (is_asked and "companion" in kinds) else (None, [])
    return count + (comes_along and len(some) == 1 and "me" not in kinds), some


def _is_listed(scene: Scene, found: Finding) -> bool:
    """`Ben` counts in "ben ve eşim", not in "ben iki yetişkin için soruyorum"."""
    if found.former or found.meaning.kind != "me":
        return not found.former
    beside = {scene.token(found.first - 1).kind, scene.token(found.last + 1).kind}
    return beside == {"edge"} or "companion" in scene.kinds or not beside.isdisjoint((*_LINKS, "besides"))


def _besides(scene: Scene, total: Finding, some: list[Finding]) -> list[Finding]:
    """Those who come on top of a count of people: `ben ve üç kişi`, `dört kişi bir de bebek`."""
    if scene.token(total.last).form != "bare" or any(found.meaning.kind == "adult" for found in some):
        return []
    is_added = scene.token(total.first - 1).kind in ("and", "plus", "besides")
    before = [found for found in some if is_added and found.last == total.first - 2]
    following = total.last + 1 + (scene.token(total.last + 1).kind in _LINKS)
    return before + [found for found in some if found.meaning.kind == "child" and found.first == following]
