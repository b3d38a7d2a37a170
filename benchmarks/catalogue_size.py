"""Times imports, and search turns through the webhook, as the catalogue grows."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.stock import SIZES, venues, venues_file
from sofra import settings
from tests.product import SOFRA, environment, running

CONVERSATIONS = 40
TURNS = ("{city} için {cuisine} öner", "ucuz olsun", "{neighbourhood} olsun", "bahçeli olsun", "{name} nasıl bir yer")


def timed_import(home: Path, path: Path) -> tuple[float, float]:
    """The command's seconds, and its peak memory in MB."""
    start, command = time.perf_counter(), [SOFRA, "venues", "import", "--replace", path]
    with subprocess.Popen(
        command, env=environment(home), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    print("venues  import  its memory  first turn after it  median turn  p95 turn")
    imports, medians = {}, {}
    with TemporaryDirectory(dir=settings.cache()) as home, running(Path(home)) as product:
        for size in SIZES:
            catalogue = list(venues(size))
            path = venues_file(Path(home), catalogue)
            imports[size], memory = timed_import(Path(home), path)
            seconds = []
            for venue in catalogue[:CONVERSATIONS]:
                values = {"city": venue.city, "neighbourhood": venue.neighbourhood, "cuisine": venue.cuisines[0]}
                for turn in TURNS:
                    start = time.perf_counter()
                    product.say(f"{size}-{venue.id}", turn.format(name=venue.name, **values))
                    seconds.append(time.perf_counter() - start)
            medians[size], p95 = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
            turns = f"{seconds[0]:18.2f} s {medians[size] * 1000:9.1f} ms {p95 * 1000:6.1f} ms"
            print(f"{size:6} {imports[size]:5.1f} s {memory:8.0f} MB {turns}")
    small, medium, large = SIZES
    print(f"Importing {large:,} takes {imports[large] / imports[medium]:.1f} times as long as {medium:,}.")
    print(f"A turn at {large:,} takes {medians[large] / medians[small]:.2f} times as long as at {small:,}.")


if __name__ == "__main__":
    main()
