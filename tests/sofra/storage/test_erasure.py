import json
from datetime import timedelta

import pytest

from sofra.booking.booking import Order
from sofra.storage.bookings import BookingStore
from sofra.storage.conversations import ConversationStore
from sofra.storage.desk import Desk
from sofra.storage.erasure import Erased, erase_phone, erase_sender
from sofra.storage.tables import outbox
from tests.guests import ALI, AYSE, NOW, TOMORROW, VENUE, book, stored, talk, traces

HOUR = timedelta(hours=1)


def events(database):
    return [json.loads(row.body) for row in database.execute(outbox.select().order_by(outbox.c.number))]


def test_nothing_of_an_erased_sender_is_left_and_others_lose_nothing(database):
    book(database, "ayse-1", AYSE)
    book(database, "ayse-1", AYSE, NOW - 24 * HOUR, now=NOW - 48 * HOUR)
    others = book(database, "ali-1", ALI)
    erased = erase_sender(database, "ayse-1", NOW)
    assert (erased.conversations, len(erased.bookings), len(erased.cancelled)) == (1, 2, 1)
    assert traces(AYSE, stored(database)) == []
    assert "ayse-1" not in stored(database)
    assert BookingStore(database).upcoming("ali-1", NOW) == [others]
    assert erase_sender(database, "ayse-1", NOW) == Erased(0, [], [])


def test_a_booking_to_come_is_cancelled_and_the_restaurant_still_gets_every_event(database):
    code = book(database, "ayse-1", AYSE).code
    Desk(database).change(code, Order(VENUE, TOMORROW, 4, *AYSE), "ayse-1", "change", NOW)
    erase_sender(database, "ayse-1", NOW)
    left = BookingStore(database).find(code)
    assert (left.status, left.party_size, left.name) == ("cancelled", 4, None)
    told = [(event["event"], event["booking"]["code"]) for event in events(database)]
    assert told == [("booked", code), ("changed", code), ("cancelled", code)]
    assert traces(AYSE, stored(database)) == []


def test_a_party_that_is_at_its_table_keeps_the_seats(database):
    code = book(database, "ayse-1", AYSE).code
    assert erase_sender(database, "ayse-1", TOMORROW + HOUR).cancelled == []
    left = BookingStore(database).find(code)
    assert (left.status, left.phone) == ("confirmed", None)


def test_another_device_that_holds_the_booking_loses_the_details_and_is_told(database):
    code = book(database, "old phone", AYSE).code
    Desk(database).recover(code, AYSE[1], "new phone", NOW)
    erase_sender(database, "new phone", NOW)
    assert traces(AYSE, stored(database)) == []
    assert [(told.kind, told.booking.code) for told in BookingStore(database).notices("old phone")] == [
        ("cancelled", code)
    ]


def test_a_phone_number_is_erased_from_bookings_and_drafts_whoever_gave_it(database):
    hers, his = book(database, "secretary", AYSE), book(database, "secretary", ALI)
    by_staff = Desk(database).make(Order(VENUE, TOMORROW + HOUR, 2, *AYSE), None, "by staff", NOW)
    talk(database, "drafter", "0532 555 01 02")
    talk(database, "stranger", "merhaba")
    assert erase_phone(database, AYSE[1], NOW).cancelled == [hers.code, by_staff.code]
    assert traces(AYSE, stored(database)) == []
    assert BookingStore(database).upcoming("secretary", NOW) == [his]
    assert ConversationStore(database).senders() == ["stranger"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_erased_text_is_in_none_of_sqlite_s_files(database, tmp_path):
    def files():
        return b"".join(path.read_bytes() for path in tmp_path.iterdir()).decode(errors="ignore")

    talk(database, "ayse-1", AYSE[0] * 2000)
    book(database, "ayse-1", AYSE)
    assert len(traces(AYSE, files())) == 4
    erase_sender(database, "ayse-1", NOW)
    assert traces(AYSE, files()) == []
