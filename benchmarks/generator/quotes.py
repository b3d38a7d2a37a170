"""The checker's reading of the values that a sentence quotes: each once, well suffixed, and in its slot's role."""

import re
from collections import Counter

from sofra.acts import SLOTS, Act, items
from sofra.turkish import FORMS, suffix
from sofra.turkish.letters import lower

WORDED = ("price", "rating", "other_price", "other_rating", "open_now", "reason", "message")

FEATURES = {
    "outdoor": ("açık alanı", "açık alan"),
    "view": ("manzarası", "manzara"),
    "vegetarian": ("vejetaryen seçeneği", "vejetaryen seçenek"),
    "alcohol": ("alkol servisi", "alkol servisi"),
    "parking": ("otoparkı", "otopark"),
    "kids": ("çocuklara uygun ortamı", "çocuklara uygunluk"),
    "wheelchair": ("tekerlekli sandalye erişimi", "tekerlekli sandalye erişimi"),
}
NOUNS = {name: bare for name, (_, bare) in FEATURES.items()} | {
    "place": "konum", "distance": "yakınlık", "cuisine": "mutfak", "price": "fiyat", "rating": "puan",
    "address": "adres", "phone": "telefon", "hours": "çalışma saati", "features": "olanak", "table": "boş masa",
}  # fmt: skip

_DENIED = r" (sunmayan|servis etmeyen|olmayan|bulunmayan|hariç)"
_CLOSE = r" (yakın|civar|çevre)"
_OFFERED = rf"(?!{_DENIED})"
# What must stand around a value in the property acts for it to mean what its slot means.
ROLES = {
    "not_cuisine": rf"<not_cuisine>{_DENIED}",
    "cuisine": rf"<cuisine>{_OFFERED}",
    "any_cuisine": rf"<any_cuisine>{_OFFERED}",
    "features": r"<features> (d[ae] )?(olan|olup|bulunan|var|mevcut|bulunuyor)",
    "near": rf"<near>{_CLOSE}",
    "near_user": rf"<near_user>{_CLOSE}",
    "region": rf"<region>(?!{_CLOSE})",
    "min_rating": r"en az <min_rating>|<min_rating> ve üzeri",
    "score": r"(?<!az )<score> puan|puanı (ise |da )?<score>",
    "count": r"<count>(?!.*(ilk |başında|bazıları|örneğin|aralarında|arasında))",
    "total": r"<total>.*(ilk |başında|bazıları|örneğin|aralarında|arasında)",
}


def mask(act: Act, text: str) -> tuple[str, list[str], list[str]]:
    """The text with `<slot>` for each quoted value and its suffix, the slots not quoted once, and the bad suffixes."""
    quoted = ("features" if slot == "table" else slot for slot in act.slots if slot not in WORDED)
    spoken = {slot: _spoken(act, slot) for slot in quoted}
    wrong, bad_suffixes = [], []
    expected = Counter(phrase for phrase, _ in spoken.values())
    for slot, (phrase, last) in sorted(spoken.items(), key=lambda entry: -len(entry[1][0])):
        ending = r"(\w*)" if slot == "near_user" else r"(?:'(\w+))?"
        pattern = re.compile(rf"(?<![\w<'])(?<!\d,){re.escape(lower(phrase))}{ending}(?![\w>]|,\d)")
        found = pattern.findall(text)
        # Two slots may hold the same words, as a count and a rating of 3 do. Each then takes one mention.
        expected[phrase] -= 1
        wrong += [f"missing {slot}"] * (not found) + [f"redundant {slot}"] * (len(found) - 1 - expected[phrase])
        bad_suffixes += [f"suffix of {slot}" for said in found if said and said not in _suffixes(last)]
        if expected[phrase] and slot in ROLES:
            text = _mask_in_role(pattern, slot, text)
        else:
            text = pattern.sub(f"<{slot}>", text, count=1 if expected[phrase] else 0)
    return text, wrong, bad_suffixes


def _mask_in_role(pattern: re.Pattern[str], slot: str, text: str) -> str:
    rating = re.compile(r"en az $")
    options = [
        f"{text[: found.start()]}<{slot}>{text[found.end() :]}"
        for found in pattern.finditer(text)
        if slot == "min_rating"
        or not (rating.search(text, 0, found.start()) or text.startswith(" ve üzeri", found.end()))
    ]
    return next((option for option in options if re.search(ROLES[slot], option)), text)


def _spoken(act: Act, slot: str) -> tuple[str, str]:
    """How a slot's value must be written, and its last item, which decides the suffix."""
    values = [str(item).strip() for item in items(act.slots.get(slot, []))]
    if slot == "near_user":
        values = ["bulunduğum yer" if act.type == "request" else "bulunduğunuz yer"]
    elif slot == "features":
        values = [*(FEATURES[value][0] for value in values), *map(str, items(act.slots.get("table", [])))]
    elif slot == "attribute":
        values = [NOUNS[value] for value in values]
    elif SLOTS[slot].kind is float:
        values = [values[0].removesuffix(".0").replace(".", ",")]
    elif slot == "region":
        return " ".join(dict.fromkeys(reversed(values))), values[0]
    conjunction = " ya da " if slot in ("any_cuisine", "not_cuisine", "options", "times") else " ve "
    return conjunction.join(filter(None, (", ".join(values[:-1]), values[-1]))), values[-1]


def _suffixes(name: str) -> set[str]:
    return {suffix(name, form) for form in FORMS}
