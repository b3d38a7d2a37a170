"""A venue, a moment and an order for the tests of bookings to vary."""

from datetime import datetime, timedelta
from uuid import uuid4

from msgspec.structs import replace

from sofra.booking.booking import Order
from sofra.catalogue.venue import Venue

NOW = datetime(2027, 3, 1, 12, 10)  # A Monday.
PHONE = "+905325550102"
KOZ = Venue(id="koz", name="Köz Ocakbaşı", district="Kadıköy", lat=41, lon=29, opening_hours="12:00-23:00", seats=10)
SIS = replace(KOZ, id="sis", name="Şiş & Şamata", district="Beşiktaş", opening_hours="Tu-Su 18:00-02:00")


def at(time, days=1):
    """That many days after NOW's."""
    return datetime.fromisoformat(f"{NOW.date() + timedelta(days)} {time}")


def order(start=None, party_size=2, venue=KOZ, name="Ayşe Yılmaz", phone=PHONE, note=None):
    return Order(venue, start or at("19:00"), party_size, name, phone, note)


def book(desk, *details, sender="ayşe", now=NOW, **more):
    return desk.make(order(*details, **more), sender, draft(), now)


def draft():
    return uuid4().hex


def stock(store, *venues, retired=False):
    with store.changing() as changes:
        changes.write(venues, retired)
