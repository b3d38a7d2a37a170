import json

import pytest

from sofra.catalogue.places import Area
from sofra.errors import SofraError
from sofra.importing.boundaries import Boundaries
from sofra.importing.osm import read_osm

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


def test_tags_become_a_venue(geojson):
    tags = {
        "@id": "way/7",
        "amenity": "restaurant",
        "name": "Kıyı",
        "cuisine": "seafood;fish;Italian;pasta;Gurme_Kumpir",
        "addr:city": "Kadikoy/Istanbul",
        "addr:district": "Turkey",
        "addr:neighbourhood": "Caferaga Mah.",
        "addr:street": "Dut Sokağı",
        "addr:housenumber": 4,
        "outdoor_seating": "yes",
        "wheelchair": "limited",
        "phone": None,
    }
    [record] = read_osm(geojson((tags, square(29, 41, 0.002)))).records
    assert record.fields == {
        "id": "way-7",
        "name": "Kıyı",
        "city": "İstanbul",
        "district": "Kadıköy",
        "neighbourhood": "Caferağa",
        "address": "Dut Sokağı No: 4",
        "lat": 41.001,
        "lon": 29.001,
        "cuisines": ("deniz ürünleri", "italyan mutfağı", "makarna", "gurme kumpir"),
        "features": ("outdoor",),
    }


def test_two_exporters_give_one_place_the_same_id(geojson):
    exports = [{"@id": "node/5"}, {"element_type": "node", "osmid": 5}, {"type": "node", "id": 5, "tags": {}}]
    records = read_osm(geojson(*((tags | {"name": "A"}, POINT) for tags in exports))).records
    assert [record.fields["id"] for record in records] == ["node-5"] * 3


def test_what_cannot_be_used_is_counted(geojson):
    reading = read_osm(
        geojson(
            ({"amenity": "cafe"}, POINT),
            ({"amenity": "pharmacy", "name": "Şifa"}, POINT),
            ({"amenity": "cafe", "name": "Yersiz"}, None),
            ({"amenity": "cafe", "name": "Gece", "opening_hours": "geç saate kadar"}, POINT),
        )
    )
    assert [record.fields["name"] for record in reading.records] == ["Gece"]
    assert list(reading.remarks.values()) == [1, 1, 1, 1]


def test_a_broken_geometry_is_named(geojson):
    with pytest.raises(SofraError, match="feature 1: broken geometry"):
        read_osm(geojson(({"name": "A"}, {"type": "Point"})))


def test_the_smallest_boundary_around_a_point_places_it(geojson):
    city, district = {"name": "İstanbul"}, {"display_name": "Kadikoy, Istanbul, Türkiye"}
    boundaries = Boundaries(geojson((city, square(28, 40, 2)), (district, square(29, 41, 0.1))))
    assert boundaries.area_at(41.05, 29.05) == Area("İstanbul", "Kadıköy")
    assert boundaries.area_at(40.5, 28.5) == Area("İstanbul")
    assert boundaries.area_at(39, 32) is None
