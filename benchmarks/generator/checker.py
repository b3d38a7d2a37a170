"""Is a sentence true of its act? A judge made of rules, which shares no code with the generator or its verifier.

It knows the wordings of Sofra's own corpus and takes any other word for an added fact.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.generator.bookings import BOOKING_ACTS, meaning_faults, misplaced_values
from benchmarks.generator.levels import level_errors
from benchmarks.generator.quotes import ROLES, mask
from sofra.acts import Act, items
from sofra.turkish.letters import lower

SENTENCES = Path(__file__).parents[2] / "data" / "nlg" / "sentences"
PROPERTY_ACTS = ("inform", "inform_only", "inform_not", "inform_all", "request", "compare", "compare_only")
REASONS = {
    "best": r"en (yüksek|iyi|çok beğenilen)|yüksek puanlısı yok",
    "cheapest": r"en (ucuz|uygun|hesaplı|ekonomik|düşük fiyat)|fiyat seviyesi.* en düşük|(ucuzu|hesaplısı) görünmüyor",
    "nearest": r"en yakın|yakını yok",
}

_BUT_FOR = r"<name> (başka|dışında)\b.*\b(yok|bulamadım|bulunmuyor|görünmüyor|çıkmadı|rastlamadım)\b"
_ONLY = re.compile(rf"\b(tek|sadece|yalnızca|yegâne)\b|{_BUT_FOR}")
_NONE = re.compile(r"\b(yok|bulamadım|bulunmuyor|görünmüyor|çıkmadı|rastlamadım|göremedim)\b")
_ASKS = re.compile(r"\?|\barıyorum\b")
_OPEN = re.compile(r"\bşu (an|anda|saatte) açık\b(?! olmayan)")


@dataclass(frozen=True)
class Report:
    slots: int
    wrong_slots: tuple[str, ...]  # One entry for each missing slot and each redundant one; a wrong value is both.
    other_faults: tuple[str, ...]  # Polarity and suffixes, which the papers' slot error rate leaves out.

    @property
    def faults(self) -> tuple[str, ...]:
        return self.wrong_slots + self.other_faults


def check(act: Act, text: str) -> Report:
    text, wrong, other = mask(act, lower(text))
    if set(_words(re.sub(r"<\w+>", " ", text))) - _known_words():
        wrong.append("redundant value")
    if act.type in PROPERTY_ACTS:
        wrong += [
            f"missing {slot}" for slot, role in ROLES.items() if f"<{slot}>" in text and not re.search(role, text)
        ]
        wrong += level_errors(act, text)
        surplus = len(_OPEN.findall(text)) - ("open_now" in act.slots)
        wrong += ["redundant open_now"] * surplus + ["missing open_now"] * -surplus
        other += _polarity_faults(act.type, text)
    if act.type in BOOKING_ACTS:
        wrong += misplaced_values(text)
        other += meaning_faults(act, text)
    if act.type == "help" and "rezervasyon" not in text:
        other.append("off the subject")
    if "reason" in act.slots:
        said = {reason for reason, pattern in REASONS.items() if re.search(pattern, text)}
        wrong += ["missing reason"] * said.isdisjoint(items(act.slots["reason"]))
        wrong += ["redundant reason"] * len(said.difference(items(act.slots["reason"])))
    return Report(len(act.slots.keys() - {"message"}), tuple(wrong), tuple(other))


def _polarity_faults(act_type: str, text: str) -> list[str]:
    says = {
        "only": bool(_ONLY.search(text)),
        "none": bool(_NONE.search(re.sub(_BUT_FOR, "", text))),
        "question": bool(_ASKS.search(text)),
    }
    means = {"only": act_type.endswith("_only"), "none": act_type == "inform_not", "question": act_type == "request"}
    return [f"polarity: {name}" for name in says if says[name] != means[name]]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


@cache
def _known_words() -> set[str]:
    rows = (row for path in SENTENCES.glob("*.tsv") for row in path.read_text(encoding="utf-8").splitlines())
    sentences = " ".join(re.sub(r"\{.*?}", " ", row.partition("\t")[2]) for row in rows)
    return {*_words(lower(sentences)), "da", "de"}
