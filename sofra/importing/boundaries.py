"""District boundaries, which place the venues whose files do not."""

from pathlib import Path
from typing import Any

from shapely import Point, STRtree, prepare

from sofra.catalogue.places import Area, turkiye
from sofra.errors import SofraError
from sofra.importing.geojson import read_features
from sofra.importing.records import tidy

OFFSHORE_DEGREES = 0.003  # About 300 m: piers and moored boats lie just outside a district's coastline.


class Boundaries:
    def __init__(self, path: Path) -> None:
        self._areas, self._shapes = [], []
        for where, feature in read_features(path):
            shape = feature.shape(where)
            if shape is not None and shape.area:
                self._areas.append(_area(where, feature.properties or {}))
                self._shapes.append(shape)
        if not self._shapes:
            raise SofraError(f"{path.name}: has no polygons to use as boundaries")
        prepare(self._shapes)
        self._tree = STRtree(self._shapes)

    def area_at(self, lat: float, lon: float) -> Area | None:
        """The smallest area around a point, so that a file may hold its city's outline too."""
        point = Point(lon, lat)
        around = [number for number in self._tree.query(point) if self._shapes[number].covers(point)]
        around = around or list(self._tree.query_nearest(point, max_distance=OFFSHORE_DEGREES))
        return self._areas[min(around, key=lambda number: self._shapes[number].area)] if around else None


def _area(where: str, properties: dict[str, Any]) -> Area:
    """Overpass names a boundary in `name`; Nominatim in `display_name`, followed by the places that hold it."""
    written = tidy(str(properties.get("name") or properties.get("display_name") or ""))
    name, *holders = (part.strip() for part in written.split(","))
    if not name:
        raise SofraError(f"{where}: the boundary has no 'name' or 'display_name'")
    atlas = turkiye()
    city = next(filter(None, (atlas.spelling("city", holder) for holder in holders)), None)
    if official := atlas.district(name, city):
        return official
    whole_city = atlas.spelling("city", name)
    return Area(city=whole_city) if whole_city else Area(city, name)
