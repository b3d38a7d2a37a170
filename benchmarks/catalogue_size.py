"""Times imports, and search turns through the webhook, as the catalogue grows."""

import random
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from sofra import settings
from sofra.catalogue.venue import Venue
from sofra.importing.csv_file import demo_venues, write_csv
from tests.product import running

SIZES = (1_000, 10_000, 100_000)
CONVERSATIONS = 40
TURNS = ("{city} için {cuisine} öner", "ucuz olsun", "{neighbourhood} olsun", "bahçeli olsun", "{name} nasıl bir yer")


def venues(count: int) -> Iterator[Venue]:
    """The demo's venues, copied under new names: the same few places, ever more crowded."""
    chance, demo = random.Random(count), demo_venues()
    words = [word for venue in demo for word in venue.name.split()]
    for number in range(count):
        venue, name = chance.choice(demo), " ".join(chance.sample(words, 3))
        lat, lon = (round(degrees + chance.uniform(-0.05, 0.05), 5) for degrees in (venue.lat, venue.lon))
        yield replace(venue, id=f"v{number}", name=name, lat=lat, lon=lon, rating=chance.randrange(20, 51) / 10)


def main() -> None:
    print("venues  import  first turn after it  median turn  p95 turn")
    with TemporaryDirectory(dir=settings.cache()) as home, running(Path(home)) as product:
        for size in SIZES:
            catalogue, path = list(venues(size)), Path(home) / "venues.csv"
            with path.open("w", encoding="utf-8", newline="") as file:
                write_csv(catalogue, file)
            start = time.perf_counter()
            product.load(path)
            importing, seconds = time.perf_counter() - start, []
            for venue in catalogue[:CONVERSATIONS]:
                values = {"city": venue.city, "neighbourhood": venue.neighbourhood, "cuisine": venue.cuisines[0]}
                for turn in TURNS:
                    start = time.perf_counter()
                    product.say(f"{size}-{venue.id}", turn.format(name=venue.name, **values))
                    seconds.append(time.perf_counter() - start)
            median, p95 = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
            print(f"{size:6} {importing:5.1f} s {seconds[0]:18.2f} s {median * 1000:9.1f} ms {p95 * 1000:6.1f} ms")


if __name__ == "__main__":
    main()
