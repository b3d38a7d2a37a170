"""Boundaries of cities, districts and neighbourhoods, which place the venues whose files do not."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from shapely import Point, STRtree, prepare
from shapely.geometry.base import BaseGeometry

from sofra.catalogue.places import Area, turkiye
from sofra.catalogue.venue import PLACE_LEVELS
from sofra.errors import SofraError
from sofra.importing.geojson import Element, Feature
from sofra.importing.text import tidy
from sofra.importing.values import NEIGHBOURHOOD_WORD, place
from sofra.importing.whereabouts import official_area
from sofra.turkish.letters import name_key

OFFSHORE_DEGREES = 0.003  # About 300 m: piers and moored boats lie just outside a district's coastline.
ADMIN_LEVELS = {"4": "city", "6": "district", "8": "neighbourhood"}  # As OpenStreetMap has them in Türkiye.

# Overpass's, Nominatim's, Turkish agencies', GADM's, the UN's and geoBoundaries'.
_NAME_KEYS = ("name", "displayname", "ilce", "ilceadi", "ad", "adi", "name2", "adm2tr", "shapename")


class Boundaries:
    def __init__(self, source: str, places: Iterable[Feature | Element]) -> None:
        levels: dict[str, list[tuple[BaseGeometry, Area]]] = defaultdict(list)
        for number, feature in enumerate(places, 1):
            try:
                shape = feature.shape()
                if shape is not None and shape.area and (area := _area(feature.tags())):
                    smallest = [level for level, name in zip(PLACE_LEVELS, area, strict=True) if name][-1]
                    levels[smallest].append((shape, area))
            except ValueError as error:
                raise SofraError(f"{source}, feature {number}: {error}") from error
        self._layers = [_Layer(levels[level]) for level in reversed(PLACE_LEVELS) if level in levels]

    def __bool__(self) -> bool:
        return bool(self._layers)

    def area_at(self, lat: float, lon: float) -> Area:
        point = Point(lon, lat)
        areas = [area for layer in self._layers if (area := layer.area_at(point))]
        return Area(*(next(filter(None, names), None) for names in zip(*areas, strict=True)))


class _Layer:
    """The boundaries of one level."""

    def __init__(self, outlines: list[tuple[BaseGeometry, Area]]) -> None:
        self._shapes, self._areas = zip(*sorted(outlines, key=lambda outline: outline[0].area), strict=True)
        prepare(self._shapes)
        self._tree = STRtree(self._shapes)

    def area_at(self, point: Point) -> Area | None:
        around = [number for number in self._tree.query(point) if self._shapes[number].covers(point)]
        around = around or list(self._tree.query_nearest(point, max_distance=OFFSHORE_DEGREES))
        return self._areas[min(around)] if around else None


def _area(properties: dict[str, Any]) -> Area | None:
    """None for a country or a region. Nominatim follows a name with those of the places that hold it."""
    values = {name_key(key): tidy(str(value)) for key, value in properties.items() if value}
    name = next((values[key].split(",")[0] for key in _NAME_KEYS if values.get(key, "").split(",")[0]), None)
    if not name:
        raise ValueError("the boundary has no 'name' or 'display_name'")
    holder = official_area(*values.get("displayname", "").split(",")[1:])
    level = ADMIN_LEVELS.get(values["adminlevel"]) if "adminlevel" in values else _level(name, holder.city)
    if level == "neighbourhood":
        return holder._replace(neighbourhood=place(level, name))
    if level == "district":
        return turkiye().district(name, holder.city) or Area(holder.city, name)
    return Area(turkiye().spelling(level, name) or name) if level else None


def _level(name: str, city: str | None) -> str:
    if NEIGHBOURHOOD_WORD.search(name):
        return "neighbourhood"
    return "city" if turkiye().spelling("city", name) and not turkiye().district(name, city) else "district"
