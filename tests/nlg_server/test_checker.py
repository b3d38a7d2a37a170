"""The benchmarks' judge must find faults, or its zero would mean nothing."""

import pytest

from benchmarks.generator.checker import check
from sofra.acts import Act

ONLY = Act("inform_only", {"name": "Ucuz Köşk", "region": ["Moda"], "not_cuisine": ["pide"], "price": "cheap"})
COMPARE = Act("compare", {"name": "Nar", "other_names": ["Dut"], "rating": "high", "other_rating": "low"})
TOTAL = Act("inform_all", {"other_names": ["Nar"], "total": 9, "price": ["cheap", "average"], "open_now": True})


@pytest.mark.parametrize(
    ("act", "text", "faults"),
    [
        (ONLY, "Moda'da pide sunmayan tek hesaplı yer Ucuz Köşk.", set()),
        (ONLY, "Moda'da pide sunmayan tek yer Ucuz Köşk.", {"missing price"}),
        (ONLY, "Moda'da pide sunmayan tek pahalı yer Ucuz Köşk.", {"missing price", "redundant price"}),
        (ONLY, "Moda'da pide sunmayan, ucuz ve hesaplı tek yer Ucuz Köşk.", {"redundant price"}),
        (ONLY, "Moda'da pide sunmayan, iyi puanlı tek ucuz yer Ucuz Köşk.", {"redundant rating"}),
        (ONLY, "Moda'da pide sunan tek ucuz yer Ucuz Köşk.", {"missing not_cuisine"}),
        (ONLY, "Bebek'te pide sunmayan tek ucuz yer Ucuz Köşk.", {"missing region", "redundant value"}),
        (ONLY, "Moda'te pide sunmayan tek ucuz yer Ucuz Köşk.", {"suffix of region"}),
        (ONLY, "Moda'da pide sunmayan ucuz bir yer Ucuz Köşk.", {"polarity: only"}),
        (ONLY, "Moda'da pide sunmayan tek ucuz yer Ucuz Köşk yok.", {"polarity: none"}),
        (COMPARE, "Düşük puanlı Dut'un aksine Nar'ın puanı yüksek.", set()),
        (COMPARE, "Nar, Dut gibi yüksek puanlı.", {"missing other_rating", "redundant other_rating"}),
        (
            COMPARE,
            "Dut yüksek puanlı, Nar ise düşük puanlı.",
            {"missing rating", "redundant rating", "missing other_rating", "redundant other_rating"},
        ),
        (TOTAL, "Şu an açık, pahalı olmayan 9 yer var, örneğin Nar.", set()),
        (TOTAL, "Şu an açık, pahalı olmayan 9 yer var: Nar.", {"missing total"}),
        (TOTAL, "Ucuz olmayan 9 yer var, örneğin Nar.", {"missing price", "redundant price", "missing open_now"}),
    ],
)
def test_the_checker_names_each_fault(act, text, faults):
    assert set(check(act, text).faults) == faults
