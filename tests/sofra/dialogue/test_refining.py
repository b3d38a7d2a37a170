import pytest

from sofra.catalogue.filters import Filters
from sofra.dialogue.refining import refined
from sofra.dialogue.request import Request, read_request
from sofra.turkish.details import Details

BEFORE = Filters(district="Kadıköy", cuisines=("kebap",), price=("average",), rating=("high",), features=("view",))


@pytest.mark.parametrize(
    ("request_", "changes"),
    [
        (Request(cuisines=("pide",)), {"cuisines": ("pide",)}),
        (Request(cuisines=("pide",), adds=True), {"cuisines": (), "any_cuisine": ("kebap", "pide")}),
        (Request(cuisines=("pide", "meze"), any_will_do=True), {"cuisines": (), "any_cuisine": ("pide", "meze")}),
        (Request(not_cuisines=("kebap",)), {"cuisines": (), "not_cuisines": ("kebap",)}),
        (Request(prices=("not_expensive",)), {"price": ("cheap", "average")}),
        (Request(prices=("cheaper",)), {"price": ("cheap",)}),
        (Request(prices=("expensive",), adds=True), {"price": ("average", "expensive")}),
        (Request(prices=("expensive", "cheap")), {"price": ("cheap",)}),
        (Request(prices=("not_expensive", "cheap")), {"price": ("cheap",)}),
        (Request(prices=("cheap", "expensive"), any_level=True), {"price": ("cheap", "expensive")}),
        (Request(min_rating=4.5), {"rating": (), "min_rating": 4.5}),
        (Request(features=("outdoor",)), {"features": ("outdoor",)}),
        (Request(features=("outdoor",), adds=True), {"features": ("outdoor", "view")}),
        (Request(dropped=("price", "view")), {"price": (), "features": ()}),
        (Request(dropped=("place",)), {"district": None}),
    ],
)
def test_a_request_changes_only_its_own_kind_of_filter(request_, changes):
    assert refined(BEFORE, request_) == BEFORE.but(**changes)


@pytest.mark.parametrize(("joint", "any_will_do"), [(" ve ", False), (" ya da ", True), (" VEYA ", True), ("/", True)])
def test_the_word_between_cuisines_tells_all_from_any(joint, any_will_do):
    text = f"pide{joint}meze"
    spans = [(0, 4), (len(text) - 4, len(text))]
    entities = [{"entity": "cuisine", "start": start, "end": end, "value": text[start:end]} for start, end in spans]
    assert read_request(text, entities, Details()).any_will_do == any_will_do
