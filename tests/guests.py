"""Guests with conversations and bookings, for the tests of what becomes of their data."""

from datetime import datetime, timedelta
from uuid import uuid4

from sqlalchemy import select

from sofra.booking.booking import Order
from sofra.catalogue.venue import Venue
from sofra.storage.conversations import ConversationStore, KeptReply
from sofra.storage.desk import Desk
from sofra.storage.tables import metadata
from sofra.turkish.when import ISTANBUL

VENUE = Venue(id="koz", name="Köz", lat=41, lon=29, seats=100, opening_hours="24/7")
NOW = datetime(2027, 3, 1, 12)
TOMORROW = NOW + timedelta(days=1)
AYSE = ("Ayşe Işıkgöz", "+905325550102", "fıstık alerjisi")
ALI = ("Ali Demir", "+905425550199", "pencere kenarı")


def book(database, sender, guest, start=TOMORROW, now=NOW):
    talk(database, sender, " ".join(guest), now)
    return Desk(database).make(Order(VENUE, start, 2, *guest), sender, uuid4().hex, now)


def talk(database, sender, text, now=NOW):
    seconds = now.replace(tzinfo=ISTANBUL).timestamp()
    ConversationStore(database).save(sender, text.encode(), seconds, KeptReply(uuid4().hex, text.encode()))


def stored(database):
    """Every value of every table, as one text."""
    with database.connect() as connection:
        values = [
            value for table in metadata.sorted_tables for row in connection.execute(select(table)) for value in row
        ]
    return " ".join(value.decode() if isinstance(value, bytes) else str(value) for value in values)


def traces(guest, text):
    name, phone, note = guest
    return [trace for trace in (name, phone, f"{phone[3:6]} {phone[6:9]}", note) if trace in text]
