from datetime import timedelta

import jwt
import pytest
from starlette.exceptions import HTTPException
from starlette.requests import Request

from sofra.booking.booking import Order
from sofra.booking.schedule import DAYS_AHEAD
from sofra.catalogue.hours import istanbul_now
from sofra.catalogue.venue import Venue
from sofra.errors import SofraError
from sofra.gateway.access import require_sender, require_staff
from sofra.gateway.tokens import diner_token, staff_token
from sofra.storage.database import shared_database
from sofra.storage.desk import Desk
from tests.guarded import SECRET


@pytest.fixture
def public(monkeypatch):
    monkeypatch.setenv("SOFRA_SECRET", SECRET)


def request(token=None, scheme="Bearer"):
    headers = [(b"authorization", f"{scheme} {token}".encode())] if token else []
    return Request({"type": "http", "headers": headers})


def status(check, *arguments):
    try:
        check(*arguments)
    except HTTPException as refusal:
        return refusal.status_code
    return 200


def test_local_mode_asks_for_no_token_and_signs_none():
    assert status(require_sender, request(), "anyone") == 200
    assert require_staff(request()) is None
    with pytest.raises(SofraError, match="SOFRA_SECRET"):
        staff_token("koz", 1)


def test_a_token_speaks_for_its_own_sender_alone(public):
    assert status(require_sender, request(diner_token("ayşe"), "bearer"), "ayşe") == 200
    assert status(require_sender, request(diner_token("ayşe")), "ali") == 403
    assert status(require_sender, request(), "ayşe") == 401


def test_a_diner_s_token_and_the_staff_s_do_not_pass_for_each_other(public):
    assert require_staff(request(staff_token("koz", 1))) == "koz"
    assert status(require_staff, request(diner_token("koz"))) == 401
    assert status(require_sender, request(staff_token("koz", 1)), "koz") == 401


CLAIMS = {"aud": "diner", "sub": "ayşe", "exp": 2**32}


@pytest.mark.parametrize(
    "token",
    [
        jwt.encode(CLAIMS, SECRET[::-1]),
        jwt.encode(CLAIMS, None, "none"),
        jwt.encode({"aud": "diner", "sub": "ayşe"}, SECRET),
        jwt.encode(CLAIMS, SECRET)[:-4],
        "local",
        "ş.ş.ş",
        jwt.utils.base64url_encode(b"[" * 5000).decode() + ".e30.e30",
    ],
    ids=["another secret", "unsigned", "no expiry", "cut short", "local", "not ASCII", "deeply nested"],
)
def test_a_token_that_sofra_did_not_make_is_refused(public, token):
    assert status(require_sender, request(token), "ayşe") == 401


def test_the_staff_s_token_expires(public):
    assert status(require_staff, request(staff_token("koz", -1))) == 401


def test_a_diner_s_token_expires_only_when_no_booking_is_ahead(public):
    expired, now = request(diner_token("late", -1)), istanbul_now()
    assert status(require_sender, expired, "late") == 401
    venue = Venue(id="late", name="Geç", lat=41, lon=29, seats=10, opening_hours="24/7")
    evening = now.replace(hour=20, minute=0, second=0, microsecond=0) + timedelta(days=DAYS_AHEAD)
    desk = Desk(shared_database())
    booking = desk.make(Order(venue, evening, 2, "Ayşe", "+905325550102"), "late", "late", now)
    assert status(require_sender, expired, "late") == 200
    assert status(require_sender, expired, "another") == 403
    desk.cancel(booking.code, "late", "later", now)
    assert status(require_sender, expired, "late") == 401
