"""The city and district that a venue's other values give away."""

import re
from functools import lru_cache

from sofra.catalogue.places import Area, turkiye
from sofra.importing.records import Record

_POSTCODE = re.compile(r"\b\d{5}\b")
_TAIL = 3  # An address ends in its district, its city and perhaps its country.


@lru_cache(maxsize=4096)
def official_area(*names: str, city: str | None = None) -> Area:
    """The city and district among some names, which run from the smallest place to the largest."""
    atlas = turkiye()
    city = city or next(filter(None, (atlas.spelling("city", name) for name in reversed(names))), None)
    return next(filter(None, (atlas.district(name, city) for name in names if name)), Area(city))


def infer_district(record: Record) -> None:
    """For a file without districts. Listing sites often give the district as the city, or as the locality."""
    fields, atlas = record.fields, turkiye()
    city = fields.get("city")
    if city and not atlas.spelling("city", city) and (area := official_area(city)).city:
        fields["city"] = area.city
    else:
        area = _inferred_area(city, fields.get("neighbourhood"), fields.get("address"))
    if area.district and fields.get("neighbourhood") == area.district:
        del fields["neighbourhood"]
    record.defaults |= {"city": area.city, "district": area.district}


def _inferred_area(city: str | None, neighbourhood: str | None, address: str | None) -> Area:
    """From the end of an address (`..., 34710 Kadıköy/İstanbul`), else from a listing site's locality."""
    _street, *parts = (part.strip() for part in re.split("[,/]", _POSTCODE.sub("", address or "")))
    area = official_area(*parts[-_TAIL:], city=city)
    if not area.city:
        return Area()
    if area.district or not neighbourhood:
        return area
    atlas = turkiye()
    districts = {holder.district for holder in atlas.within(Area(area.city, None, neighbourhood))}
    if len(districts) == 1:
        return Area(area.city, districts.pop())
    return official_area(neighbourhood.removesuffix(" Merkez"), city=area.city)
