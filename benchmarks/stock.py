"""Fills a database with venues, bookings and conversations, for the other benchmarks."""

import random
import time
from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path

from msgspec.structs import asdict, replace
from sqlalchemy import select

from sofra.booking.booking import Booking, Order
from sofra.booking.schedule import dawn_of
from sofra.catalogue.hours import istanbul_now
from sofra.catalogue.venue import Venue
from sofra.importing.csv_file import demo_venues, write_csv
from sofra.storage import tables
from sofra.storage.database import open_database

SIZES = (1_000, 10_000, 100_000)


def venues(count: int) -> Iterator[Venue]:
    """The demo's venues, copied under new names: the same few places, ever more crowded."""
    chance, demo = random.Random(count), demo_venues()
    words = [word for venue in demo for word in venue.name.split()]
    for number in range(count):
        venue, name = chance.choice(demo), " ".join(chance.sample(words, 3))
        lat, lon = (round(degrees + chance.uniform(-0.05, 0.05), 5) for degrees in (venue.lat, venue.lon))
        yield replace(venue, id=f"v{number}", name=name, lat=lat, lon=lon, rating=chance.randrange(20, 51) / 10)


def venues_file(folder: Path, catalogue: Sequence[Venue]) -> Path:
    with (path := folder / f"{len(catalogue)}.csv").open("w", encoding="utf-8", newline="") as file:
        write_csv(catalogue, file)
    return path


def add_diners(home: Path, catalogue: Sequence[Venue], count: int) -> None:
    """Each with a booking, a tenth of them at the first venue, and a copy of some stored conversation."""
    now, made, held = istanbul_now(), [], []
    for number in range(count):
        start = dawn_of(now.date()) + timedelta(days=1 + number % 89, hours=7, minutes=30 * (number % 21))
        order = Order(catalogue[number % len(catalogue) if number % 10 else 0], start, 2, "Ada Ak", "+905325550102")
        made.append(asdict(Booking.of(order, f"{number:06}")) | {"draft_id": str(number), "updated_at": now})
        held.append({"sender": f"stock-{number}", "code": f"{number:06}"})
    with open_database(f"sqlite:///{home / 'sofra.db'}").begin() as connection:
        talk = {"events": connection.execute(select(tables.conversations.c.events)).scalar(), "updated_at": time.time()}
        connection.execute(tables.bookings.insert(), made)
        connection.execute(tables.holders.insert(), held)
        connection.execute(tables.conversations.insert(), [talk | {"sender": one["sender"]} for one in held])
