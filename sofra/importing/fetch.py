"""Imports an area's venues from OpenStreetMap."""

from collections.abc import Callable

from sofra.errors import SofraError
from sofra.importing.area_query import area_query
from sofra.importing.boundaries import Boundaries
from sofra.importing.geojson import Element, decode, sheet_of_places
from sofra.importing.importer import import_readings
from sofra.importing.options import Options
from sofra.importing.reader import read_sheet
from sofra.importing.remarks import quoted, some
from sofra.importing.report import Report
from sofra.storage.venues import VenueStore

SOURCE = "OpenStreetMap"


def fetch_area(store: VenueStore, name: str, ask: Callable[[str], bytes], dry_run: bool = False) -> Report:
    query = area_query(name)
    elements = [element for element in decode("Overpass's reply", ask(query.text)) if isinstance(element, Element)]
    areas = [element for element in elements if _is_boundary(element)]
    places = [element for element in elements if not _is_boundary(element)]
    named = [area for area in areas if area.center and not area.members]
    if len(named) > 1:
        choices = some([_choice(area) for area in named], len(named))
        raise SofraError(f"several areas are named {quoted(name)}; add its district, or fetch one by id: {choices}")
    if not any(place.written_tags.get("name") for place in places):
        lacking = "no named place to eat in" if named else "no city, district or neighbourhood named"
        raise SofraError(f"{SOURCE} has {lacking} {quoted(name)}")
    # An operator cannot mend the map, so one bad element must not keep the rest out.
    reading = read_sheet(sheet_of_places(SOURCE, places), Options(skip_faults=True))
    boundaries = Boundaries(SOURCE, [area for area in areas if area.written_tags.get("name")])
    return import_readings(store, [reading], boundaries, query.area._asdict(), dry_run=dry_run)


def _is_boundary(element: Element) -> bool:
    return element.written_tags.get("boundary") == "administrative"


def _choice(area: Element) -> str:
    return f"relation-{area.id}" + (f" (at {area.center.lat:.3f} {area.center.lon:.3f})" if area.center else "")
