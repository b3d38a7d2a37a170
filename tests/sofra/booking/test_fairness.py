from msgspec.structs import replace

from sofra.booking.booking import Booking
from sofra.booking.fairness import MOST_UPCOMING, is_too_much
from tests.bookings import KOZ, SIS, at, order

HALL = replace(KOZ, seats=100)


def holding(*orders):
    return [Booking.of(one, "CODE") for one in orders]


def test_a_first_booking_may_fill_the_venue():
    assert not is_too_much(order(party_size=10), [])


def test_two_on_one_day_may_take_half_the_seats():
    lunch = holding(order(at("13:00"), 3))
    assert not is_too_much(order(party_size=2), lunch)
    assert is_too_much(order(party_size=3), lunch)


def test_a_third_on_one_day_is_too_much_however_small():
    two = holding(order(at("13:00"), 1, HALL), order(at("16:00"), 1, HALL))
    assert is_too_much(order(at("19:00"), 1, HALL), two)


def test_other_days_and_other_venues_are_counted_apart():
    assert not is_too_much(order(party_size=10), holding(order(at("19:00", 2), 10), order(venue=SIS, party_size=10)))


def test_the_small_hours_count_with_the_evening_before():
    assert is_too_much(order(at("01:00", 2), 4, SIS), holding(order(at("20:00"), 4, SIS)))


def test_upcoming_bookings_are_limited_in_all():
    held = holding(*(order(at("19:00", days)) for days in range(2, 2 + MOST_UPCOMING)))
    assert (is_too_much(order(), held[1:]), is_too_much(order(), held)) == (False, True)
