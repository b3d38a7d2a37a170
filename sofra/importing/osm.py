"""OpenStreetMap's tags, as Overpass, OSMnx and their like export them."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from itertools import chain

from sofra.catalogue.cuisines import label_for_tag, words_for
from sofra.importing.text import number, tidy
from sofra.importing.whereabouts import official_area
from sofra.turkish.letters import fold, name_key

# The kinds of place that serve food, each with the cuisine that its kind alone tells.
FOOD_KINDS = {
    "amenity": {
        **dict.fromkeys(["restaurant", "food_court"], ""),
        **dict.fromkeys(["bar", "pub", "biergarten"], "bar"),
        **{"cafe": "kahve", "fast_food": "fast food", "ice_cream": "dondurma"},
    },
    "shop": {"bakery": "unlu mamuller", **dict.fromkeys(["pastry", "patisserie", "confectionery"], "tatlı")},
}
_KIND_TAGS = frozenset(
    {"amenity", "shop", "tourism", "leisure", "boundary", "place", "highway", "railway", "office", "historic"}
)
_ID_TAGS = (("element_type", "osmid"), ("element", "id"), ("osm_type", "osm_id"), ("@type", "@id"), ("type", "id"))
_ELEMENT = re.compile(r"(n|node|w|way|r|relation)[/-]?(\d+)(?:[.,]0)?", re.IGNORECASE)
_ELEMENT_KINDS = {"n": "node", "w": "way", "r": "relation"}
_FEATURE_TAGS = {
    "outdoor": {"outdoor_seating": {"yes", "only", "terrace", "garden", "patio", "roof", "sidewalk", "balcony"}},
    "vegetarian": {"diet:vegetarian": {"yes", "only"}, "diet:vegan": {"yes", "only"}},
    "alcohol": {"amenity": {"bar", "pub", "biergarten"}, "bar": {"yes"}, "alcohol": {"yes", "served"}},
    "kids": {"kids_area": {"yes"}, "highchair": {"yes"}},
    "wheelchair": {"wheelchair": {"yes", "designated"}},
}
# Titles that mean something else in a table: OpenStreetMap's `capacity` is no promise of seats to book.
_OWN_TAGS = ("id", "phone", "capacity", "stars", "cuisine", "category", "location", "parking", "view", "vegan")


def is_osm(header: Collection[str]) -> bool:
    return any(tag in ("amenity", "shop", "@id", "osmid", "osm_id") or tag[:5] == "addr:" for tag in map(_tag, header))


def tags_of(cells: Mapping[str, str]) -> dict[str, str]:
    """A spreadsheet's `Amenity` is the tag too, unless the tag stands beside it."""
    return {
        tag: cell and tidy(cell) for title, cell in cells.items() if (tag := _tag(title)) == title or tag not in cells
    }


def other_titles(header: Iterable[str], chosen: Iterable[str]) -> list[str]:
    """The titles that may be read as in any table, since people add districts or prices to an export."""
    own = {name_key(tag) for tag in chain(_OWN_TAGS, *_FEATURE_TAGS.values())} - set(map(name_key, chosen))
    # Of `name` and a mapper's `Name` or `name_`, the first is the tag.
    plainest_last = sorted(header, key=lambda title: (title.islower(), -len(title), "_" in title))
    return list({key: title for title in plainest_last if (key := name_key(title)) not in own}.values())


def serves_food(tags: Mapping[str, str]) -> bool:
    """A file that says nothing of a place's kind is taken at its word that it lists venues."""
    return bool(_kinds(tags)) or not tags.keys() & _KIND_TAGS


def cells_of(tags: Mapping[str, str]) -> dict[str, str]:
    """The columns that the tags speak of."""
    street, door = tags.get("addr:street"), tags.get("addr:housenumber")
    # Mappers put anything in these tags (`Kadıköy/İstanbul`, `Turkey`), so only official names are believed.
    written = " ".join(tags.get(tag, "") for tag in ("addr:district", "addr:city", "addr:province"))
    area = official_area(*re.findall(r"\w+", written))
    cuisines = [_cuisine(tag) for tag in re.split("[;,]", tags.get("cuisine", "")) if tag.strip()]
    cells = {
        "id": _id(tags),
        "name": _first(tags, "name", "name:tr"),
        "city": area.city,
        "district": area.district,
        "neighbourhood": _first(tags, "addr:neighbourhood", "addr:suburb", "addr:quarter"),
        "address": f"{street} No: {door}" if street and door else street or tags.get("addr:full"),
        "phone": _first(tags, "phone", "contact:phone", "contact:mobile", "mobile").split(";")[0],
        "cuisines": cuisines and "|".join([*cuisines, *cuisines_of_kind(tags)]),
        "opening_hours": tags.get("opening_hours"),
    }
    return {column: cell for column, cell in cells.items() if cell}


def cuisines_of_kind(tags: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, _kinds(tags))))


def features_of(tags: Mapping[str, str]) -> dict[str, bool]:
    features = {}
    for feature, signs in _FEATURE_TAGS.items():
        if any(tags.get(tag) in signs[tag] for tag in signs):
            features[feature] = True
        elif tags.get(next(iter(signs))) == "no":
            features[feature] = False
    return features


@lru_cache(maxsize=4096)
def _tag(text: str) -> str:
    return fold(text).strip(" .").replace(" ", "_")


def _kinds(tags: Mapping[str, str]) -> list[str]:
    written = ((kinds, _tag(kind)) for tag, kinds in FOOD_KINDS.items() for kind in tags.get(tag, "").split(";"))
    return [kinds[kind] for kinds, kind in written if kind in kinds]


def _first(tags: Mapping[str, str], *keys: str) -> str:
    return next(filter(None, map(tags.get, keys)), "")


def _id(tags: Mapping[str, str]) -> str:
    """Such as `node-123` from every exporter, so that two exports of one place are one venue."""
    joined = [tags.get(kind, "") + tags.get(key, "") for kind, key in _ID_TAGS]
    for written in [*joined, tags.get("full_id", ""), tags.get("osm_id", "")]:
        if element := _ELEMENT.fullmatch(written):
            return f"{_ELEMENT_KINDS[element[1][0].lower()]}-{element[2]}"
    # A bare number may be a row's place in its file, which another file would use for another venue.
    return tags.get("id", "") if number(tags.get("id", "")) is None else ""


def _cuisine(tag: str) -> str:
    """One mapper's `balık` must not hide every other `deniz ürünleri` from a diner who asks for fish."""
    label = label_for_tag(tag)
    return _everyday_words().get(label, label)


@cache
def _everyday_words() -> dict[str, str]:
    return words_for(())
