"""Searches, the map's marks, and one venue."""

from datetime import datetime
from functools import lru_cache, partial
from typing import Annotated

import msgspec
from msgspec import Meta
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request

from sofra.acts import Act, InvalidAct, validate
from sofra.booking.seating import largest_party
from sofra.catalogue.browsing import Box, Mark, all_matches, marks_for, page_of
from sofra.catalogue.catalogue import Catalogue
from sofra.catalogue.filters import Filters
from sofra.catalogue.hours import is_open, istanbul_now, spoken_week
from sofra.catalogue.venue import Venue
from sofra.dialogue.wording import description_slots, filter_slots
from sofra.gateway.api.endpoint import Endpoint, Query
from sofra.gateway.api.search_query import PageQuery, SearchQuery
from sofra.gateway.assistant import Assistant
from sofra.storage.bookings import shared_bookings
from sofra.storage.venues import shared_store


class ListedVenue(Venue, frozen=True, kw_only=True):
    open_now: Annotated[bool | None, Meta(description="Null when its hours are unknown.")]


class DescribedVenue(ListedVenue, frozen=True, kw_only=True):
    description: str
    week: Annotated[str | None, Meta(description="The coming week's hours in Turkish.")]
    largest_party: Annotated[int, Meta(description="0 when it takes no bookings.")]


class VenuePage(msgspec.Struct):
    total: int
    venues: list[ListedVenue]
    filters: Annotated[Filters, Meta(description="The search as it was understood, fit for `/set_filters`.")]
    question: Annotated[str | None, Meta(description="The search in Turkish; null when no one sentence says it.")]


class Marks(msgspec.Struct):
    total: int
    bounds: Box | None
    marks: list[Mark]


def endpoints(assistant: Assistant) -> list[Endpoint]:
    async def venues(_request: Request, query: PageQuery) -> VenuePage:
        catalogue = await current_catalogue()
        page = await run_in_threadpool(_page, catalogue, query, istanbul_now())
        if act := _question(catalogue, page.filters):
            page.question = await assistant.sentence(act, _pronunciations(catalogue.among([query.near or ""])))
        return page

    async def marks(_request: Request, query: SearchQuery) -> Marks:
        return await run_in_threadpool(_marks, await current_catalogue(), query, istanbul_now())

    async def described(request: Request, _query: Query) -> DescribedVenue:
        venue, now = await venue_in_path(request), istanbul_now()
        return DescribedVenue(
            **msgspec.structs.asdict(_listed(venue, now)),
            description=await assistant.sentence(Act("inform", description_slots(venue)), _pronunciations([venue])),
            week=venue.opening_hours and spoken_week(venue.opening_hours, now.date()),
            largest_party=largest_party(venue),
        )

    return [
        Endpoint("/api/venues", "Search, a page at a time", PageQuery, VenuePage, venues),
        Endpoint("/api/map", "Every match of a search, as marks for a map", SearchQuery, Marks, marks),
        Endpoint("/api/venues/{id:path}", "One venue, with a generated description", Query, DescribedVenue, described),
    ]


async def current_catalogue() -> Catalogue:
    return await run_in_threadpool(shared_store().catalogue)


async def venue_in_path(request: Request) -> Venue:
    venue_id = request.path_params["id"]
    if venue := (await current_catalogue()).venue(venue_id):
        return venue
    raise HTTPException(404, f"no venue has the `id` {venue_id[:100]!r}")


def _page(catalogue: Catalogue, query: PageQuery, now: datetime) -> VenuePage:
    filters = query.filters(catalogue)
    total, venues = page_of(
        partial(shared_bookings().search, catalogue, filters, now), query.box(), query.offset, query.limit
    )
    return VenuePage(total, [_listed(venue, now) for venue in venues], filters, None)


def _marks(catalogue: Catalogue, query: SearchQuery, now: datetime) -> Marks:
    if query == SearchQuery():
        return _marks_of_all(catalogue)
    find = partial(shared_bookings().search, catalogue, query.filters(catalogue), now)
    return _marked(all_matches(find, query.box()))


@lru_cache(maxsize=1)
def _marks_of_all(catalogue: Catalogue) -> Marks:
    """The costliest map, and the one that every visit starts with."""
    return _marked(catalogue.venues)


def _marked(venues: list[Venue]) -> Marks:
    bounds = Box.around(venues)
    return Marks(len(venues), bounds, marks_for(venues, bounds) if bounds else [])


def _listed(venue: Venue, now: datetime) -> ListedVenue:
    open_now = is_open(venue.opening_hours, now) if venue.opening_hours else None
    return ListedVenue(**msgspec.structs.asdict(venue), open_now=open_now)


def _question(catalogue: Catalogue, filters: Filters) -> Act | None:
    """None for a search with no filter, or with two of a kind that the act can hold only one of."""
    act = Act("request", filter_slots(catalogue, filters))
    try:
        validate(act)
    except InvalidAct:
        return None
    return act


def _pronunciations(venues: list[Venue]) -> dict[str, str]:
    return {venue.name: venue.pronunciation for venue in venues if venue.pronunciation}
