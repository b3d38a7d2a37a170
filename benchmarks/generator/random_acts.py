"""Random valid acts whose names, places and cuisines are in no corpus sentence."""

import random
from collections.abc import Iterator

from benchmarks.generator.bookings import BOOKING_ACTS
from sofra.acts import (
    ATTRIBUTES,
    FEATURES,
    MAX_TIMES,
    PRICES,
    RATINGS,
    REASONS,
    SIGNATURES,
    Act,
    InvalidAct,
    SlotValue,
    validate,
)

# Some names hold the very words that state a level or a polarity, or look like a placeholder.
NAME_STARTS = (
    "Yeşil",
    "Hacı Baba",
    "Ali'nin",
    "Blue",
    "Çukur",
    "eski",
    "Ucuz",
    "Tek",
    "Üsküp",
    "{name}",
    "Le Petit",
    "MZ",
)
NAME_ENDS = (
    "Yeri",
    "Plate",
    "Meyhanesi",
    "Köşk",
    "Dürümcü",
    "No 7",
    "Pizzeria",
    "KFT",
    "& Co",
    "Çay Evi",
    "Yok",
    "Şark",
)
PLACES = ("Kuzguncak", "Yeşilpınar", "Karaağaçlı", "Taşlıburun", "Aşağıören", "Gökçebel", "Sarıkavak", "Beşevlerönü")
CUISINES = ("etiyopya mutfağı", "tapas", "keşkek", "sokak lezzetleri", "bagel", "kuru pasta", "fas mutfağı", "pişi")

NINE_ACTS = (
    "greeting",
    "goodbye",
    "inform",
    "inform_only",
    "inform_not",
    "inform_all",
    "request",
    "compare",
    "compare_only",
)
SEARCH_ACTS = ("inform", "inform_only", "inform_not", "inform_all", "request")
OTHER_ACTS = tuple(name for name in SIGNATURES if name not in NINE_ACTS + BOOKING_ACTS)
PAPER_SLOTS = ("message", "region", "near", "cuisine", "price", "rating", "other_price", "other_rating")


def random_acts(types: tuple[str, ...], count: int, seed: int, *, filters: bool) -> Iterator[Act]:
    """Each optional slot is given half of the time; with `filters`, the assistant's extra ones a third of the time."""
    rng = random.Random(seed)
    for _ in range(count):
        act_type = rng.choice(types)
        while True:
            try:
                validate(act := _draw(act_type, rng, filters))
            except InvalidAct:
                continue
            yield act
            break


def _booking_values(rng: random.Random) -> dict[str, SlotValue]:
    date = f"{rng.randint(1, 28)} {rng.choice(('Mart Cuma', 'Ekim Salı', 'Ocak 2031 Perşembe'))}"
    times = [f"{minutes // 60:02}:{minutes % 60:02}" for minutes in sorted(rng.sample(range(0, 24 * 60, 5), MAX_TIMES))]
    party_size, time = rng.randint(1, 20), rng.choice(times)
    return {
        "date": date,
        "time": time,
        "times": times[: rng.randint(1, MAX_TIMES)],
        "party_size": party_size,
        "guest": rng.choice(("Işıl Dolu", "John O'Neil", "cem", "Ayşe Nur Kapalı")),
        "code": "".join(rng.sample("ACDEFHKMQX234679", 6)),
        "note": rng.choice(("Pasta iptal!", "cam kenarı olur mu?", "2 mama sandalyesi", "Fıstık alerjim var.")),
        "table": f"{date} {time} için {party_size} kişilik boş masası",
    }


def _draw(act_type: str, rng: random.Random, filters: bool) -> Act:
    def some(values: tuple[str, ...] | list[str], most: int) -> list[str]:
        return rng.sample(values, rng.randint(1, most))

    def level(levels: tuple[str, ...]) -> SlotValue:
        return rng.sample(levels, 2) if filters and act_type != "inform" and rng.random() < 0.3 else rng.choice(levels)

    names = [f"{start} {end}" for start, end in zip(rng.sample(NAME_STARTS, 7), rng.sample(NAME_ENDS, 7), strict=True)]
    others, cuisines = some(names[1:5], 4), rng.sample(CUISINES, 5)
    values: dict[str, SlotValue] = {
        "name": names[0],
        "other_names": others,
        "options": names[1 : rng.randint(3, 5)],
        "near": some(names[5:], 2),
        "region": some(PLACES, 3),
        "cuisine": some(cuisines[:3], 3),
        "any_cuisine": cuisines[:2],
        "not_cuisine": some(cuisines[3:], 2),
        "price": level(PRICES),
        "rating": level(RATINGS),
        "other_price": rng.choice(PRICES),
        "other_rating": rng.choice(RATINGS),
        "features": some(FEATURES, 3),
        "attribute": some(ATTRIBUTES, 2),
        "min_rating": rng.randint(25, 49) / 10,
        "score": rng.randint(10, 50) / 10,
        "count": len(others) if act_type == "inform_all" else rng.randint(1, 99),
        "total": rng.randint(8, 500),
        "near_user": True,
        "open_now": True,
        "reason": rng.choice(REASONS),
        "message": rng.choice(("merhaba", "iyi akşamlar", "Günaydın!", "görüşürüz", "selam millet, naber")),
        "address": f"Kuyu Çıkmazı {rng.randint(1, 99)}/B",
        "phone": f"+90 312 000 {rng.randint(1000, 9999)}",
        "hours": "hafta içi 10:00-21:30, hafta sonu 11:00-23:00",
        "wish": some(("bilardo", "köpek parkı", "sessiz ortam"), 2),
    }
    values |= _booking_values(rng)
    if act_type == "ask_booking":
        values["options"] = [f"{name} ({values['date']} {values['time']})" for name in names[1:3]]
    signature = SIGNATURES[act_type]
    optional = [slot for slot in signature.optional if rng.random() < (1 / 2 if slot in PAPER_SLOTS else filters / 3)]
    return Act(act_type, {slot: values[slot] for slot in (*signature.required, *optional)})
