import json
from datetime import datetime, time, timedelta
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

import pytest
from icalendar import Calendar

from sofra.booking.booking import Order
from sofra.catalogue.hours import istanbul_now
from sofra.gateway.api.replies import State
from sofra.storage.database import open_database
from sofra.storage.desk import Desk
from sofra.storage.venues import VenueStore
from tests.contract import Contract
from tests.product import WEBHOOK

DAY = (istanbul_now() + timedelta(days=3)).date()
SMALL = "node/7"


@pytest.fixture(scope="module")
def product(server, venues_csv, tmp_path_factory):
    small = tmp_path_factory.mktemp("venues") / "small.csv"
    small.write_text(f"id,name,lat,lon,seats,opening_hours\n{SMALL},Dört Sandalye,41.5,28.5,4,Mo-Su 18:00-22:00\n")
    server.load(venues_csv, small)
    return server


@pytest.fixture(scope="module")
def contract(product):
    return Contract(product.request("GET", "/openapi.json")[1])


@pytest.fixture(scope="module")
def get(product, contract):
    """Every reply is held to the OpenAPI document on its way."""

    def get(path, status=200, **parameters):
        answered, reply = product.request("GET", f"{quote(path)}?{urlencode(parameters, doseq=True)}")
        assert answered == status, reply
        contract.check("get", path, answered, reply)
        return reply

    return get


@pytest.fixture(scope="module")
def booking(product):
    database = open_database(f"sqlite:///{product.home / 'sofra.db'}")
    venue = VenueStore(database).catalogue().venue(SMALL)
    order = Order(venue, datetime.combine(DAY, time(19, 30)), 3, "Ada Işık", "+905320000000")
    return Desk(database).make(order, "holder", "draft-of-holder", istanbul_now())


def ids(page):
    return [venue["id"] for venue in page["venues"]]


def test_the_menus_hold_the_catalogues_values_with_their_counts(get):
    options = get("/api/options")
    assert {"city": "İstanbul", "district": "Kadıköy", "count": 7} in options["places"]
    assert options["cuisines"][0] == {"value": "kebap", "label": "kebap", "count": 4}
    assert [choice["count"] for choice in options["price"]] == [2, 4, 3]
    assert (options["total"], options["demo"]) == (11, False)


def test_a_search_finds_what_the_chat_finds_and_is_put_as_a_question(get, say):
    state = say("Kadıköy'de ucuz kebapçı var mı?")[1]
    page = get("/api/venues", **state["filters"])
    assert (ids(page), page["filters"]) == (ids(state), state["filters"])
    assert "Kadıköy'd" in page["question"]
    assert "kebap" in page["question"]


def test_values_are_read_in_any_spelling(get):
    page = get("/api/venues", district="KADIKOY", cuisines="Seafood", price="Expensive", city="")
    assert page["filters"] == {"district": "Kadıköy", "cuisines": ["deniz ürünleri"], "price": ["expensive"]}
    assert ids(page) == ["plate"]


@pytest.mark.parametrize("search", [{}, {"rating": "high", "min_rating": 4.7}])
def test_a_search_that_no_sentence_says_is_still_run(get, search):
    page = get("/api/venues", **search)
    assert page["question"] is None
    assert page["total"] == (1 if search else 11)


def test_near_takes_a_point_or_a_venue(get):
    assert ids(get("/api/venues", near="41.0776,29.0436")) == ["sir", "topac2"]
    assert "Blue Plate'" in get("/api/venues", near="plate")["question"]


def test_the_map_gets_every_match_in_the_box(get):
    found = get("/api/map", cuisines="pizza", bbox="29,41,30,42")
    assert found["marks"] == [[41.077, 29.043, 1, "topac2", "Pizza Topacı"], [41.0775, 29.0435, 1, "sir", "Sır Mutfak"]]
    assert found["bounds"] == [29.043, 41.077, 29.0435, 41.0775]
    assert len(get("/api/map")["marks"]) == 11
    assert get("/api/map", city="Van") == {"total": 0, "bounds": None, "marks": []}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("price", "free"), ("features", "pool"), ("sort", "nearest"), ("colour", "red"), ("open_now", "maybe")),
        *(("min_rating", value) for value in ("6", "nan", "high")),
        *(("near", value) for value in ("91,0", "nan,0", "nowhere", "1,2,3")),
        *(("bbox", value) for value in ("1,2,3", "30,41,29,42", "inf,0,0,0")),
        *(("limit", "-1"), ("limit", "1001"), ("offset", "9" * 30), ("city", ["Van", "Muş"])),
        *(("city", "x" * 201), ("cuisines", [f"dish {number}" for number in range(21)])),
    ],
)
def test_a_bad_parameter_is_named(get, name, value):
    assert f"`{name}`" in get("/api/venues", 400, **{name: value})["error"]


def test_a_venue_is_described_as_in_the_chat(get):
    venue = get("/api/venues/koz")
    assert all(fact in venue["description"] for fact in ("Köz Ocakbaşı", "Moda", "kebap", "4,6"))
    assert (venue["week"], venue["largest_party"]) == ("her gün 12:00-23:00", 0)
    assert get(f"/api/venues/{SMALL}")["largest_party"] == 4
    assert "`id`" in get("/api/venues/none", 404)["error"]


def test_free_times_leave_out_what_is_held_unless_it_is_the_booking_being_changed(get, booking):
    path = f"/api/venues/{SMALL}/times"
    assert get(path, date=DAY, party_size=2)["times"] == ["18:00", "21:00", "21:30"]
    assert len(get(path, date=DAY, party_size=2, code=booking.code, sender="holder")["times"]) == 8
    assert "`code`" in get(path, 404, date=DAY, party_size=2, code=booking.code, sender="stranger")["error"]
    days = get(f"/api/venues/{SMALL}/days", party_size=2)["days"]
    assert days[3] == get(path, date=DAY, party_size=2)


@pytest.mark.parametrize("date", ["0001-01-01", "9999-12-31"])
def test_a_day_out_of_reach_has_no_times(get, date):
    assert get(f"/api/venues/{SMALL}/times", date=date, party_size=2)["times"] == []


def test_times_need_a_real_date_and_a_party(get):
    assert "`date`" in get("/api/venues/koz/times", 400, date="2027-02-30", party_size=2)["error"]
    assert "`party_size`" in get("/api/venues/koz/times", 400, date=DAY)["error"]


def test_only_its_holder_gets_a_booking_and_its_calendar_file(get, product, booking):
    path = f"/api/bookings/{booking.code}/calendar.ics"
    assert [shown["code"] for shown in get("/api/bookings", sender="holder")["bookings"]] == [booking.code]
    assert get("/api/bookings", sender="stranger") == {"bookings": []}
    get(path, 404, sender="stranger")
    with urlopen(f"http://127.0.0.1:{product.port}{path}?sender=holder") as file:
        assert file.headers.get_content_type() == "text/calendar"
        assert Calendar.from_ical(file.read()).events[0]["summary"] == "Dört Sandalye, 3 kişi"


def test_the_other_replies_fit_the_document(get, product, contract):
    assert get("/health") == {"status": "ok"}
    contract.check("post", "/api/session", *product.request("POST", "/api/session"))
    table = {
        "venue_id": SMALL,
        "date": str(DAY),
        "time": "18:00",
        "party_size": 1,
        "name": "Can",
        "phone": "05321112233",
    }
    searching = ("", "Moda'da kebap", "ilkinin adresi ne", "Pizza Topacı nerede", "yarın sekizde iki kişilik boş yer")
    states = []
    for message in (*searching, f"/book{json.dumps(table)}", "/affirm", "/list_bookings"):
        status, reply = product.request("POST", WEBHOOK, {"sender": "reader", "message": message})
        contract.check("post", WEBHOOK, status, reply)
        states += [reply[-1]["custom"]] if status == 200 else []
    assert set().union(*states) == set(State.__struct_fields__) - {"demo"}
    with urlopen(Request(f"http://127.0.0.1:{product.port}/api/session?sender=reader", method="DELETE")) as erased:
        assert str(erased.status) in get("/openapi.json")["paths"]["/api/session"]["delete"]["responses"]
