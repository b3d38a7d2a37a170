import socket
from functools import partial

import pytest

from sofra.catalogue.places import Area
from sofra.errors import SofraError
from sofra.importing.area_query import area_query
from sofra.importing.fetch import fetch_area
from sofra.importing.overpass import PAUSES, ask
from tests.overpass import KADIKOY, area, overpass, reply


@pytest.fixture
def waits():
    return []


@pytest.fixture
def fetch(store, waits):
    def fetch(*replies, name="Kadıköy", **options):
        with overpass(*replies) as (url, requests):
            return fetch_area(store, name, partial(ask, url, wait=waits.append), **options), requests

    return fetch


def test_one_request_brings_venues_with_their_districts_and_neighbourhoods(fetch, store):
    report, [(headers, query)] = fetch(reply(*KADIKOY), name="kadikoy")
    assert [(venue.id, venue.city, venue.district, venue.neighbourhood) for venue in store.catalogue().venues] == [
        ("node-1", "İstanbul", "Kadıköy", "Caferağa"),
        ("way-3", "İstanbul", "Kadıköy", None),
    ]
    assert "1 left out: no name" in "\n".join(report.lines())
    assert headers["User-Agent"].startswith("Sofra/")
    assert '["name"="Kadıköy"]' in query
    assert fetch(reply(*KADIKOY))[0].unchanged == 2


def test_a_dry_run_stores_nothing(fetch, store):
    assert len(fetch(reply(*KADIKOY), dry_run=True)[0].added) == 2
    assert store.is_demo()


def test_a_busy_server_gets_longer_pauses_and_at_least_what_it_asks(fetch, waits):
    report, _ = fetch((504, {}, b""), (429, {}, b""), (429, {"Retry-After": "45"}, b""), reply(*KADIKOY))
    assert (len(report.added), waits) == (2, [*PAUSES[:2], 45])


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((429, {}, b""), "busy"),
        ((429, {"Retry-After": "3600"}, b""), "busy"),
        ((400, {}, b"<html>parse error</html>"), "refused the query: 400"),
        ((200, {}, b"<html>"), "not .* JSON"),
        ((200, {}, reply(*KADIKOY)[2][:-200]), "not .* JSON"),
        (reply(*KADIKOY, remark='runtime error: Query timed out in "query" at line 9 after 181 seconds.'), "timed out"),
        (reply(), "no city, district or neighbourhood named"),
        (reply(KADIKOY[0]), "no named place to eat"),
        (reply(area(1, "Yalı", 8), area(2, "Yalı", 8)), "several areas .*relation-1 .*relation-2"),
    ],
)
def test_a_bad_reply_is_a_failure_with_its_cause(fetch, store, answer, cause):
    with pytest.raises(SofraError, match=cause):
        fetch(answer)
    assert store.is_demo()


def test_a_silent_server_is_given_up_on():
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(SofraError, match="timed out"):
        ask(f"http://127.0.0.1:{silent.getsockname()[1]}/", "", timeout=0.05)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Antep", Area("Gaziantep")),
        ("yenisehir / mersin", Area("Mersin", "Yenişehir")),
        ("Caferağa Mah., Kadıköy", Area("İstanbul", "Kadıköy", "Caferağa")),
        ("Fatih, Esenler", Area("İstanbul", "Esenler", "Fatih")),
        ("İstanbul, Kadıköy", Area("İstanbul", "Kadıköy")),
        ("relation-12", Area()),
    ],
)
def test_an_area_s_name_is_understood_before_anything_is_asked(name, expected):
    assert area_query(name).area == expected


def test_a_district_that_several_cities_have_gets_a_question():
    with pytest.raises(SofraError, match=r"which one: .*'Yenişehir, Mersin'"):
        area_query("Yenişehir")


def test_a_name_stays_text_in_the_query():
    assert '["name"="x\\"];out;\\\\"]' in area_query('x"];out;\\').text
