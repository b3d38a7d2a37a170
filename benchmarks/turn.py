"""Times a turn beside the textbook Rasa bot of ../shared/baseline, with that folder's own load script."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from sofra import settings
from tests.product import free_port, running

SHARED = settings.ROOT.parent / "shared"
SCRIPTS = {
    "The baseline's script, a third of which books a table": SHARED / "baseline/turns.txt",
    "Searches and questions only": Path(__file__).with_name("turns.txt"),
}


def main() -> None:
    if not SHARED.is_dir():
        sys.exit(f"This benchmark needs {SHARED}.")
    baseline_port = str(free_port())
    command = [sys.executable, SHARED / "baseline/serve", "--port", baseline_port]
    # Beside the baseline's database, since the temporary folder may be in memory, where a commit costs nothing.
    with (
        TemporaryDirectory(dir=settings.cache()) as home,
        running(Path(home)) as product,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as baseline,
    ):
        try:
            product.load(SHARED / "acceptance/venues.csv")
            if baseline.stdout is None or baseline.stdout.readline().strip() != "ready":
                sys.exit("The baseline did not start.")
            for title, turns in SCRIPTS.items():
                print(f"\n{title}", flush=True)
                ports = ["--port", str(product.port), "--baseline-port", baseline_port]
                subprocess.run([sys.executable, SHARED / "baseline/load.py", *ports, "--turns", turns], check=False)
        finally:
            baseline.terminate()


if __name__ == "__main__":
    main()
