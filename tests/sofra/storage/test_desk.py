import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from threading import Barrier

import pytest
from msgspec.structs import replace
from sqlalchemy import select

from sofra.booking.refusal import Reason, Refused
from sofra.storage import announcing, guesses
from sofra.storage.desk import Desk
from sofra.storage.tables import metadata, outbox
from tests.bookings import KOZ, NOW, PHONE, SIS, at, book, draft, order

OTHER_PHONE = "+905325550199"


def everything(database):
    with database.connect() as connection:
        return {table.name: connection.execute(table.select()).all() for table in metadata.sorted_tables}


def events(database):
    with database.connect() as connection:
        return list(map(json.loads, connection.execute(select(outbox.c.body).order_by(outbox.c.number)).scalars()))


@contextmanager
def refused(reason, unchanged=None):
    before = unchanged and everything(unchanged)
    with pytest.raises(Refused) as raised:
        yield
    assert raised.value.reason == reason
    assert before == (unchanged and everything(unchanged))


def at_once(count, attempt):
    """What each of that many threads got: a booking, or the reason for none."""
    barrier = Barrier(count)

    def run(number):
        barrier.wait()
        try:
            return attempt(number)
        except Refused as refusal:
            return refusal.reason

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


@pytest.mark.parametrize("party_size", [1, 2, 4])
def test_fifty_at_once_get_exactly_the_last_four_seats(desk, bookings, party_size):
    book(desk, party_size=6)
    results = at_once(50, lambda number: book(desk, party_size=party_size, sender=f"guest {number}"))
    assert results.count(Reason.FULL) == 50 - 4 // party_size
    assert sum(booking.party_size for booking in bookings.listed()) == 10


def test_changes_at_once_share_the_last_seats_and_the_losers_keep_their_own(desk, bookings):
    codes = [book(desk, at("13:00", 2 + number), 4, sender=str(number)).code for number in range(12)]
    at_once(12, lambda number: desk.change(codes[number], order(party_size=4), str(number), draft(), NOW))
    starts = [booking.starts_at for booking in bookings.all_upcoming(NOW)]
    assert (len(starts), starts.count(at("19:00"))) == (12, 2)


def test_one_draft_confirmed_many_times_at_once_makes_one_booking(desk, bookings, database):
    results = at_once(20, lambda _: desk.make(order(party_size=10), "ayşe", "draft", NOW))
    assert list(set(results)) == bookings.listed()
    assert len(events(database)) == len(bookings.notices("ayşe")) == 1


def test_a_repeated_change_or_cancellation_acts_once(desk, database):
    code = book(desk).code
    changes = {desk.change(code, order(at("20:00")), "ayşe", "change", NOW) for _ in range(2)}
    cancellations = {desk.cancel(code, "ayşe", "cancel", NOW) for _ in range(2)}
    assert len(changes) == len(cancellations) == 1
    assert [event["id"] for event in events(database)] == [f"{code}-0", f"{code}-1", f"{code}-2"]


def test_a_late_repeat_does_not_bring_a_cancelled_booking_back(desk, bookings):
    desk.cancel(desk.make(order(), "ayşe", "draft", NOW).code, None, draft(), NOW)
    assert desk.make(order(), "ayşe", "draft", NOW).status == "cancelled"
    assert bookings.all_upcoming(NOW) == []


def test_a_failure_at_the_last_write_leaves_nothing(desk, database, monkeypatch):
    before = everything(database)
    monkeypatch.setattr(announcing, "queue", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        book(desk)
    assert everything(database) == before


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        (order(at("21:00")), Reason.FULL),
        (order(at("23:30")), Reason.CLOSED_TIME),
        (order(at("19:00", -1)), Reason.PAST_DATE),
        (order(party_size=11), Reason.PARTY),
        (order(party_size=0), Reason.PARTY),
    ],
)
def test_a_failed_change_leaves_the_old_booking(desk, database, wanted, reason):
    code = book(desk).code
    book(desk, at("21:00"), 10, sender="can")
    with refused(reason, unchanged=database):
        desk.change(code, wanted, "ayşe", draft(), NOW)


def test_a_change_does_not_compete_with_its_own_seats(desk):
    code = book(desk, party_size=10).code
    assert desk.change(code, order(at("19:30"), 10), "ayşe", draft(), NOW).ends_at == at("21:00")


def test_a_party_can_shrink_on_a_closed_day_and_keeps_the_stay_that_it_had(desk):
    booking = book(desk, party_size=4)
    desk.set_closed("koz", at("19:00").date(), True)
    smaller = order(party_size=3, venue=replace(KOZ, stay_minutes=180))
    assert desk.change(booking.code, smaller, "ayşe", draft(), NOW).ends_at == booking.ends_at
    with refused(Reason.CLOSED_DAY):
        desk.change(booking.code, order(party_size=4), "ayşe", draft(), NOW)


def test_a_day_is_closed_for_one_venue_until_it_is_reopened(desk):
    for _ in range(2):
        desk.set_closed("koz", at("19:00").date(), True)
    book(desk, venue=SIS)
    with refused(Reason.CLOSED_DAY):
        book(desk)
    desk.set_closed("koz", at("19:00").date(), False)
    assert book(desk).status == "confirmed"


@pytest.mark.parametrize(("first", "second"), [(at("05:00"), at("04:59", 2)), (at("04:59", 2), at("05:00"))])
def test_a_stay_of_a_whole_day_is_seen_from_both_its_ends(desk, first, second):
    inn = replace(KOZ, opening_hours="24/7", stay_minutes=24 * 60)
    book(desk, first, 10, inn)
    with refused(Reason.FULL):
        book(desk, second, 1, inn)


def test_nobody_sees_or_touches_anothers_booking(desk, bookings, database):
    code = desk.make(order(), "ayşe", "hers", NOW).code
    assert (bookings.upcoming("can", NOW), bookings.notices("can")) == ([], [])
    assert bookings.held("can", code) is bookings.latest("can") is None
    for sender in ("can", "AYŞE", "%", ""):
        with refused(Reason.UNKNOWN, unchanged=database):
            desk.cancel(code, sender, "hers", NOW)
        with refused(Reason.UNKNOWN, unchanged=database):
            desk.change(code, order(at("20:00")), sender, "hers", NOW)


def test_anothers_draft_id_does_not_give_their_booking(desk):
    desk.make(order(), "ayşe", "hers", NOW)
    with refused(Reason.UNKNOWN):
        desk.make(order(name="Can"), "can", "hers", NOW)


def test_a_booking_that_is_over_or_cancelled_cannot_be_changed(desk):
    over, cancelled = book(desk), desk.cancel(book(desk, at("19:00", 2)).code, "ayşe", draft(), NOW)
    for booking in (over, cancelled):
        with refused(Reason.UNKNOWN):
            desk.change(booking.code, order(at("19:00", 3)), "ayşe", draft(), over.ends_at)


def test_a_no_show_is_marked_only_when_due_and_frees_its_seats(desk, database):
    code = book(desk, party_size=10).code
    with refused(Reason.UNKNOWN, unchanged=database):
        desk.mark_no_show(code, at("18:59"))
    assert desk.mark_no_show(code, at("19:00")).status == "no_show"
    assert book(desk, at("19:30"), 10, now=at("19:15")).status == "confirmed"


def test_all_who_hold_a_booking_are_told_when_the_venue_cancels_it(desk, bookings):
    code = book(desk, sender=None).code
    for sender in ("phone", "laptop"):
        desk.recover(code, PHONE, sender, NOW)
    desk.cancel(code, None, draft(), NOW)
    assert [notice.kind for sender in ("phone", "laptop") for notice in bookings.notices(sender)] == [
        "cancelled_by_venue"
    ] * 2


def test_the_restaurant_is_told_what_a_change_replaced(desk, database):
    desk.change(book(desk).code, order(at("20:00"), 3), "ayşe", draft(), NOW)
    event = events(database)[-1]
    assert (event["event"], event["previous"]["time"], event["booking"]["time"]) == ("changed", "19:00", "20:00")


def test_the_code_and_the_phone_together_bring_a_booking_back(desk, bookings):
    booking = book(desk)
    for code, phone in ((booking.code, OTHER_PHONE), ("AC3DEF", PHONE)):
        with refused(Reason.UNKNOWN):
            desk.recover(code, phone, "new", NOW)
    assert bookings.upcoming("new", NOW) == []
    for _ in range(2 * guesses.MOST_GUESSES):
        desk.recover(booking.code, PHONE, "new", NOW)
    assert bookings.upcoming("new", NOW) == bookings.upcoming("ayşe", NOW) == [booking]


@pytest.mark.parametrize("same", ["sender", "code", "phone"])
def test_guessing_is_throttled_for_an_hour_whatever_else_varies(desk, same):
    right = {"code": book(desk).code, "phone": PHONE, "sender": "new"}
    for number in range(guesses.MOST_GUESSES):
        wrong = {"code": f"CODE{number}", "phone": f"+90532555000{number}", "sender": str(number)}
        with refused(Reason.UNKNOWN):
            desk.recover(**wrong | {same: right[same]}, now=NOW)
    with refused(Reason.THROTTLED):
        desk.recover(**right, now=NOW + guesses.PERIOD - timedelta(seconds=1))
    assert desk.recover(**right, now=NOW + guesses.PERIOD).code == right["code"]


def test_guesses_at_once_do_not_outrun_the_throttle(desk):
    results = at_once(20, lambda number: desk.recover(f"CODE{number}", PHONE, str(number), NOW))
    assert results.count(Reason.UNKNOWN) == guesses.MOST_GUESSES


@pytest.mark.parametrize("again", [{"phone": OTHER_PHONE}, {"sender": "new"}])
def test_a_guest_is_limited_by_sender_and_by_phone_but_the_staff_are_not(database, again):
    desk = Desk(database, limits_guests=True)
    book(desk, at("13:00"), 4)
    with refused(Reason.TOO_MANY, unchanged=database):
        book(desk, **again)
    assert book(desk, sender=None).status == "confirmed"


def test_a_limited_guest_can_move_a_booking_but_not_grow_past_the_limit(database):
    desk = Desk(database, limits_guests=True)
    book(desk, at("13:00"), 3)
    code = book(desk).code
    assert desk.change(code, order(at("20:00")), "ayşe", draft(), NOW).starts_at == at("20:00")
    with refused(Reason.TOO_MANY):
        desk.change(code, order(at("20:00"), 3), "ayşe", draft(), NOW)
