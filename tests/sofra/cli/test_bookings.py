import csv
import io
import os
import subprocess
import sys
import time
from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from sofra.booking.booking import Shown
from sofra.catalogue.hours import istanbul_now
from sofra.gateway.tokens import read_token
from sofra.storage.database import open_database
from tests.bookings import KOZ, SIS, book, draft, stock

SOON = datetime.combine(istanbul_now().date(), datetime.min.time()) + timedelta(days=3, hours=19)
EARLIER = SOON - timedelta(days=30)
ALWAYS = {"now": EARLIER - timedelta(days=1)}


@pytest.fixture
def database(tmp_path):
    return open_database(f"sqlite:///{tmp_path / 'sofra.db'}")


@pytest.fixture
def sofra(tmp_path, store):
    """Runs the command in a locale that knows only ASCII."""
    stock(store, KOZ, SIS)

    def run(*arguments, **settings):
        plain = {"SOFRA_HOME": str(tmp_path), "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
        command = [sys.executable, "-m", "sofra", *arguments]
        return subprocess.run(command, env=os.environ | plain | settings, capture_output=True, encoding="utf-8")

    return run


def rows(result):
    return list(csv.DictReader(io.StringIO(result.stdout)))


def test_the_csv_has_the_keys_of_a_booking_and_lists_cancelled_ones(sofra, desk):
    kept, gone = book(desk, SOON, note="Mama sandalyesi", **ALWAYS), book(desk, EARLIER, **ALWAYS)
    desk.cancel(gone.code, None, draft(), **ALWAYS)
    first, second = rows(sofra("bookings", "list", "--csv"))
    assert (tuple(first), first["code"], first["status"]) == (Shown.__struct_fields__, gone.code, "cancelled")
    assert list(second.values()) == [
        *("confirmed", kept.code, "koz", f"{SOON:%Y-%m-%d}", "19:00", "2"),
        *("Ayşe Yılmaz", "0532 555 01 02", "Mama sandalyesi", "Köz Ocakbaşı"),
    ]


def test_a_venue_and_a_date_narrow_the_list_even_after_the_venue_is_retired(sofra, desk, store):
    wanted = book(desk, SOON, **ALWAYS)
    book(desk, EARLIER, **ALWAYS)
    book(desk, SOON, venue=replace(KOZ, id="other"), **ALWAYS)
    stock(store, KOZ, retired=True)
    _, line = sofra("bookings", "list", "--venue", "koz", "--date", f"{SOON:%Y-%m-%d}").stdout.splitlines()
    assert line.split()[:6] == [f"{SOON:%Y-%m-%d}", "19:00", wanted.code, "confirmed", "Köz", "Ocakbaşı"]
    assert sofra("bookings", "list", "--venue", "sis").stdout == "No bookings.\n"


def test_a_guests_text_acts_on_neither_a_spreadsheet_nor_a_terminal(sofra, desk):
    book(desk, SOON, name="=1+1", note="a\x1b[2J\x9b\u202eb\r=2+2\n[red]", **ALWAYS)
    (row,) = rows(sofra("bookings", "list", "--csv"))
    assert (row["name"], row["note"]) == ("'=1+1", "a [2J b =2+2 [red]")
    assert sofra("bookings", "list").stdout.endswith("a [2J b =2+2 [red]\n")


def test_a_cancellation_reaches_the_guest_and_is_made_once(sofra, desk, bookings):
    code = book(desk, SOON, **ALWAYS).code
    assert sofra("bookings", "cancel", code.lower()).stdout.startswith(f"Cancelled {code}")
    assert {notice.kind for notice in bookings.notices("ayşe")} == {"booked", "cancelled_by_venue"}
    assert sofra("bookings", "cancel", code).stderr.endswith("is already cancelled\n")
    assert sofra("bookings", "cancel", book(desk, EARLIER, **ALWAYS).code).stderr.endswith("is already over\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bookings list --venue yok", "no venue has the id 'yok'"),
        ("bookings list --date 2027-02-30", "'2027-02-30' is none"),
        ("bookings cancel AC3DEF", "no booking has the code 'AC3DEF'"),
        ("staff link koz", "needs SOFRA_SECRET"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(sofra, arguments, cause):
    result = sofra(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr


def test_listing_loads_no_model_framework(sofra):
    imports = sofra("bookings", "list", PYTHONPROFILEIMPORTTIME="1").stderr.split()
    assert {"sqlalchemy", "rasa", "tensorflow", "torch", "aiohttp"}.intersection(imports) == {"sqlalchemy"}


def test_a_staff_link_carries_its_venues_token_in_the_fragment(sofra, monkeypatch):
    monkeypatch.setenv("SOFRA_SECRET", "s" * 32)
    address, token = sofra("staff", "link", "koz", "--url", "https://sofra.example/").stdout.split("#token=")
    assert address == "https://sofra.example/staff"
    assert read_token(token.strip(), "staff", time.time()) == ("koz", False)
    assert "no venue has the id 'yok'" in sofra("staff", "link", "yok").stderr
