"""Values for the corpus's placeholders: invented venues, real places and cuisines."""

import csv
import random
from pathlib import Path

from sofra.acts import ATTRIBUTES, FEATURES, SlotValue

LEXICON = Path(__file__).parents[1] / "lexicon"

FIRST_WORDS = (
    "Ada", "Ahşap", "Akasya", "Altın", "Asma", "Ayva", "Badem", "Bereket", "Ceviz", "Çınar", "Defne", "Dut", "Erguvan",
    "Fener", "Gümüş", "Harman", "Hasır", "Ihlamur", "İncir", "Kandil", "Kekik", "Kiraz", "Lodos", "Martı", "Meltem",
    "Mercan", "Nar", "Poyraz", "Safran", "Sumak", "Tarçın", "Yakamoz", "Zeytin", "Nuri Usta", "Saadet Hanım",
)  # fmt: skip
LAST_WORDS = (
    "Lokantası", "Sofrası", "Kahvesi", "Köftecisi", "Mutfak", "Bahçe", "Konak", "Kafe", "Bistro", "Restoran", "Durağı",
    "Ocakbaşı", "Balık", "Fırın", "Büfe", "Teras", "Garden", "House", "34", "1923",
)  # fmt: skip
VENUES = 300  # As in a real catalogue, a name comes up more than once.
STREETS = ("Çiçek Sokak", "İskele Caddesi", "Değirmen Sokak", "Cumhuriyet Bulvarı", "Çarşı Caddesi")
HOURS = ("her gün 09:00-22:00", "salı-pazar 12:00-23:00", "pazartesi-cuma 08:30-18:00", "her gün 18:00-02:00")
WISHES = ("canlı müzik", "şömine", "nargile", "maç yayını", "glütensiz menü", "kablosuz internet", "paket servis")
DAYS = ("Şubat Pazartesi", "Mart Cuma", "Haziran Cumartesi", "Eylül Pazar", "Aralık Çarşamba", "Ocak 2026 Perşembe")
GUESTS = ("Ayşe Yılmaz", "Mehmet Kaya", "Deniz", "Elif Şahin", "Can Öztürk", "Zeynep", "Ali Rıza Demir")
NOTES = ("pencere kenarı olsun", "doğum günü kutlayacağız", "mama sandalyesi lazım", "ceviz alerjim var")


def _rows(name: str) -> list[dict[str, str]]:
    with (LEXICON / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


class Values:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._venues = rng.sample([f"{first} {last}" for first in FIRST_WORDS for last in LAST_WORDS], VENUES)
        self._places = [[row["neighbourhood"], row["district"], row["city"]] for row in _rows("neighbourhoods.tsv")]
        self._cuisines = [row["label"] for row in _rows("cuisines.tsv")]

    def fill(self, act_type: str, placeholders: list[str]) -> dict[str, SlotValue]:
        """A slot and a value for each placeholder of a shape. `other_names+` asks for several names."""
        rng = self._rng
        venues, cuisines = rng.sample(self._venues, 9), rng.sample(self._cuisines, 5)
        others = venues[1 : 1 + (rng.choice((2, 3, 3)) if "other_names+" in placeholders else 1)]
        start = rng.randrange(3)
        values: dict[str, SlotValue] = {
            "name": venues[0],
            "other_names": others,
            "near": self._some(venues[4:6]),
            "options": venues[6 : rng.choice((8, 9))],
            "region": list(dict.fromkeys(rng.choice(self._places)[start : start + rng.choice((1, 2))])),
            "cuisine": self._some(cuisines[:3]),
            "not_cuisine": self._some(cuisines[3:]),
            "features": self._some(rng.sample(FEATURES, 3)),
            "attribute": self._some(rng.sample(ATTRIBUTES, 2 if act_type.startswith("offer") else 1)),
            "min_rating": rng.choice((3.5, 3.8, 4, 4.2, 4.5)),
            "score": rng.randint(21, 49) / 10,
            "count": len(others) if act_type == "inform_all" else rng.randint(1, 30),
            "total": rng.randint(5, 60),
            "address": f"{rng.choice(STREETS)} No: {rng.randint(1, 90)}",
            "phone": f"0216 000 {rng.randint(10, 99)} {rng.randint(10, 99)}",  # No subscriber's number starts with 0.
            "hours": rng.choice(HOURS),
            "wish": self._some(rng.sample(WISHES, 2)),
            "open_now": True,
            **self._booking(act_type),
        }
        slots = {name: values[name] for name in (placeholder.rstrip("+") for placeholder in placeholders)}
        if act_type in ("inform_only", "inform_not", "inform_all", "request"):
            self._vary_filters(slots, cuisines[:2], values["table"])
        return slots

    def _booking(self, act_type: str) -> dict[str, SlotValue]:
        rng, real = self._rng, not act_type.startswith("refuse_no_such")
        hours = rng.sample(range(9, 24) if real else range(25, 30), 3)
        times = [f"{hour:02}:{rng.choice(('00', '15', '30', '45'))}" for hour in hours]
        date = f"{rng.randint(1, 28)} {rng.choice(DAYS)}" if real else f"{rng.randint(30, 35)} Şubat"
        party_size = rng.randint(1, 12)
        return {
            "date": date,
            "time": times[0],
            "times": sorted(self._some(times)),
            "party_size": party_size,
            "guest": rng.choice(GUESTS),
            "code": "".join(rng.sample("ACDEFHKMQX234679", 6)),
            "note": rng.choice(NOTES),
            "table": f"{date} {times[0]} için {party_size} kişilik boş masası",
        }

    def _vary_filters(self, slots: dict[str, SlotValue], cuisines: list[str], table: SlotValue) -> None:
        """Three filters have no sentences of their own: they are spoken through another slot's placeholder."""
        stand_ins = (("near", "near_user", True), ("cuisine", "any_cuisine", cuisines), ("features", "table", table))
        for slot, alternative, value in stand_ins:
            if slot in slots and self._rng.random() < 0.15:
                del slots[slot]
                slots[alternative] = value

    def _some(self, values: list[str]) -> list[str]:
        return values[: self._rng.choice((1, 1, 1, 1, 2, 2, 3))]
