import pytest

from sofra import lexicon
from sofra.catalogue.places import Area, nicknames, turkiye


@pytest.mark.parametrize(
    ("names", "area"),
    [
        (["istanbul"], Area(city="İstanbul")),
        (["Moda", "Kadikoy"], Area(district="Kadıköy", neighbourhood="Moda")),
        (["Beşiktaş", "Ortaköy"], Area(district="Beşiktaş", neighbourhood="Ortaköy")),
        (["Aksaray", "Ortaköy"], Area(city="Aksaray", district="Ortaköy")),
        (["Moda", "Bebek"], None),
        (["İzmir", "Moda"], None),
    ],
)
def test_names_nest_into_one_place_only_when_they_truly_do(names, area):
    assert turkiye().nest(names) == area


def test_the_word_lists_name_only_real_districts():
    districts = {(row["city"], row["district"]) for row in lexicon.rows("districts")}
    assert len(districts) == 973
    assert {(row["city"], row["district"]) for row in lexicon.rows("neighbourhoods")} <= districts
    assert all(turkiye().levels(place) for place in nicknames().values())
