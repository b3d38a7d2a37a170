import json

import pytest

from sofra.catalogue.places import Area
from sofra.catalogue.venue import Venue
from sofra.errors import SofraError
from sofra.importing.files import read_boundaries

POINT = {"type": "Point", "coordinates": [29.0, 41.0]}


def square(west, south, size):
    corners = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]
    return {"type": "Polygon", "coordinates": [[[west + x * size, south + y * size] for x, y in corners]]}


@pytest.fixture
def geojson(tmp_path):
    def write(*features):
        features = [{"type": "Feature", "properties": tags, "geometry": shape} for tags, shape in features]
        (tmp_path / "map.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": features}))
        return tmp_path / "map.geojson"

    return write


def test_tags_become_a_venue(geojson, load):
    tags = {
        "@id": "way/7",
        "amenity": "restaurant",
        "name": "Kıyı",
        "cuisine": "seafood;fish;Italian;pasta;Gurme_Kumpir;Balık",
        "addr:city": "Kadikoy/Istanbul",
        "addr:district": "Turkey",
        "addr:neighbourhood": "Caferaga Mah.",
        "addr:street": "Dut Sokağı",
        "addr:housenumber": 4,
        "outdoor_seating": "yes",
        "wheelchair": "limited",
        "phone": None,
        "contact:phone": "+90 216 000 00 01;+90 216 000 00 02",
        "opening_hours": "08.00 - 22.00",
        "capacity": "40",
        "Name": "Başka",
    }
    assert load(geojson((tags, square(29, 41, 0.002))))[0]["Kıyı"] == Venue(
        id="way-7",
        name="Kıyı",
        city="İstanbul",
        district="Kadıköy",
        neighbourhood="Caferağa",
        address="Dut Sokağı No: 4",
        phone="+90 216 000 00 01",
        lat=41.001,
        lon=29.001,
        cuisines=("deniz ürünleri", "italyan mutfağı", "makarna", "gurme kumpir"),
        features=("outdoor",),
        opening_hours="08:00-22:00",
    )


@pytest.mark.parametrize(
    "tags", [{"@id": "node/5"}, {"element_type": "node", "osmid": 5}, {"type": "node", "id": 5}, {"full_id": "n5"}]
)
def test_every_exporter_gives_one_place_the_same_id(geojson, load, tags):
    assert load(geojson((tags | {"tags": {"name": "A", "amenity": "pub"}}, POINT)))[0]["A"].id == "node-5"


def test_what_cannot_be_used_is_counted(geojson, load):
    venues, report = load(
        geojson(
            ({"amenity": "cafe"}, POINT),
            ({"amenity": "pharmacy", "name": "Şifa"}, POINT),
            ({"amenity": "cafe", "name": "Yersiz"}, None),
            ({"amenity": "cafe", "name": "Gece", "opening_hours": "geç saate kadar"}, POINT),
        )
    )
    assert list(venues) == ["Gece"]
    for remark in ("no name: feature 1", "no food: feature 2", "no position: feature 3", "4 ('geç saate kadar')"):
        assert remark in report


def test_a_place_s_kind_tells_its_cuisine(load):
    venues, _ = load(
        "@type\t@id\t@lat\t@lon\tname\tamenity\tshop\tcuisine\n"
        "node\t1\t41\t29\tTelve\tcafe\t\t\nnode\t2\t41\t29\tKöpük\tpub\t\tburger\n"
        "way\t3\t41\t29\tMaya\t\tbakery\t\nnode\t4\t41\t29\tSofram\trestaurant\t\t\nnode\t5\t41\t29\tMüze\t\t\t\n"
    )
    cuisines = {name: venue.cuisines for name, venue in venues.items()}
    assert cuisines == {"Telve": ("kahve",), "Köpük": ("hamburger", "bar"), "Maya": ("unlu mamuller",), "Sofram": ()}


def test_an_export_that_went_through_a_spreadsheet_is_still_openstreetmap_s(load):
    venues, _ = load("Name;Lat;Lon;Type;ID;AMENITY\nTelve;41;29;node;7.0;Cafe\nŞifa;41;29;node;8.0;Pharmacy\n")
    assert [venue.id for venue in venues.values()] == ["node-7"]


def test_a_newer_export_keeps_what_the_operator_added(geojson, load):
    tags = {"@id": "node/1", "name": "A", "amenity": "cafe"}
    load(geojson((tags, POINT)))
    load("id,cuisines,price,features\nnode-1,kahvaltı,₺,view|outdoor\n")
    venue = load(geojson((tags | {"outdoor_seating": "no", "wheelchair": "yes"}, POINT)))[0]["A"]
    assert (venue.cuisines, venue.price, venue.features) == (("kahvaltı",), "cheap", ("view", "wheelchair"))


def test_geojson_from_elsewhere_is_read_like_a_table_and_credits_nobody(geojson, load, store):
    venue = load(geojson(({"Mekan Adı": "A", "Puan": 4.5, "Mutfak": ["Kebab", "Pide"]}, POINT)))[0]["A"]
    assert (venue.rating, venue.cuisines, store.catalogue().attributions) == (4.5, ("kebap", "pide"), ())


@pytest.mark.parametrize(
    ("geometry", "cause"), [({"type": "Point"}, "broken geometry"), (POINT | {"coordinates": [41, 29]}, ".*swapped")]
)
def test_a_bad_geometry_is_named(geojson, load, geometry, cause):
    with pytest.raises(SofraError, match=f"feature 1: {cause}"):
        load(geojson(({"name": "A", "amenity": "cafe"}, geometry)))


def test_each_level_of_boundaries_places_a_point(geojson):
    city, district, quarter = {"name": "İstanbul"}, {"display_name": "Kadikoy, Istanbul"}, {"name": "Moda Mahallesi"}
    boundaries = read_boundaries(
        geojson((city, square(28, 40, 2)), (district, square(29, 41, 0.1)), (quarter, square(29, 41, 0.01)))
    )
    assert boundaries.area_at(41.005, 29.005) == Area("İstanbul", "Kadıköy", "Moda")
    assert boundaries.area_at(41.05, 29.101) == Area("İstanbul", "Kadıköy")
    assert boundaries.area_at(40.5, 28.5) == Area("İstanbul")
    assert boundaries.area_at(39, 32) == Area()
