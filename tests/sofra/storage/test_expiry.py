from datetime import timedelta

import pytest

from sofra.booking.refusal import Refused
from sofra.storage import expiry
from sofra.storage.bookings import BookingStore
from sofra.storage.desk import Desk
from sofra.storage.erasure import erase_sender
from sofra.storage.expiry import expire
from sofra.storage.misunderstood import keep
from sofra.storage.tables import metadata, outbox
from tests.guests import ALI, AYSE, NOW, book, stored, traces

DAY = timedelta(days=1)
MONTH = 30 * DAY


def test_each_kind_of_data_goes_at_its_stated_time(database):
    booking = book(database, "ayse-1", AYSE)
    keep(database, "hımm", NOW.date())
    with pytest.raises(Refused):
        Desk(database).recover(booking.code, ALI[1], "guesser", NOW)

    def lost_by(moment):
        def filled():
            return {name for name, table in metadata.tables.items() if database.execute(table.select()).all()}

        before = filled()
        expire(database, MONTH, moment)
        return before - filled()

    assert lost_by(NOW + timedelta(minutes=59)) == set()
    assert lost_by(NOW + timedelta(hours=23)) == {"guesses"}
    assert lost_by(NOW + DAY) == {"replies"}
    assert lost_by(NOW + MONTH - DAY) == set()
    assert lost_by(NOW + MONTH) == {"conversations", "misunderstood"}
    assert lost_by(booking.ends_at + MONTH - timedelta(minutes=1)) == set()
    assert lost_by(booking.ends_at + MONTH) == {"holders", "notices", "outbox"}
    assert BookingStore(database).find(booking.code) == booking.but(name=None, phone=None, note=None)


def test_a_booking_far_ahead_outlives_its_conversation(database):
    booking = book(database, "ayse-1", AYSE, NOW + 90 * DAY)
    expire(database, DAY, NOW + 89 * DAY)
    assert BookingStore(database).upcoming("ayse-1", NOW + 89 * DAY) == [booking]


def test_a_backlog_goes_in_one_sweep(database, monkeypatch):
    monkeypatch.setattr(expiry, "BATCH", 2)
    for number in range(5):
        book(database, f"ayse-{number}", AYSE, NOW + (number + 1) * DAY)
    expire(database, DAY, NOW + MONTH)
    assert traces(AYSE, stored(database)) == []


def test_the_undelivered_events_of_an_erased_booking_expire_too(database):
    book(database, "ayse-1", AYSE)
    erase_sender(database, "ayse-1", NOW)
    expire(database, DAY, NOW + MONTH)
    assert database.execute(outbox.select()).all() == []
