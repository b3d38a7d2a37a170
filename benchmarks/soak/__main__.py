"""`python -m benchmarks.soak`. It ends with status 1 if anything went wrong."""

import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer
from sqlalchemy import create_engine
from sqlalchemy.pool import NullPool

from benchmarks.soak import audit
from benchmarks.soak.diner import VENUES, Diner
from benchmarks.soak.fleet import Fleet
from sofra.catalogue.hours import istanbul_now
from tests.postgres import throwaway_postgres
from tests.product import Product, side_by_side

DINERS_A_DAY = 60  # Far more than the venues can seat.
MOST_GROWTH = 1.1


def main(seconds: int = 600, kill_every: int = 20, at_once: int = 8, pause: float = 0.2, seed: int = 0) -> None:
    """`--pause` is a diner's time between messages, and `--kill-every 0` kills nothing."""
    with ExitStack() as stack:
        home, postgres = Path(stack.enter_context(TemporaryDirectory())), stack.enter_context(throwaway_postgres())
        url = postgres.new_database()
        copies = stack.enter_context(side_by_side(2, home, {"SOFRA_DATABASE_URL": url}))
        _load_venues(copies[0])
        database, fleet = create_engine(url, poolclass=NullPool), Fleet(copies, postgres)
        stack.callback(fleet.stop)
        start, numbers, random = time.monotonic(), count(), Random(seed)
        diners, kills, overbooked = list[Diner](), Counter[str](), set[str]()

        def dine_until_the_end() -> None:
            while time.monotonic() < start + seconds:
                number = next(numbers)
                diner = Diner(copies, f"+90532{2_000_000 + number}", number % 2 == 0, pause, Random(f"{seed} {number}"))
                diners.append(diner)
                diner.dine(istanbul_now().date() + timedelta(days=1 + number // DINERS_A_DAY % 85))

        with ThreadPoolExecutor(at_once) as pool:
            threads = [pool.submit(dine_until_the_end) for _ in range(at_once)]
            while (elapsed := time.monotonic() - start) < seconds:
                if kill_every and elapsed > kill_every * (kills.total() + 0.5):
                    kills[fleet.kill_one(random)] += 1
                fleet.sample_memory()
                overbooked |= audit.overbooked(database)  # Also on the way: a cancellation would hide it.
                time.sleep(1)
        for thread in threads:
            thread.result()
        faults = audit.mismatches(database, diners)
        faults["overbooked"] = len(overbooked | audit.overbooked(database))
        faults["phone numbers in the logs"] = copies[0].logs().count("+90532")
        print(f"{len(diners)} diners in {seconds} s; {kills.total()} kills: {dict(kills)}")
        _report(sum((diner.counts for diner in diners), Counter()), fleet.longest_lives(), faults)


def _load_venues(copy: Product) -> None:
    rows = [f"{key},Lokanta {key.title()},41,29,Mo-Su 12:00-23:00,{seats}" for key, seats in VENUES.items()]
    (copy.home / "venues.csv").write_text("\n".join(["id,name,lat,lon,opening_hours,seats", *rows]))
    copy.load(copy.home / "venues.csv")


def _report(counts: Counter[str], lives: dict[str, tuple[float, int, int]], faults: Counter[str]) -> None:
    faults["200 without text or state"] = counts.pop("200 without text or state", 0)
    faults["status 500"] = counts.pop("status 500", 0)
    faults["servers whose memory grew"] = sum(after > before * MOST_GROWTH for _, before, after in lives.values())
    for name, number in sorted(counts.items()):
        print(f"{number:8}  {name}")
    for service, (watched, before, after) in lives.items():
        print(f"{service}: from {before} to {after} MB in its longest life, {watched:.0f} s")
    for name, number in faults.items():
        print(f"{number:8}  {name}")
    sys.exit(any(faults.values()) or not counts["book: done"])


if __name__ == "__main__":
    typer.run(main)
