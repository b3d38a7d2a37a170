"""GeoJSON (RFC 7946), as far as venues and boundaries need it."""

from pathlib import Path
from typing import Any

import msgspec
from shapely.errors import ShapelyError
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from sofra.errors import SofraError


class Feature(msgspec.Struct):
    id: str | int | None = None
    geometry: dict[str, Any] | None = None
    properties: dict[str, Any] | None = None

    def shape(self, where: str) -> BaseGeometry | None:
        try:
            geometry = shape(self.geometry) if self.geometry else None
        except (ShapelyError, AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
            raise SofraError(f"{where}: broken geometry: {error}") from error
        return None if geometry is None or geometry.is_empty else geometry


class _Collection(msgspec.Struct):
    features: list[Feature]


def read_features(path: Path) -> list[tuple[str, Feature]]:
    """Each feature with its place in the file."""
    try:
        collection = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=_Collection)
    except (msgspec.DecodeError, RecursionError) as error:
        raise SofraError(f"{path.name}: not a GeoJSON FeatureCollection: {error}") from error
    return [(f"{path.name}, feature {number}", feature) for number, feature in enumerate(collection.features, 1)]
