from icalendar import Calendar
from msgspec.structs import replace

from sofra.booking.booking import Booking
from sofra.booking.calendar_file import calendar_file
from tests.bookings import KOZ, NOW, SIS, at, order

BOOKING = Booking.of(order(at("01:00", 2), 4, SIS), "AC3DEF")


def event_of(booking, venue):
    (event,) = Calendar.from_ical(calendar_file(booking, venue, NOW)).walk("VEVENT")
    return event


def test_it_has_what_a_calendar_requires_with_istanbuls_times_in_utc():
    lines = set(calendar_file(BOOKING, SIS, NOW).decode().split("\r\n"))
    assert {"VERSION:2.0", "PRODID:-//Sofra//TR", "UID:AC3DEF@sofra", "DTSTAMP:20270301T091000Z"} <= lines
    assert {"DTSTART:20270302T220000Z", "DTEND:20270302T233000Z"} <= lines


def test_a_cancellation_replaces_the_event():
    first, later = event_of(BOOKING, SIS), event_of(BOOKING.but(status="cancelled", revision=1), SIS)
    assert first["uid"] == later["uid"]
    assert [(event["sequence"], event["status"]) for event in (first, later)] == [(0, "CONFIRMED"), (1, "CANCELLED")]


def test_a_venues_name_stays_text_in_short_lines():
    name = "Şiş; Köz, " * 12 + "\nEND:VEVENT\nBEGIN:VEVENT"
    venue = replace(KOZ, name=name)
    booking = Booking.of(order(venue=venue), "AC3DEF")
    assert event_of(booking, venue)["summary"] == f"{name}, 2 kişi"
    assert max(map(len, calendar_file(booking, venue, NOW).split(b"\r\n"))) <= 75


def test_a_retired_venue_is_still_named():
    event = event_of(BOOKING, None)
    assert (event["summary"], event.get("location")) == ("Şiş & Şamata, 4 kişi", None)
