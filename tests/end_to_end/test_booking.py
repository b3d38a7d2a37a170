"""Bookings through the webhook, with the real models, and the commands that staff run beside it."""

import csv
from concurrent.futures import ThreadPoolExecutor

import pytest
from icalendar import Calendar

from tests.product import sofra

VENUES = """id,name,district,lat,lon,cuisines,opening_hours,seats
b-koz,Köz Ocakbaşı,Kadıköy,40.98,29.02,kebap,Mo-Su 12:00-23:00,400
b-tabure,Dört Tabure,Kadıköy,40.98,29.03,deniz ürünleri,Mo-Su 12:00-23:00,4
b-yosun,Yosun Sofrası,Kadıköy,40.98,29.04,deniz ürünleri,Mo-Su 12:00-23:00,400
"""
GUEST = "Ece Ak adına, 0532 555 01 02"


@pytest.fixture
def product(server, tmp_path):
    (tmp_path / "venues.csv").write_text(VENUES, encoding="utf-8")
    server.load(tmp_path / "venues.csv")
    return server


def book(say, venue="Köz Ocakbaşı'nda", more=""):
    assert say(f"{venue} yarın akşam sekize iki kişilik yer ayırt, {GUEST}{more}")[1]["asking"] == ["confirmation"]
    return say("evet")[1]


def listed(product, venue):
    return list(csv.DictReader(sofra(product.home, "bookings", "list", "--csv", "--venue", venue).stdout.splitlines()))


def test_fifty_confirm_the_last_four_seats_at_once_and_four_are_sold(product):
    senders = [f"crowd-{number}" for number in range(50)]
    for sender in senders:
        state = product.say(sender, f"Dört Tabure'de yarın 20:00'de bir kişilik yer ayırt, {GUEST}")[1]
        assert state["asking"] == ["confirmation"]
    with ThreadPoolExecutor(len(senders)) as pool:
        states = list(pool.map(lambda sender: product.say(sender, "evet")[1], senders))
    told = {state["booking"]["code"] for state in states if state["booking"]["status"] == "confirmed"}
    assert len(told) == 4
    assert told == {row["code"] for row in listed(product, "b-tabure")}
    assert sum(state["acts"][0] == "refuse_full_time" for state in states) == 46

    found = product.say("crowd-late", "Kadıköy'de yarın sekizde iki kişilik yeri olan balıkçılar")[1]["venues"]
    assert [venue["id"] for venue in found] == ["b-yosun"]


def test_a_repeated_yes_and_a_retried_request_book_once(say):
    say(f"Köz Ocakbaşı'nda yarın akşam sekize iki kişilik yer ayırt, {GUEST}")
    first, again = (say("evet", headers={"Idempotency-Key": "yes"}) for _ in range(2))
    assert first == again
    assert "booking" not in say("evet")[1]
    assert say("rezervasyonlarım")[1]["bookings"] == [first[1]["booking"]]


def test_the_note_reaches_the_restaurant_and_the_calendar_file_the_diner(product, say):
    state = book(say, more=". Fıstık alerjim var")
    code = state["booking"]["code"]
    assert next(row["note"] for row in listed(product, "b-koz") if row["code"] == code) == "Fıstık alerjim var"
    with product.response("GET", state["calendar"]) as response:
        [event] = Calendar.from_ical(response.read()).events
    assert (event.start.hour, code in event["description"]) == (17, True)


def test_the_restaurant_s_cancellation_is_told_at_the_next_turn_and_once(product, say):
    sofra(product.home, "bookings", "cancel", book(say)["booking"]["code"], check=True)
    state = say("teşekkürler")[1]
    assert (state["acts"], state["booking"]["status"]) == (["cancelled_by_venue", "welcome"], "cancelled")
    assert say("teşekkürler")[1]["acts"] == ["welcome"]


def test_the_code_and_the_phone_bring_a_booking_to_a_new_device(product, say):
    booking = book(say)["booking"]
    assert product.say("new-device", "rezervasyonlarım")[1]["bookings"] == []
    assert product.say("new-device", f"rezervasyon kodum {booking['code']}")[1]["asking"] == ["phone"]
    assert product.say("new-device", "0532 555 01 02")[1]["bookings"] == [booking]


def test_guessing_is_throttled(say):
    acts = [
        say(f'/list_bookings{{"code": "AA{digit}AAA", "phone": "0533 555 09 09"}}')[1]["acts"] for digit in "234567"
    ]
    assert acts == [["booking_not_found"]] * 5 + [["too_many_tries"]]


def test_an_import_loses_no_booking_and_reports_those_that_it_affects(product, say, tmp_path):
    codes = [book(say, venue)["booking"]["code"] for venue in ("Köz Ocakbaşı'nda", "Yosun Sofrası'nda")]
    (tmp_path / "less.csv").write_text(VENUES.rsplit("b-yosun")[0].replace("23:00", "18:00"), encoding="utf-8")
    report = sofra(product.home, "venues", "import", "--replace", tmp_path / "less.csv").stdout.splitlines()
    causes = [next(line for line in report if code in line).rpartition(": ")[2] for code in codes]
    assert causes == ["the venue is closed at that time", "the venue has left the catalogue"]
    assert {booking["code"] for booking in say("rezervasyonlarım")[1]["bookings"]} == set(codes)
    say("Yosun Sofrası'ndaki rezervasyonumu iptal et")
    assert say("evet")[1]["booking"]["code"] == codes[1]
