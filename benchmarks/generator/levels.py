"""The checker's reading of price and rating levels, and of whose they are."""

import re
from dataclasses import dataclass

from sofra.acts import PRICES, RATINGS, Act, items

_MIDDLE = r"(?:orta seviyede|ortalama|orta)"
_BETWEEN = r"(?: ise| da| de|, tıpkı <\w+> gibi| <\w+>)?"
_PRICE, _RATING = rf"(?:fiyatları?|fiyat açısından){_BETWEEN}", rf"(?:puanı|puanları|memnuniyeti){_BETWEEN}"

# The first pattern that matches at a place wins. A bare level word takes the noun of the level before it.
PHRASES: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    (r"orta ya da yüksek puanlı", "rating", ("average", "high")),
    (r"düşük ya da orta puanlı", "rating", ("low", "average")),
    (r"düşük ya da yüksek puanlı", "rating", ("low", "high")),
    (rf"ucuz|hesaplı|ekonomik|bütçe dostu|uygun fiyatlı|{_PRICE} uygun", "price", ("cheap",)),
    (rf"{_MIDDLE} fiyatlı|{_PRICE} {_MIDDLE}", "price", ("average",)),
    (rf"pahalı|yüksek fiyatlı|{_PRICE} yüksek", "price", ("expensive",)),
    (rf"düşük puanlı|{_RATING} düşük", "rating", ("low",)),
    (rf"{_MIDDLE} puanlı|{_RATING} {_MIDDLE}", "rating", ("average",)),
    (rf"(?:yüksek|iyi) puanlı|çok beğenil(?:en|iyor)|{_RATING} yüksek", "rating", ("high",)),
    (rf"uygun|{_MIDDLE}|yüksek|düşük", "", ()),
)
BARE = {
    "price": {"uygun": "cheap", "orta": "average", "yüksek": "expensive"},
    "rating": {"düşük": "low", "orta": "average", "yüksek": "high"},
}
_LEVEL = re.compile(
    r"\b(?:" + "|".join(f"({pattern})" for pattern, _, _ in PHRASES) + r")(?:y?ken)?\b( olmayan| değil)?"
)
_OWNS_NEXT = re.compile(r"(?: olan| tek| bir| yer| mekân| seçenek| sadece| yalnızca)* <(name|other_names)>")
_SUBJECT = re.compile(r"<(name|other_names)>(?! (?:aksine|göre|kıyas|farklı|karşılaştır))")
_CONTRAST = re.compile(r"\b(aksine|ise|ama|fakat|değil|farklı|göre|kıyasla)\b|ken\b")
_ALIKE = re.compile(r"\b(gibi|hem|öyle)\b|> (ve|ile|de|da) <")
_ONLY_OTHERS = re.compile(r"(sadece|yalnızca|tek(?: \w+){0,3}) <other_names>|<other_names> (aralarındaki|içlerindeki)")


@dataclass
class Mention:
    slot: str
    levels: frozenset[str]
    start: int
    end: int


def level_errors(act: Act, text: str) -> list[str]:
    """For a lower-case sentence with `<slot>` in place of each quoted value."""
    mentions = _mentions(text)
    said = _compared(act, text, mentions) if act.type.startswith("compare") else [(m.slot, m.levels) for m in mentions]
    errors = []
    for slot in ("price", "rating", "other_price", "other_rating"):
        if slot in act.slots:
            wanted = (slot, frozenset(map(str, items(act.slots[slot]))))
            if wanted in said:
                said.remove(wanted)
            else:
                errors.append(f"missing {slot}")
    return errors + [f"redundant {slot}" for slot, _ in said]


def _mentions(text: str) -> list[Mention]:
    mentions: list[Mention] = []
    for found in _LEVEL.finditer(text):
        *phrases, denied = found.groups()
        _, slot, levels = next(phrase for phrase, words in zip(PHRASES, phrases, strict=True) if words)
        if not slot:
            slot = mentions[-1].slot if mentions else "price"
            levels = (next((level for word, level in BARE[slot].items() if found[0].startswith(word)), "unclear"),)
        said = frozenset(PRICES if slot == "price" else RATINGS) - set(levels) if denied else frozenset(levels)
        if mentions and mentions[-1].slot == slot and text[mentions[-1].end : found.start()] == " ya da ":
            mentions[-1].levels |= said
        else:
            mentions.append(Mention(slot, said, *found.span()))
    return mentions


def _compared(act: Act, text: str, mentions: list[Mention]) -> list[tuple[str, frozenset[str]]]:
    if act.type == "compare" and len(mentions) == 1 and _ALIKE.search(text) and not _CONTRAST.search(text):
        return [(prefix + mentions[0].slot, mentions[0].levels) for prefix in ("", "other_")]
    said = []
    for mention in mentions:
        following = None if text[: mention.end].endswith("ken") else _OWNS_NEXT.match(text, mention.end)
        owners = [following[1]] if following else _SUBJECT.findall(text, 0, mention.end)
        said.append((("" if owners[-1:] == ["name"] else "other_") + mention.slot, mention.levels))
    if act.type == "compare_only" and (
        _ONLY_OTHERS.search(text) or re.search(r"<other_names> (d[ae] )?(öyle\.|gibi)", text)
    ):
        said.append(("other_price" if "price" in act.slots else "other_rating", frozenset()))
    return said
