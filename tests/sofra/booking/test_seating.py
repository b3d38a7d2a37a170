from datetime import timedelta

import pytest
from msgspec.structs import replace

from sofra.booking.refusal import Reason
from sofra.booking.schedule import service_day
from sofra.booking.seating import Hold, Seating
from tests.bookings import KOZ, NOW, SIS, at

TUESDAY = at("12:00").date()


def refusal(start, party_size=2, venue=KOZ, holds=(), closed=(), now=NOW, **changes):
    return Seating(replace(venue, **changes), holds, set(closed)).refusal(start, party_size, now)


def held(start, end, guests):
    return Hold(at(start), at(end), guests)


@pytest.mark.parametrize(
    ("hours", "start", "reason"),
    [
        ("12:00-23:00", at("11:59"), Reason.CLOSED_TIME),
        ("12:00-23:00", at("12:00"), None),
        ("12:00-23:00", at("22:30"), None),
        ("12:00-23:00", at("22:31"), Reason.NEAR_CLOSING),
        ("12:00-23:00", at("23:00"), Reason.CLOSED_TIME),
        ("12:00-24:00", at("23:30"), None),
        ("12:00-24:00", at("23:31"), Reason.NEAR_CLOSING),
        ("12:00-15:00,18:00-23:00", at("14:45"), Reason.NEAR_CLOSING),
        ("12:00-15:00,18:00-23:00", at("16:00"), Reason.CLOSED_TIME),
        ("12:00-15:00,15:00-23:00", at("14:45"), None),
        ("Tu-Su 18:00-02:00", at("23:45"), None),
        ("Tu-Su 18:00-02:00", at("01:30", 2), None),
        ("Tu-Su 18:00-02:00", at("01:31", 2), Reason.NEAR_CLOSING),
        ("Tu-Su 18:00-02:00", at("01:00", 7), None),  # Sunday's night, on a Monday.
        ("Tu-Su 18:00-02:00", at("01:00", 1), Reason.CLOSED_DAY),  # Monday's night.
        ("Tu-Su 18:00-02:00", at("20:00", 7), Reason.CLOSED_DAY),
        ("Fr 22:00-07:00", at("06:00", 5), None),
        ("04:00-11:00", at("04:00"), None),
        ("24/7", at("23:59"), None),
        ("24/7", at("00:00"), None),
        ("24/7", at("04:59"), None),
        ("Mo-Su 00:00-24:00", at("23:45"), None),
        ("12:00-23:00; Mar 02 off", at("19:00"), Reason.CLOSED_DAY),
        ("12:00-23:00; PH off", at("19:00", 53), Reason.CLOSED_DAY),  # 23 April.
        ('12:00-20:00 open "mutfak", 20:00-23:00 open "bar"', at("19:45"), None),
        (None, at("03:00"), None),
    ],
)
def test_a_stay_starts_while_the_venue_is_open_and_half_an_hour_before_it_closes(hours, start, reason):
    assert refusal(start, opening_hours=hours) == reason


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (at("19:00", -1), Reason.PAST_DATE),
        (at("12:00", 0), Reason.PAST_TIME),
        (NOW, Reason.PAST_TIME),
        (NOW + timedelta(minutes=1), None),
        (at("22:30", 90), None),
        (at("12:00", 91), Reason.FAR_DATE),
    ],
)
def test_a_stay_starts_in_the_future_and_at_most_ninety_days_ahead(start, reason):
    assert refusal(start) == reason


@pytest.mark.parametrize(
    ("seats", "party_size", "reason"),
    [
        (50, 1, None),
        (50, 20, None),
        (50, 21, Reason.PARTY),
        (50, 0, Reason.PARTY),
        (50, -1, Reason.PARTY),
        (6, 6, None),
        (6, 7, Reason.PARTY),
        (None, 2, Reason.NO_BOOKINGS),
        (0, 2, Reason.NO_BOOKINGS),
    ],
)
def test_a_party_is_one_to_twenty_and_fits_the_venue(seats, party_size, reason):
    assert refusal(at("19:00"), party_size, seats=seats) == reason


@pytest.mark.parametrize(
    ("start", "reason"), [("17:30", None), ("17:31", Reason.FULL), ("20:29", Reason.FULL), ("20:30", None)]
)
def test_back_to_back_stays_do_not_overlap(start, reason):
    assert refusal(at(start), holds=[held("19:00", "20:30", 10)]) == reason


def test_parties_that_never_meet_are_not_added_up():
    seating = Seating(KOZ, [held("18:00", "19:30", 6), held("19:30", "21:00", 7)])
    assert seating.seats_left(at("19:00")) == 3


def test_the_stay_is_the_venues_own():
    holds = [held("21:00", "22:30", 10)]
    assert refusal(at("19:00"), holds=holds, stay_minutes=120) is None
    assert refusal(at("19:00"), holds=holds, stay_minutes=121) == Reason.FULL


def test_a_venue_that_lost_seats_has_none_left_rather_than_fewer():
    assert Seating(KOZ, [held("19:00", "20:30", 14)]).seats_left(at("19:00")) == 0


def test_a_closed_day_takes_its_small_hours_with_it_and_leaves_the_night_before():
    wednesday = at("12:00", 2).date()
    starts = at("01:00", 2), at("20:00", 2), at("01:00", 3), at("20:00", 3)
    reasons = [refusal(start, venue=SIS, closed=[wednesday]) for start in starts]
    assert reasons == [None, Reason.CLOSED_DAY, Reason.CLOSED_DAY, None]


def test_the_service_day_turns_at_five():
    assert (service_day(at("04:59")), service_day(at("05:00"))) == (NOW.date(), TUESDAY)


def test_the_times_offered_run_past_midnight_and_leave_out_the_full_ones():
    free = Seating(SIS, [held("19:30", "23:30", 9)]).free_starts(TUESDAY, 2, NOW)
    assert [f"{start:%H:%M}" for start in free] == ["18:00", "23:30", "00:00", "00:30", "01:00", "01:30"]


def test_a_date_at_a_venue_that_never_closes_has_each_half_hour_once():
    free = Seating(replace(KOZ, opening_hours="24/7")).free_on_date(TUESDAY, 2, NOW)
    assert free == [at("00:00") + timedelta(minutes=30 * step) for step in range(48)]
