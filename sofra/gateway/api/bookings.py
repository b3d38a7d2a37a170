"""Free days and times, a sender's bookings, and their calendar files. Only the webhook changes a booking."""

import datetime
from typing import Annotated

import msgspec
from msgspec import Meta
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from sofra.booking.booking import Booking, Shown
from sofra.booking.calendar_file import calendar_file
from sofra.booking.schedule import DAY, DAYS_AHEAD, LARGEST_PARTY, date_refusal
from sofra.catalogue.hours import istanbul_now
from sofra.errors import SofraError
from sofra.gateway.access import require_sender
from sofra.gateway.api.endpoint import Endpoint, Query
from sofra.gateway.api.venues import current_catalogue, venue_in_path
from sofra.gateway.message import LONGEST_KEY
from sofra.storage.bookings import shared_bookings

OFFERED_DAYS = 14
CALENDAR = "text/calendar"

Sender = Annotated[str, Meta(max_length=LONGEST_KEY)]


class SenderQuery(Query, frozen=True):
    sender: Sender


class PartyQuery(Query, frozen=True, kw_only=True):
    party_size: Annotated[int, Meta(ge=1, le=LARGEST_PARTY)]
    code: Annotated[str | None, Meta(description="A booking of `sender` to be changed: its seats count as free.")] = (
        None
    )
    sender: Sender | None = None


class TimesQuery(PartyQuery, frozen=True, kw_only=True):
    date: datetime.date


class FreeTimes(msgspec.Struct):
    date: datetime.date
    times: Annotated[list[str], Meta(description="`HH:MM` in Istanbul, from midnight to midnight.")]


class FreeDays(msgspec.Struct):
    days: list[FreeTimes]
    last_date: Annotated[datetime.date, Meta(description="The last day that can be booked.")]


class Bookings(msgspec.Struct):
    bookings: list[Shown]


async def _times(request: Request, query: TimesQuery) -> FreeTimes:
    now = istanbul_now()
    days = await _free(request, query, [] if date_refusal(query.date, now) else [query.date], now)
    return days[0] if days else FreeTimes(query.date, [])


async def _days(request: Request, query: PartyQuery) -> FreeDays:
    now = istanbul_now()
    days = [now.date() + DAY * ahead for ahead in range(OFFERED_DAYS)]
    return FreeDays(await _free(request, query, days, now), now.date() + DAY * DAYS_AHEAD)


async def _free(
    request: Request, query: PartyQuery, days: list[datetime.date], now: datetime.datetime
) -> list[FreeTimes]:
    venue = await venue_in_path(request)
    if query.code and not query.sender:
        raise SofraError("`code` needs `sender`")
    own = (await _held(request, query.sender, query.code)).code if query.code and query.sender else None

    def read() -> list[FreeTimes]:
        seating = shared_bookings().seating(venue, days[0] - DAY, days[-1], but=own)
        starts = ((day, seating.free_on_date(day, query.party_size, now)) for day in days)
        return [FreeTimes(day, [f"{start:%H:%M}" for start in free]) for day, free in starts]

    return await run_in_threadpool(read) if days else []


async def _upcoming(request: Request, query: SenderQuery) -> Bookings:
    require_sender(request, query.sender)
    upcoming = await run_in_threadpool(shared_bookings().upcoming, query.sender, istanbul_now())
    return Bookings([booking.shown() for booking in upcoming])


async def _calendar(request: Request, query: SenderQuery) -> Response:
    booking = await _held(request, query.sender, request.path_params["code"])
    file = calendar_file(booking, (await current_catalogue()).venue(booking.venue_id), istanbul_now())
    disposition = f'attachment; filename="sofra-{booking.code}.ics"'
    return Response(file, media_type=CALENDAR, headers={"Content-Disposition": disposition})


async def _held(request: Request, sender: str, code: str) -> Booking:
    require_sender(request, sender)
    if code.isalnum() and (booking := await run_in_threadpool(shared_bookings().held, sender, code.upper())):
        return booking
    raise HTTPException(404, "the sender holds no booking with this `code`")


ENDPOINTS = [
    Endpoint("/api/venues/{id:path}/times", "The free times on a day", TimesQuery, FreeTimes, _times),
    Endpoint("/api/venues/{id:path}/days", "The free times of the next two weeks", PartyQuery, FreeDays, _days),
    Endpoint("/api/bookings", "A sender's upcoming bookings, soonest first", SenderQuery, Bookings, _upcoming),
    Endpoint("/api/bookings/{code}/calendar.ics", "A booking as an iCalendar file", SenderQuery, CALENDAR, _calendar),
]
