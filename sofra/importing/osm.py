"""Venues from OpenStreetMap's tags, as Overpass and OSMnx export them in GeoJSON."""

import re
from collections.abc import Mapping
from pathlib import Path

from sofra.catalogue.cuisines import label_for_tag
from sofra.catalogue.hours import is_readable
from sofra.catalogue.places import turkiye
from sofra.importing.geojson import Feature, read_features
from sofra.importing.records import Reading, read_record, tidy

FOOD_AMENITIES = frozenset({"restaurant", "cafe", "fast_food", "food_court", "ice_cream", "bar", "pub", "biergarten"})
FOOD_SHOPS = frozenset({"bakery", "pastry", "confectionery"})
# A feature holds when one of its tags has one of these values.
FEATURE_TAGS = {
    "outdoor": {"outdoor_seating": {"yes", "only", "terrace", "garden", "patio", "roof", "sidewalk", "balcony"}},
    "vegetarian": {"diet:vegetarian": {"yes", "only"}, "diet:vegan": {"yes", "only"}},
    "alcohol": {"amenity": {"bar", "pub", "biergarten"}, "bar": {"yes"}, "alcohol": {"yes", "served"}},
    "kids": {"kids_area": {"yes"}, "highchair": {"yes"}},
    "wheelchair": {"wheelchair": {"yes", "designated"}},
}


def read_osm(path: Path) -> Reading:
    reading = Reading()
    for where, feature in read_features(path):
        tags = _tags(feature)
        shape = feature.shape(where)
        if "name" not in tags:
            reading.remarks["left out: no name"] += 1
        elif not _serves_food(tags):
            reading.remarks["left out: serves no food"] += 1
        elif shape is None:
            reading.remarks["left out: no position"] += 1
        else:
            # Mappers write hours freely, and an operator cannot mend them: the venue is still worth having.
            if "opening_hours" in tags and not is_readable(tags["opening_hours"]):
                reading.remarks["read without their unreadable opening hours"] += 1
                del tags["opening_hours"]
            centre = shape.centroid
            cells = _cells(tags) | {"id": _id(feature, tags), "lat": f"{centre.y:.7f}", "lon": f"{centre.x:.7f}"}
            reading.records.append(read_record(where, {column: cell for column, cell in cells.items() if cell}))
    return reading


def _tags(feature: Feature) -> dict[str, str]:
    properties = feature.properties or {}
    nested = properties.get("tags")
    flat = properties | (nested if isinstance(nested, dict) else {})
    return {key: text for key, value in flat.items() if value is not None and (text := tidy(str(value)))}


def _serves_food(tags: Mapping[str, str]) -> bool:
    """A file that says nothing of a place's kind is taken at its word that it lists venues."""
    if not tags.keys() & {"amenity", "shop", "tourism", "leisure"}:
        return True
    return bool(FOOD_AMENITIES & set(tags.get("amenity", "").split(";"))) or tags.get("shop") in FOOD_SHOPS


def _id(feature: Feature, tags: Mapping[str, str]) -> str:
    """Such as `node-123` from every exporter, so that two exports of one place are one venue."""
    for kind, number in (("element_type", "osmid"), ("osm_type", "osm_id"), ("type", "id")):
        if kind in tags and tags.get(number, "").isdigit():
            return f"{tags[kind]}-{tags[number]}"
    # A bare number is the feature's place in its file, which another file would use for another venue.
    given = tags.get("@id") or str(feature.id or tags.get("id", ""))
    return "" if given.isdigit() else given.replace("/", "-")


def _cells(tags: Mapping[str, str]) -> dict[str, str | None]:
    neighbourhood = tags.get("addr:neighbourhood") or tags.get("addr:suburb") or tags.get("addr:quarter") or ""
    street, number = tags.get("addr:street"), tags.get("addr:housenumber")
    city, district = _city_and_district(tags)
    features = (name for name, signs in FEATURE_TAGS.items() if any(tags.get(tag) in signs[tag] for tag in signs))
    return {
        "name": tags["name"],
        "city": city,
        "district": district,
        "neighbourhood": neighbourhood,
        "address": f"{street} No: {number}" if street and number else street or tags.get("addr:full"),
        "phone": (tags.get("phone") or tags.get("contact:phone") or "").split(";")[0],
        "cuisines": "|".join(map(label_for_tag, re.split("[;,]", tags.get("cuisine", "")))),
        "features": "|".join(features),
        "opening_hours": tags.get("opening_hours"),
    }


def _city_and_district(tags: Mapping[str, str]) -> tuple[str | None, str | None]:
    """Mappers put anything in these tags (`Kadıköy/İstanbul`, `Turkey`), so only official names are believed."""
    written = " ".join(tags.get(tag, "") for tag in ("addr:district", "addr:city", "addr:province"))
    words = re.findall(r"\w+", written)
    atlas = turkiye()
    city = next(filter(None, (atlas.spelling("city", word) for word in reversed(words))), None)
    for word in words:
        if official := atlas.district(word, city):
            return official.city, official.district
    return city, None
