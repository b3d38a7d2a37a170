"""Times what staff do when there are many bookings: `python -m benchmarks.bookings [COUNT]`."""

import os
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from tempfile import TemporaryDirectory

from msgspec.structs import asdict, replace

from sofra.booking.booking import Booking
from sofra.gateway.staff.forms import VenueDay, VenueSearch
from sofra.gateway.staff.office import shared_office
from sofra.storage.database import shared_database
from sofra.storage.tables import bookings
from sofra.storage.venues import shared_store
from tests.bookings import KOZ, NOW, at, order, stock
from tests.product import sofra

VENUES = 5000


def fill(count: int) -> None:
    """A tenth of the bookings are at the first venue."""
    venues = [replace(KOZ, id=f"v{number}", name=f"Köz {number}", seats=500) for number in range(VENUES)]
    stock(shared_store(), *venues)
    rows = []
    for number in range(count):
        start = at("12:00", number % 89) + timedelta(minutes=30 * (number % 21))
        booking = Booking.of(order(start, venue=venues[number % VENUES if number % 10 else 0]), f"{number:06}")
        rows.append(asdict(booking) | {"draft_id": booking.code, "updated_at": NOW})
    with shared_database().begin() as connection:
        connection.execute(bookings.insert(), rows)


def report(name: str, job: Callable[[], object]) -> None:
    job()
    start = time.perf_counter()
    job()
    print(f"{name}: {1000 * (time.perf_counter() - start):.0f} ms")


def main(count: int = 100_000) -> None:
    with TemporaryDirectory() as home:
        os.environ |= {"SOFRA_HOME": home, "SOFRA_DATABASE_URL": ""}
        fill(count)
        day = at("12:00").date()
        for options in ([], ["--csv"], ["--venue", "v0", "--date", str(day)]):
            command = ["bookings", "list", *options]
            report(" ".join(command), lambda command=command: sofra(home, *command, check=True))
        report("a busy venue's day", lambda: shared_office().day(None, VenueDay(venue_id="v0", day=day)))
        report(f"a search of {VENUES} venues", lambda: shared_office().venues(None, VenueSearch(q="koz 12")))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
