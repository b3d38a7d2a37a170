"""A booking as an iCalendar file (RFC 5545)."""

from datetime import datetime, timezone

from icalendar import Calendar, Event

from sofra.booking.booking import Booking
from sofra.catalogue.hours import ISTANBUL
from sofra.catalogue.venue import Venue


def calendar_file(booking: Booking, venue: Venue | None, now: datetime) -> bytes:
    """The file of a changed or cancelled booking replaces the earlier one in a calendar."""
    event = Event()
    properties = {
        "uid": f"{booking.code}@sofra",
        "sequence": booking.revision,
        "status": "CONFIRMED" if booking.status == "confirmed" else "CANCELLED",
        "dtstamp": _utc(now),
        "dtstart": _utc(booking.starts_at),
        "dtend": _utc(booking.ends_at),
        "summary": f"{booking.venue_name}, {booking.party_size} kişi",
        "description": f"Rezervasyon kodu: {booking.code}",
    }
    if venue:
        address = (venue.name, venue.address, venue.neighbourhood, venue.district, venue.city)
        properties |= {"location": ", ".join(filter(None, address)), "geo": (venue.lat, venue.lon)}
    for name, value in properties.items():
        event.add(name, value)
    calendar = Calendar(version="2.0", prodid="-//Sofra//TR")
    calendar.add_component(event)
    return calendar.to_ical()


def _utc(local: datetime) -> datetime:
    return local.replace(tzinfo=ISTANBUL, microsecond=0).astimezone(timezone.utc)
