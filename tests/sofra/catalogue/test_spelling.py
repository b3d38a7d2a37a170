import pytest

from sofra.catalogue.filters import Filters
from sofra.catalogue.spelling import respelled


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (Filters(city="istanbul", district="BESIKTAS"), Filters(city="İstanbul", district="Beşiktaş")),
        (Filters(city="antep"), Filters(city="Gaziantep")),
        (Filters(any_cuisine=("IZGARA", "kebab", "Kebap")), Filters(any_cuisine=("ızgara", "kebap"))),
        (Filters(not_cuisines=("seafood", "deniz_urunleri")), Filters(not_cuisines=("deniz ürünleri",))),
        (Filters(neighbourhood="Yokköy", cuisines=("zzz",)), Filters(neighbourhood="Yokköy", cuisines=("zzz",))),
    ],
)
def test_filters_get_the_catalogues_spelling_and_lose_nothing(catalogue, written, meant):
    assert respelled(catalogue, written) == meant
