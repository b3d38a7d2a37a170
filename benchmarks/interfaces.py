"""Times each feature through each interface, with ever more venues, bookings and stored conversations."""

import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from benchmarks.generator.report import table
from benchmarks.processes import megabytes
from benchmarks.stock import SIZES, add_diners, venues, venues_file
from sofra import settings
from sofra.catalogue.hours import istanbul_now
from sofra.catalogue.venue import Venue
from tests.product import SOFRA, Product, running, sofra
from tests.terminal import shell

REPEATS = 30
COMMAND_REPEATS = 3
LONGEST = ("şöyle güzel bir yer olsun da " * 40)[:960]
# One conversation, by feature.
TURNS = {
    "search": "{district} tarafında {cuisine} arıyorum",
    "refine": "pahalı olmasın",
    "a question": "{name} kaça kadar açık?",
    "search by free table": "{city} içinde çarşamba sekizde iki kişilik boş masası olan yerler",
    "a draft": "{name} için çarşamba 13:00 iki kişilik yer ayırt",
    "a read-back": "Ada Ak 0532 555 01 02",
    "confirm": "evet",
    "list": "rezervasyonlarım",
    "1,000 characters": LONGEST + " {cuisine}",
}


class Timings:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def of(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[name].append(time.perf_counter() - start)


def conversation(venue: Venue) -> dict[str, str]:
    values = {"city": venue.city, "district": venue.district, "cuisine": venue.cuisines[0], "name": venue.name}
    return {feature: message.format(**values) for feature, message in TURNS.items()}


def time_webhook(product: Product, sample: list[Venue], timings: Timings) -> None:
    for venue in sample:
        for feature, message in conversation(venue).items():
            with timings.of(f"Webhook: {feature}"):
                product.say(venue.id, message)


def time_shell(product: Product, sample: list[Venue], timings: Timings) -> None:
    with shell(product.home) as terminal:
        for message in [message for venue in sample[:3] for message in conversation(venue).values()]:
            with timings.of("`sofra shell`: a turn"):
                terminal.say(message[:200])


def time_api(product: Product, sample: list[Venue], timings: Timings) -> None:
    day, generator = istanbul_now().date() + timedelta(days=2), Product(None, None, product.inner_port("nlg"))
    for venue in sample:
        search = urlencode({"city": venue.city, "cuisines": venue.cuisines[0]})
        paths = {
            "/": "/",
            "/api/options": "/api/options",
            "/api/venues": f"/api/venues?{search}",
            "/api/venues?date=": f"/api/venues?{search}&date={day}&party_size=4",
            "/api/map": f"/api/map?{search}",
            "/api/venues/{id}": f"/api/venues/{venue.id}",
            "/api/venues/{id}/times": f"/api/venues/{venue.id}/times?date={day}&party_size=2",
            "/api/bookings": f"/api/bookings?sender={venue.id}",
            "/api/staff/day": f"/api/staff/day?venue_id=v0&day={day}",
            "/api/staff/venues": "/api/staff/venues?" + urlencode({"q": venue.name}),
        }
        for name, path in paths.items():
            with timings.of(f"`GET {name}`"), product.response("GET", path) as response:
                assert response.status == 200 and response.read(), path
        for mode in ("seq2seq", "tsdg"):
            act = {"type": "inform", "slots": {"name": venue.name, "cuisine": venue.cuisines, "region": venue.city}}
            with timings.of(f"`POST /generate`, {mode}"):
                assert generator.request("POST", "/generate", {"act": act, "mode": mode})[0] == 200


def time_commands(product: Product, sample: list[Venue], timings: Timings) -> None:
    small = venues_file(product.home, sample)
    for number in range(COMMAND_REPEATS):
        commands = {
            "--help": ["--help"],
            "venues import SMALL": ["venues", "import", small],
            "venues export": ["venues", "export"],
            "bookings list": ["bookings", "list"],
            "bookings list --csv": ["bookings", "list", "--csv"],
            "bookings list --venue": ["bookings", "list", "--venue", sample[0].id],
            "bookings cancel": ["bookings", "cancel", f"{number:06}"],
        }
        for name, command in commands.items():
            with timings.of(f"`sofra {name}`"):
                sofra(product.home, *command, check=True)
        with timings.of("`sofra-nlg say`"):
            request = json.dumps({"act": {"type": "greeting"}}).encode()
            subprocess.run([f"{SOFRA}-nlg", "say"], input=request, capture_output=True, check=True)


def measure(size: int) -> dict[str, str]:
    catalogue, timings = list(venues(size)), Timings()
    sample = [venue for venue in catalogue[1:] if venue.seats and "Mo-Su" in (venue.opening_hours or "")][:REPEATS]
    with TemporaryDirectory(dir=settings.cache()) as home, running(Path(home)) as product:
        product.load(venues_file(Path(home), catalogue))
        with timings.of("The first turn after an import"):
            product.say("first", conversation(sample[0])["search"])
        add_diners(Path(home), catalogue, size)
        for job in (time_webhook, time_api):
            job(product, sample, timings)
        memory = megabytes(product.process.pid)
        for job in (time_commands, time_shell):
            job(product, sample, timings)
    medians = {name: 1000 * statistics.median(seconds) for name, seconds in timings.seconds.items()}
    cells = {name: f"{median:,.{int(median < 100)}f} ms" for name, median in medians.items()}
    return cells | {"Memory of all processes": f"{memory:,.0f} MB"}


def main(sizes: tuple[int, ...]) -> None:
    columns = list(map(measure, sizes))
    print(
        table(
            ["Median", *(f"{size:,} of each" for size in sizes)],
            [[name, *(column[name] for column in columns)] for name in columns[0]],
        )
    )


if __name__ == "__main__":
    main(tuple(map(int, sys.argv[1:])) or SIZES)
