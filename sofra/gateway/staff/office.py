"""What a venue's staff can do. Each method is given the one venue that its caller may touch, or None for any."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from uuid import uuid4

from starlette.exceptions import HTTPException

from sofra.booking.booking import Booking, Shown
from sofra.booking.refusal import Reason, Refused
from sofra.booking.schedule import DAY, dawn_of, service_day
from sofra.catalogue.hours import istanbul_now
from sofra.gateway.staff.forms import Closing, Declined, PhoneBooking, VenueDay, VenueSearch
from sofra.gateway.staff.sheet import Sheet, VenueCard, sheet
from sofra.storage.bookings import BookingStore, shared_bookings
from sofra.storage.desk import Desk, shared_desk
from sofra.storage.hosts import Host, Hosts, UnknownVenue, shared_hosts

MOST_VENUES = 50


@dataclass(frozen=True)
class Choice:
    venues: list[VenueCard]
    total: int
    is_fixed: bool  # By the token.


@dataclass(frozen=True)
class Office:
    hosts: Hosts
    bookings: BookingStore
    desk: Desk
    clock: Callable[[], datetime] = istanbul_now

    def venues(self, own: str | None, search: VenueSearch) -> Choice:
        found = self.hosts.search(search.q) if own is None else [self._host(own, own)]
        return Choice(list(map(VenueCard.of, found[:MOST_VENUES])), len(found), own is not None)

    def day(self, own: str | None, asked: VenueDay) -> Sheet:
        host, now = self._host(own, asked.venue_id), self.clock()
        day = asked.day or service_day(now)
        seating = self.bookings.seating(host.venue, day) if host.venue else None
        return sheet(host, day, seating, self._of_day(host, day), now)

    def set_closed(self, own: str | None, closing: Closing) -> Sheet:
        host = self._host(own, closing.venue_id)
        self.desk.set_closed(host.id, closing.day, closing.is_closed)
        for code in {booking.code for booking in self._of_day(host, closing.day)}.intersection(closing.cancel):
            with suppress(Refused):  # It is over, or its guest was quicker.
                self.desk.cancel(code, None, uuid4().hex, self.clock())
        return self.day(own, closing)

    def enter(self, own: str | None, form: PhoneBooking) -> Shown:
        venue = self._host(own, form.venue_id).venue
        if venue is None:
            raise Refused(Reason.NO_BOOKINGS)
        order = form.order(venue)
        # A draft's id finds its booking, so no venue's ids may meet another's, or a diner's.
        booking = self.desk.make(order, None, f"staff {venue.id!r} {form.draft_id}", self.clock())
        if booking.shown() != Booking.of(order, booking.code).shown():
            raise Declined("draft_used", f"this `draft_id` has made {booking.code}, which differs", 409)
        return booking.shown()

    def cancel(self, own: str | None, code: str) -> Shown:
        booking = self._booking(own, code)
        if booking.status != "cancelled":
            booking = self.desk.cancel(code, None, uuid4().hex, self.clock())
        return booking.shown()

    def mark_no_show(self, own: str | None, code: str) -> Shown:
        booking = self._booking(own, code)
        if booking.status != "no_show":
            booking = self.desk.mark_no_show(code, self.clock())
        return booking.shown()

    def _host(self, own: str | None, venue_id: str) -> Host:
        if own not in (None, venue_id):
            raise HTTPException(403, "the token is for another venue")
        try:
            return self.hosts.require(venue_id)
        except UnknownVenue as error:
            raise Declined("no_venue", str(error), 404) from error

    def _booking(self, own: str | None, code: str) -> Booking:
        """Another venue's code is answered like one that does not exist."""
        booking = self.bookings.find(code) if code.isprintable() else None
        if booking is None or own not in (None, booking.venue_id):
            raise Declined("unknown", "the venue has no booking with this code", 404)
        return booking

    def _of_day(self, host: Host, day: date) -> list[Booking]:
        return self.bookings.listed(host.id, dawn_of(day), dawn_of(day + DAY))


def shared_office() -> Office:
    return Office(shared_hosts(), shared_bookings(), shared_desk())
