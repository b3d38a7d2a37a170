"""Shows that a long step is under way, on standard error."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

QUICK_SECONDS = 2


@contextmanager
def step(description: str) -> Iterator[None]:
    """A spinner with the elapsed time on a terminal; in a log, a line at the start."""
    console, start = Console(stderr=True, markup=False, highlight=False, soft_wrap=True), time.monotonic()
    if not console.is_terminal:
        console.print(f"{description}...")
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        progress.add_task(description, total=None)
        yield
    if (seconds := time.monotonic() - start) > QUICK_SECONDS:
        console.print(f"{description}: done in {seconds:.0f} s")
