import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sofra.storage.outbox import LEASE, LONGEST_WAIT, Event, Outbox
from tests.bookings import NOW, at, book, draft

SECOND = timedelta(seconds=1)


@pytest.fixture
def outbox(database):
    return Outbox(database)


def ids(events):
    return [json.loads(event.body)["id"] for event in events]


def test_an_event_waits_for_its_own_bookings_earlier_ones_and_for_no_other(outbox, desk):
    first, second = book(desk).code, book(desk).code
    desk.cancel(first, None, draft(), NOW)
    (stuck,) = outbox.claim(1, NOW)
    outbox.failed(stuck, NOW)
    assert ids(outbox.claim(9, NOW)) == [f"{second}-0"]
    (retried,) = outbox.claim(9, NOW + stuck.wait)
    outbox.taken(retried)
    assert ids([retried, *outbox.claim(9, NOW + stuck.wait)]) == [f"{first}-0", f"{first}-1"]


def test_an_event_claimed_by_a_gateway_that_died_comes_back_after_the_lease(outbox, desk):
    book(desk)
    (event,) = outbox.claim(9, NOW)
    assert (outbox.claim(9, NOW + LEASE - SECOND), outbox.claim(9, NOW + LEASE)) == ([], [event])


def test_the_wait_doubles_up_to_a_cap_and_never_ends(outbox, desk):
    book(desk)
    now, waits = NOW, []
    for _ in range(9):
        (event,) = outbox.claim(1, now)
        outbox.failed(event, now)
        now += event.wait
        waits.append(event.wait.seconds)
        assert outbox.claim(1, now - SECOND) == []
    assert waits == [5, 10, 20, 40, 80, 160, 320, 600, 600]
    assert Event(1, b"", tries=500_000).wait == LONGEST_WAIT


def test_gateways_that_claim_at_once_never_get_the_same_event(outbox, desk):
    expected = [f"{book(desk, at('19:00', days)).code}-0" for days in range(1, 31)]
    with ThreadPoolExecutor(8) as pool:
        claims = pool.map(lambda _: ids(outbox.claim(2, NOW)), range(20))
    assert sorted(id_ for claim in claims for id_ in claim) == sorted(expected)


def test_a_gateway_that_overran_its_lease_cannot_strike_off_a_later_event(outbox, desk):
    book(desk)
    (event,) = outbox.claim(1, NOW)
    outbox.taken(event)
    later = book(desk).code
    outbox.taken(event)
    assert ids(outbox.claim(1, NOW)) == [f"{later}-0"]
