"""Times a turn beside the textbook Rasa bot of ../shared/baseline, with that folder's own load script."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.processes import megabytes
from sofra import settings
from tests.product import Product, free_port, running, sofra

SHARED = settings.ROOT.parent / "shared"
SCRIPTS = {
    "The baseline's script, a third of which books a table": SHARED / "baseline/turns.txt",
    "Searches and questions only": Path(__file__).with_name("turns.txt"),
}


def main() -> None:
    if not SHARED.is_dir():
        sys.exit(f"This benchmark needs {SHARED}.")
    baseline_port = str(free_port())
    # Beside the baseline's database, since the temporary folder may be in memory, where a commit costs nothing.
    with TemporaryDirectory(dir=settings.cache()) as home:
        sofra(home, "venues", "import", SHARED / "acceptance/venues.csv", check=True)
        with started(Path(home), baseline_port):  # The first start of each may install and train.
            pass
        with started(Path(home), baseline_port) as (product, baseline, seconds):
            for title, turns in SCRIPTS.items():
                print(f"\n{title}", flush=True)
                ports = ["--port", str(product.port), "--baseline-port", baseline_port]
                subprocess.run([sys.executable, SHARED / "baseline/load.py", *ports, "--turns", turns], check=False)
            print("\nStart to first answer: Sofra {:.1f} s, baseline {:.1f} s".format(*seconds))
            print(f"Memory: Sofra {megabytes(product.process.pid):.0f} MB, baseline {megabytes(baseline.pid):.0f} MB")


@contextmanager
def started(home: Path, baseline_port: str) -> Iterator[tuple[Product, subprocess.Popen, tuple[float, float]]]:
    """One after the other, with the seconds that each took to answer its first search."""
    command, start = [sys.executable, SHARED / "baseline/serve", "--port", baseline_port], time.perf_counter()
    with running(home) as product:
        product.say("first", "ucuz kebap arıyorum")
        answered = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as baseline:
            try:
                if baseline.stdout is None or baseline.stdout.readline().strip() != "ready":
                    sys.exit("The baseline did not start.")
                yield product, baseline, (answered - start, time.perf_counter() - answered)
            finally:
                baseline.terminate()


if __name__ == "__main__":
    main()
