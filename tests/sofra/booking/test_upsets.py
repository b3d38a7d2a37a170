from datetime import datetime

import msgspec
import pytest

from sofra.booking.booking import Booking, Order
from sofra.booking.upsets import upsets
from sofra.catalogue.venue import Venue

VENUE = Venue(id="koz", name="Köz", lat=41, lon=29, seats=8, opening_hours="12:00-23:00")
BOOKINGS = [
    Booking.of(Order(VENUE, datetime(2027, 3, 5, hour), 4, "Ada", "+905325550102"), code)
    for code, hour in (("noon", 12), ("eight", 20), ("nine", 21))
]


@pytest.mark.parametrize(
    ("changes", "codes"),
    [
        ({"rating": 4.0}, []),
        ({"opening_hours": "18:00-23:00"}, ["noon"]),
        ({"opening_hours": "12:00-21:15"}, ["nine"]),
        ({"seats": 6}, ["eight", "nine"]),
        ({"seats": None}, ["noon", "eight", "nine"]),
    ],
)
def test_only_the_bookings_that_no_longer_fit_are_upset(changes, codes):
    changed = {"koz": msgspec.structs.replace(VENUE, **changes)}
    assert [booking.code for booking, _ in upsets(BOOKINGS, changed)] == codes
