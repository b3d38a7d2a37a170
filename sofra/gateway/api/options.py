"""The values for an app's menus, and the notices that it must show."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from sofra import settings
from sofra.acts import FEATURES, PRICES, RATINGS
from sofra.catalogue.browsing import Box
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.places import Area
from sofra.catalogue.venue import PLACE_LEVELS
from sofra.gateway.api.endpoint import Endpoint, Query
from sofra.gateway.api.venues import current_catalogue
from sofra.gateway.tiles import Tiles, configured_tiles

LABELS = {
    "price": dict(zip(PRICES, ("Hesaplı", "Orta fiyatlı", "Pahalı"), strict=True)),
    "rating": dict(zip(RATINGS, ("Düşük puanlı", "Orta puanlı", "Yüksek puanlı"), strict=True)),
    "features": dict(
        zip(
            FEATURES,
            ("Açık hava", "Manzara", "Vejetaryen", "Alkol", "Otopark", "Çocuk dostu", "Engelsiz erişim"),
            strict=True,
        )
    ),
}


class Choice(msgspec.Struct):
    value: str
    label: str
    count: int


class Place(msgspec.Struct, omit_defaults=True, kw_only=True):
    """Its names are the filters that find it."""

    city: str | None = None
    district: str | None = None
    neighbourhood: str | None = None
    count: int


class Options(msgspec.Struct):
    total: int
    bounds: Box | None
    places: Annotated[list[Place], Meta(description="Of every level, those with the most venues first.")]
    cuisines: list[Choice]
    price: list[Choice]
    rating: list[Choice]
    features: list[Choice]
    demo: Annotated[bool, Meta(description="The venues are fictional.")]
    attributions: Annotated[tuple[str, ...], Meta(description="To be shown with the venues.")]
    tiles: Tiles | None
    privacy_url: str | None


async def _answer(_request: Request, _query: Query) -> Options:
    return await run_in_threadpool(options_of, await current_catalogue())


ENDPOINTS = [Endpoint("/api/options", "The values for the menus, from the catalogue", Query, Options, _answer)]


@lru_cache(maxsize=1)
def options_of(catalogue: Catalogue) -> Options:
    def choices(field: str, labels: Iterable[tuple[str, str]]) -> list[Choice]:
        return [Choice(value, label, len(catalogue.index.having(field, value))) for value, label in labels]

    cuisines = choices("cuisines", ((cuisine, cuisine) for cuisine in catalogue.index.values("cuisines")))
    return Options(
        total=len(catalogue.venues),
        bounds=Box.around(catalogue.venues),
        places=_places(catalogue),
        cuisines=sorted(cuisines, key=lambda choice: (-choice.count, choice.value)),
        price=choices("price", LABELS["price"].items()),
        rating=choices("rating_level", LABELS["rating"].items()),
        features=choices("features", LABELS["features"].items()),
        demo=catalogue.is_demo,
        attributions=catalogue.attributions,
        tiles=configured_tiles(),
        privacy_url=settings.privacy_url(),
    )


def _places(catalogue: Catalogue) -> list[Place]:
    areas = Counter((venue.city, venue.district, venue.neighbourhood) for venue in catalogue.venues)
    counts: Counter[Area] = Counter()
    for area, count in areas.items():
        names = [name and catalogue.atlas.spelling(level, name) for level, name in zip(PLACE_LEVELS, area, strict=True)]
        counts.update({Area(*names[:depth]): count for depth, name in enumerate(names, 1) if name})
    return [Place(**area._asdict(), count=count) for area, count in counts.most_common()]
