import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sofra.acts import PRICES, RATINGS
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import Filters
from sofra.catalogue.search import search
from sofra.catalogue.venue import Location, Venue, distance_km


@pytest.fixture
def ids(catalogue, monday_noon):
    return lambda **filters: [venue.id for venue in search(catalogue, Filters(**filters), monday_noon).venues]


def test_results_come_best_rated_first_and_unrated_last(ids):
    assert ids(cuisines=("pizza",)) == ["topac1", "topac2", "sir"]


def test_cuisines_may_be_all_any_or_none(ids):
    assert ids(cuisines=("kebap", "pide")) == ["durum"]
    assert ids(any_cuisine=("meze", "pide")) == ["plate", "firin", "durum"]
    assert ids(neighbourhood="Moda", not_cuisines=("kebap",)) == ["plate"]


def test_near_a_venue_is_nearest_first_without_the_venue(ids):
    assert ids(near="plate") == ["sumak", "durum", "sis", "koz"]


def test_cheapest_first_then_by_rating(ids):
    assert ids(cuisines=("kebap",), sort="cheapest") == ["koz", "durum", "sis", "sumak"]


def test_open_now_follows_the_hours(ids):
    assert ids(cuisines=("kebap",), open_now=True) == ["koz", "sumak"]


def test_an_unknown_value_does_not_match_but_is_counted(catalogue, monday_noon, ids):
    found = search(catalogue, Filters(cuisines=("pizza",), price=("average",)), monday_noon)
    assert (found.total, found.left_out, found.unknown) == (1, 1, ("price",))
    assert ids(cuisines=("pizza",), price=("average",), left_out=True) == ["sir"]


def test_a_venue_with_no_neighbourhood_may_be_in_one_of_its_own_district_only(monday_noon):
    venues = [Venue(id=name, name=name, district=name, lat=41, lon=29) for name in ("Kadıköy", "Çankaya")]
    found = search(Catalogue(venues), Filters(neighbourhood="Moda", left_out=True), monday_noon)
    assert [venue.id for venue in found.venues] == ["Kadıköy"]


CUISINES = ("kebap", "pide", "meze")
HERE = Location(41.0, 29.0)


def _random_venue(number):
    chance = random.Random(number)
    return Venue(
        id=f"{number:03}",
        name="Yer",
        city=chance.choice(["Van", "Muş", None]),
        lat=HERE.lat + chance.uniform(-0.02, 0.02),
        lon=HERE.lon + chance.uniform(-0.02, 0.02),
        cuisines=tuple(chance.sample(CUISINES, chance.randrange(3))),
        price=chance.choice([*PRICES, None]),
        rating=chance.choice([None, 0, 2.9, 3, 3.9, 4, 4.5]),
    )


RANDOM = Catalogue(map(_random_venue, range(300)))


def _some(values):
    return st.lists(st.sampled_from(values), max_size=2, unique=True).map(tuple)


@given(
    st.builds(
        Filters,
        city=st.sampled_from([None, "Van"]),
        cuisines=_some(CUISINES),
        any_cuisine=_some(CUISINES),
        not_cuisines=_some(CUISINES),
        price=_some(PRICES),
        rating=_some(RATINGS),
        min_rating=st.sampled_from([None, 0, 4.5]),
        near=st.sampled_from([None, HERE]),
    )
)
def test_the_index_finds_what_a_scan_would(monday_noon, filters):
    def matches(venue):
        served = set(venue.cuisines)
        return (
            filters.city in (None, venue.city)
            and set(filters.cuisines) <= served
            and (not filters.any_cuisine or served & set(filters.any_cuisine))
            and (not filters.not_cuisines or (served and not served & set(filters.not_cuisines)))
            and (not filters.price or venue.price in filters.price)
            and (not filters.rating or venue.rating_level in filters.rating)
            and (filters.min_rating is None or (venue.rating is not None and venue.rating >= filters.min_rating))
            and (not filters.near or distance_km(venue, HERE) <= 1)
        )

    expected = [venue for venue in RANDOM.venues if matches(venue)]
    if filters.near:
        expected.sort(key=lambda venue: distance_km(venue, HERE))
    found = search(RANDOM, filters, monday_noon)
    assert (found.total, found.venues) == (len(expected), expected[:50])


def test_those_that_lack_only_a_detail_are_offered_before_those_that_lack_more(monday_noon):
    venues = [
        Venue(id="bare", name="A", lat=41, lon=29),
        Venue(id="pide", name="B", lat=41, lon=29, cuisines=("pide",)),
    ]
    filters = Filters(cuisines=("pide",), price=("cheap",))
    found = search(Catalogue(venues), filters, monday_noon)
    assert (found.total, found.left_out, found.unknown) == (0, 1, ("price",))
    assert search(Catalogue(venues), filters.but(left_out=True), monday_noon).venues == venues[1:]
