import random
import secrets

from sofra.booking.booking import Booking, new_code
from sofra.turkish.codes import find_code
from tests.bookings import order


def test_a_code_is_read_back_from_a_message(monkeypatch):
    monkeypatch.setattr(secrets, "choice", random.Random(1).choice)
    codes = [new_code() for _ in range(3000)]
    assert [find_code(f"{code} iptal olsun", False) for code in codes] == [(code, 0, 6) for code in codes]


def test_a_booking_whose_guest_was_erased_can_still_be_shown():
    shown = Booking.of(order(), "AC3DEF").but(name=None, phone=None).shown()
    assert (shown.name, shown.phone, shown.date, shown.time) == (None, None, "2027-03-02", "19:00")
