import re

import pytest
from msgspec.structs import replace
from starlette.applications import Starlette
from starlette.testclient import TestClient

from sofra.booking.refusal import Reason
from sofra.gateway.errors import HANDLERS
from sofra.gateway.staff.office import MOST_VENUES, Office
from sofra.gateway.staff.routes import FOLDER, routes
from sofra.gateway.tokens import diner_token, staff_token
from sofra.storage.hosts import Hosts
from tests.bookings import KOZ, NOW, SIS, at, book, stock

DAY = {"venue_id": "koz", "day": "2027-03-02"}
FORM = DAY | {"draft_id": "draft-001", "time": "19:00", "party_size": 4, "name": "Can Er", "phone": "0532 555 01 02"}


@pytest.fixture
def staff(database, store, bookings, desk):
    stock(store, KOZ, SIS)
    office = Office(Hosts(database, store), bookings, desk, lambda: NOW)
    return TestClient(Starlette(routes=routes(lambda: office), exception_handlers=HANDLERS), "http://test/api/staff")


def seats_left(sheet):
    return {slot["time"]: slot["seats_left"] for hour in sheet["hours"] for slot in hour["slots"]}


def statuses(sheet):
    entries = (entry for hour in sheet["hours"] for entry in hour["entries"])
    return {entry["booking"]["code"]: entry["booking"]["status"] for entry in entries}


def test_bookings_by_phone_and_in_conversation_share_the_seats(staff, desk):
    book(desk, party_size=6)
    assert staff.post("/bookings", json=FORM).json()["status"] == "confirmed"
    seats = seats_left(staff.get("/day", params=DAY).json())
    assert [seats[time] for time in ("17:30", "18:00", "20:00", "20:30")] == [10, 0, 0, 10]
    refused = staff.post("/bookings", json=FORM | {"draft_id": "draft-002"})
    assert (refused.status_code, refused.json()["reason"]) == (409, "full")


def test_the_small_hours_stand_under_the_evening_before(staff):
    night = DAY | {"venue_id": "sis"}
    assert staff.post("/bookings", json=FORM | night | {"time": "01:15"}).json()["date"] == "2027-03-03"
    last = staff.get("/day", params=night).json()["hours"][-1]
    assert (last["time"], last["entries"][0]["until"]) == ("01:00", "02:45")


def test_a_form_sent_again_makes_no_second_booking_and_says_so_if_it_was_edited(staff, bookings):
    assert staff.post("/bookings", json=FORM).json() == staff.post("/bookings", json=FORM).json()
    assert staff.post("/bookings", json=FORM | {"party_size": 5}).json()["reason"] == "draft_used"
    assert len(bookings.listed()) == 1
    assert staff.post("/bookings", json=FORM | {"venue_id": "sis"}).json()["venue_id"] == "sis"


@pytest.mark.parametrize(
    "bad",
    [
        {"name": " "},
        {"name": "a" * 81},
        {"phone": "555"},
        {"note": "a\0"},
        {"time": "24:00"},
        {"time": "19:00\n"},
        {"day": "9999-12-31"},
        {"party_size": 2.5},
        {"draft_id": ""},
        {"notes": "mistyped"},
    ],
)
def test_a_bad_field_is_named(staff, bad):
    response = staff.post("/bookings", json=FORM | bad)
    assert response.status_code == 400
    assert next(iter(bad)) in response.json()["error"]


def test_cancelling_and_marking_a_no_show_can_be_repeated(staff, desk):
    due, later = book(desk, at("12:00", 0), now=at("09:00", 0)).code, book(desk).code
    assert staff.post(f"/bookings/{later}/no-show").status_code == 409
    for _ in range(2):
        assert staff.post(f"/bookings/{due}/no-show").json()["status"] == "no_show"
        assert staff.post(f"/bookings/{later}/cancel").json()["status"] == "cancelled"
    assert staff.post("/bookings/%00/cancel").status_code == 404


def test_closing_a_day_cancels_only_those_of_its_bookings_that_were_named(staff, desk, bookings):
    seen, unseen, elsewhere = book(desk).code, book(desk).code, book(desk, venue=SIS).code
    closed = staff.put("/day", json=DAY | {"is_closed": True, "cancel": [seen, elsewhere]}).json()
    assert (closed["is_closed"], statuses(closed)) == (True, {seen: "cancelled", unseen: "confirmed"})
    assert bookings.find(elsewhere).status == "confirmed"
    assert staff.post("/bookings", json=FORM).json()["reason"] == "closed_day"
    staff.put("/day", json=DAY | {"is_closed": False})
    assert staff.post("/bookings", json=FORM).status_code == 200


def test_a_retired_venue_is_seen_while_it_has_bookings_and_takes_no_more(staff, store, desk):
    code = book(desk).code
    stock(store, KOZ, SIS, retired=True)
    assert [(venue["name"], venue["is_retired"]) for venue in staff.get("/venues").json()["venues"]] == [
        (KOZ.name, True)
    ]
    assert statuses(staff.get("/day", params=DAY).json()) == {code: "confirmed"}
    assert staff.post("/bookings", json=FORM).json()["reason"] == "no_bookings"
    assert staff.post(f"/bookings/{code}/cancel").status_code == 200
    assert staff.get("/day", params={"venue_id": "sis"}).status_code == 404


def test_venues_that_take_bookings_are_found_by_name_and_place_without_diacritics(staff, store):
    stock(store, replace(SIS, id="walk-in", seats=None), *(replace(KOZ, id=str(number)) for number in range(70)))
    assert [venue["id"] for venue in staff.get("/venues", params={"q": "BESIKTAS sama"}).json()["venues"]] == ["sis"]
    everything = staff.get("/venues").json()
    assert (len(everything["venues"]), everything["total"]) == (MOST_VENUES, 72)


def requests(code):
    yield "GET", "/day?venue_id=koz", None
    yield "PUT", "/day", DAY | {"is_closed": True, "cancel": [code]}
    yield "POST", "/bookings", FORM
    yield "POST", f"/bookings/{code}/cancel", None
    yield "POST", f"/bookings/{code}/no-show", None


def test_in_public_mode_only_a_venues_own_token_opens_it(staff, desk, bookings, monkeypatch):
    def answers(token):
        staff.headers["Authorization"] = f"Bearer {token}"
        return [staff.request(method, path, json=body).status_code for method, path, body in requests(booking.code)]

    monkeypatch.setenv("SOFRA_SECRET", "s" * 32)
    booking = book(desk, at("12:00", 0), now=at("09:00", 0))
    for token in ("none", diner_token("koz"), staff_token("koz", days=-1)):
        assert {*answers(token), staff.get("/venues").status_code} == {401}
    assert answers(staff_token("sis", days=1)) == [403, 403, 403, 404, 404]
    assert [venue["id"] for venue in staff.get("/venues", params={"q": "köz"}).json()["venues"]] == ["sis"]
    assert bookings.listed() == [booking]
    assert answers(staff_token("koz", days=1)) == [200, 200, 409, 200, 409]


def test_the_page_has_words_for_every_refusal_that_staff_can_meet():
    worded = set(re.findall(r"^  (\w+): ", (FOLDER / "static" / "words.js").read_text(encoding="utf-8"), re.MULTILINE))
    assert {reason.name.lower() for reason in Reason} - worded <= {"repeated", "too_many", "throttled", "stale"}
