"""A place to eat."""

import math
from typing import Annotated

import msgspec

KM_PER_DEGREE = 111.2
PLACE_LEVELS = ("city", "district", "neighbourhood")


class Location(msgspec.Struct, frozen=True):
    lat: Annotated[float, msgspec.Meta(ge=-90, le=90)]
    lon: Annotated[float, msgspec.Meta(ge=-180, le=180)]


class Venue(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """None, or an empty list, means that the value is unknown."""

    id: str
    name: str
    city: str | None = None
    district: str | None = None
    neighbourhood: str | None = None
    address: str | None = None
    phone: str | None = None
    lat: float
    lon: float
    cuisines: tuple[str, ...] = ()
    price: str | None = None
    rating: float | None = None
    features: tuple[str, ...] = ()
    opening_hours: str | None = None
    seats: int | None = None
    stay_minutes: int | None = None
    pronunciation: str | None = None

    @property
    def rating_level(self) -> str | None:
        if self.rating is None:
            return None
        return "high" if self.rating >= 4 else "average" if self.rating >= 3 else "low"


COLUMNS = Venue.__struct_fields__


def distance_km(here: Location | Venue, there: Location | Venue) -> float:
    """As on a flat map, which is exact to a metre at walking distances."""
    east = (here.lon - there.lon) * math.cos(math.radians(here.lat))
    return KM_PER_DEGREE * math.hypot(here.lat - there.lat, east)
