"""The phrases that count guests."""

from msgspec import Struct

from sofra.turkish.grammar.hours import PARTS
from sofra.turkish.grammar.rules import Rules, Scene
from sofra.turkish.grammar.tokens import Token

rule = Rules()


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


@rule("number:bare dash|or|plus? number:bare")
def answer_of_two(scene: Scene, low: Token, link: Token | None, high: Token) -> Party | None:
    if scene.expecting != "party_size" or scene.before.kind in PARTS or scene.after.kind == "between":
        return None
    if link and link.kind == "plus":
        return sum_of_two(scene, low, link, high, high)
    return larger_of_two(scene, low, link, high, high)


@rule("number:we|our")
def we_are(scene: Scene, count: Token) -> Party | None:
    is_cheap = scene.text[count.start : count.end].lower() == "ucuz"  # Or "üçüz", typed without diacritics.
    if is_cheap and not (scene.expecting == "party_size" and scene.after.kind in ("edge", "stop")):
        return None
    return Party(count.value) if 1 < count.value < 100 else None


@rule("whole_party")
def whole_party(scene: Scene, phrase: Token) -> Party:
    return Party(phrase.value)


@rule("number:bare whole_party")
def as_couples(scene: Scene, count: Token, phrase: Token) -> Party | None:
    return Party(count.value * 2) if phrase.text.startswith("cift") and count.value < 10 else None


@rule("number:loc child|adult")
def and_some_more(scene: Scene, count: Token, who: Token) -> Members | None:
    """`İki yetişkin, iki de çocuk`: set apart, `de` is "also"."""
    is_apart = scene.text[count.stem_end : count.stem_end + 1] == " "
    return Members(count.value, who.kind) if is_apart and scene.before.kind in ("adult", "people", "comma") else None


@rule("head_count word number:bare|dat")
def head_count_too(scene: Scene, name: Token, also: Token, count: Token) -> Party | None:
    return head_count(scene, name, count) if also.text in ("da", "de", "ise") else None


@rule("head_count|people:bare number:bare|dat")
def head_count(scene: Scene, _: Token, count: Token) -> Party | None:
    is_other = count.is_article and scene.after.kind not in ("choose", "edge")
    return None if is_other or count.value > 99 or scene.after.kind in ("child", "couple") else Party(count.value)


@rule("number:bare people|adult|child|companion|couple more? added|fewer|resize")
@rule("number:bare people|adult|child|companion|couple more added?")
def change(scene: Scene, count: Token, who: Token, more: Token | None, way: Token | None) -> Change | None:
    if who.form in ("dat", "abl", "sized") and (way is None or way.kind != "fewer"):
        return None  # "Altı kişiye çıkar" gives the new size.
    if way and not more and way.text == "katil":
        return None  # "On kişi katılacak" is the whole party.
    return Change(count.value * (who.value or 1) * (way.value if way else 1))


@rule("companion:loc come|next|added")
def comes_too(scene: Scene, *_: Token) -> Change:
    return Change(1)


@rule("number:bare word child|companion")
def and_one_more(scene: Scene, one: Token, also: Token, who: Token) -> Members | None:
    return Members(1, who.kind) if one.is_article and also.text == "de" else None


@rule("number:bare adult|child|couple|companion|crowd")
@rule("number:bare? companion|me")
def members(scene: Scene, count: Token | None, who: Token) -> Members | None:
    if who.form in ("gen", "abl") or (count and (who.kind == "me" or count.value > 99)):  # `Eşimin adına`.
        return None
    if (
        count
        and count.is_article
        and who.text in ("buyuk", "kucuk", "cift")
        and scene.after.kind in ("word", "booking")
    ):
        return None
    return Members((count.value if count else 1) * (who.value or 1), who.kind)
