import math

import pytest
from starlette.exceptions import HTTPException

from sofra.gateway.limits import Limiter, Rate, address_of

RATE = Rate("tries", at_once=3, per_minute=7)


def wait(limiter, key, now):
    try:
        limiter.take(key, now)
    except HTTPException as refusal:
        return int(refusal.headers["Retry-After"])
    return 0


def test_a_burst_passes_and_waiting_as_told_is_enough_however_often_one_was_refused():
    limiter = Limiter(RATE, 1)
    assert [wait(limiter, "a", 100) for _ in range(6)] == [0, 0, 0, 9, 9, 9]
    assert wait(limiter, "b", 100) == 0
    assert [wait(limiter, "a", 109) for _ in range(2)] == [0, 9]


def test_a_long_silence_saves_up_no_more_than_one_burst():
    limiter = Limiter(RATE, 1)
    limiter.take("a", 0)
    assert [wait(limiter, "a", 10_000) for _ in range(9)].count(0) == 3


@pytest.mark.parametrize(("factor", "passed"), [(0.01, 1), (10, 30), (math.inf, 100)])
def test_the_factor_scales_the_burst(factor, passed):
    limiter = Limiter(RATE, factor)
    assert [wait(limiter, "a", 0) for _ in range(100)].count(0) == passed


def test_the_longest_idle_key_makes_room_and_one_that_keeps_knocking_stays_limited():
    limiter = Limiter(RATE, 0.01, most_keys=2)
    limiter.take("busy", 0)
    for stranger in "abc":
        limiter.take(stranger, 0)
        assert wait(limiter, "busy", 0)
    assert wait(limiter, "a", 0) == 0


@pytest.mark.parametrize(
    ("one", "other", "are_same"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("nonsense", "other nonsense", True),
    ],
)
def test_addresses_count_as_their_subscriber(one, other, are_same):
    assert (address_of({"client": (one, 1)}) == address_of({"client": (other, 2)})) == are_same
