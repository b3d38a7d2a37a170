"""GeoJSON (RFC 7946) and Overpass's JSON, as far as venues and boundaries need them."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec
from shapely import LineString, build_area, unary_union
from shapely.errors import ShapelyError
from shapely.geometry import Point, shape
from shapely.geometry.base import BaseGeometry

from sofra.errors import SofraError
from sofra.importing.options import Options
from sofra.importing.sheet import Row, Sheet


class Feature(msgspec.Struct):
    id: str | int | float | None = None
    geometry: dict[str, Any] | None = None
    properties: dict[str, Any] | None = None

    def tags(self) -> dict[str, Any]:
        properties = self.properties or {}
        nested = properties.get("tags")
        own_id = {} if str(self.id or 0).isdigit() else {"id": self.id}  # A bare number is only a place in the file.
        if re.match("(node|way|relation)/", str(self.id)):
            own_id["@id"] = self.id
        return own_id | properties | (nested if isinstance(nested, dict) else {})

    def shape(self) -> BaseGeometry | None:
        try:
            return shape(self.geometry) if self.geometry else None
        except (ShapelyError, AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
            raise ValueError(f"broken geometry: {error}") from error


class _Spot(msgspec.Struct):
    lat: float
    lon: float


class _Member(msgspec.Struct):
    role: str = ""
    geometry: list[_Spot | None] = []


class Element(msgspec.Struct):
    """A node, way or relation, printed by `out center` or `out geom`."""

    type: str
    id: int
    written_tags: dict[str, Any] = msgspec.field(default={}, name="tags")
    lat: float | None = None
    lon: float | None = None
    center: _Spot | None = None
    geometry: list[_Spot | None] = []
    members: list[_Member] = []

    def tags(self) -> dict[str, Any]:
        return self.written_tags | {"@id": f"{self.type}/{self.id}"}

    def shape(self) -> BaseGeometry | None:
        spot = self.center or self
        if spot.lat is not None and spot.lon is not None:
            return Point(spot.lon, spot.lat)
        ways = [self.geometry, *(member.geometry for member in self.members if member.role in ("outer", "inner", ""))]
        paths = ([(spot.lon, spot.lat) for spot in way if spot] for way in ways)
        lines = unary_union([LineString(path) for path in paths if len(path) > 1])
        return build_area(lines) or lines


class Document(msgspec.Struct):
    features: list[Feature] | None = None
    elements: list[Element] | None = None
    remark: str = ""


def decode(source: str, text: str | bytes) -> list[Feature] | list[Element]:
    try:
        document = msgspec.json.decode(text, type=Document)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise SofraError(f"{source}: not a GeoJSON FeatureCollection or Overpass's JSON: {error}") from error
    # Overpass reports a time-out or a lack of memory this way, with status 200 and whatever it had found by then.
    if document.remark:
        raise SofraError(f"{source}: incomplete, since Overpass says {document.remark[:300]!r}")
    if document.features is None and document.elements is None:
        raise SofraError(f"{source}: not a GeoJSON FeatureCollection or Overpass's JSON: it has no 'features'")
    return document.features or document.elements or []


def read_places(path: Path, encoding: str) -> list[Feature] | list[Element]:
    return decode(path.name, path.read_text(encoding=encoding).removeprefix("\ufeff"))


def geojson_sheets(path: Path, options: Options) -> list[Sheet]:
    return [sheet_of_places(path.name, read_places(path, options.encoding))]


def sheet_of_places(source: str, places: Iterable[Feature | Element]) -> Sheet:
    rows = [_row(number, place) for number, place in enumerate(places, 1)]
    return Sheet(source, "feature", list(dict.fromkeys(title for row in rows for title in row.cells)), rows)


def _row(number: int, place: Feature | Element) -> Row:
    cells = _cells(place.tags()) | {"lat": "", "lon": ""}
    try:
        geometry = place.shape()
    except ValueError as error:
        return Row(number, cells, str(error))
    if geometry:
        centre = geometry.centroid
        cells |= {"lat": f"{centre.y:.7f}", "lon": f"{centre.x:.7f}"}
    return Row(number, cells)


def _cells(tags: Mapping[str, Any]) -> dict[str, str]:
    # The geometry gives the position, whatever the properties say.
    kept = (tag for tag in tags if tag.lower().strip("@_ ") not in ("lat", "lon"))
    return {tag: "" if tags[tag] is None else str(tags[tag]) for tag in kept}
