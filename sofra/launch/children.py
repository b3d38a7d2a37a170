"""Child processes that never outlive the command that started them."""

import asyncio
import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from sofra.errors import SofraError
from sofra.settings import LOOPBACK, RASA_PROJECT, home
from sofra.storage.database import database_url

STOP_SECONDS = 5
ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",
    "SANIC_HOST": LOOPBACK,
    "RASA_MAX_CACHE_SIZE": "0",  # Whole models are cached instead, outside the project.
    "LOG_LEVEL": "ERROR",  # Lower levels log what diners write.
    "PYTHONWARNINGS": "ignore",
    "TYPER_USE_RICH": "0",  # An error is then the last line of the log, not the inside of a box.
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "OMP_NUM_THREADS": "1",  # The matrices are tiny, and idle threads would spin on the other servers' cores.
    "OPENBLAS_NUM_THREADS": "1",
}
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Child:
    name: str
    process: asyncio.subprocess.Process
    log: Path

    def failure(self) -> SofraError:
        code = self.process.returncode or 0
        ending = f"was killed by {signal.Signals(-code).name}" if code < 0 else f"stopped with status {code}"
        lines = self.log.read_text(errors="replace").strip().splitlines()
        cause = f": {lines[-1].strip()[:200]}" if lines and code >= 0 else ""
        return SofraError(f"{self.name} {ending}{cause} (see {self.log})")


@asynccontextmanager
async def running(name: str, arguments: Sequence[object], log: Path, on_terminal: bool = False) -> AsyncIterator[Child]:
    """Run `python -m ARGUMENTS` for the length of the block. On the terminal, only its errors go to the log."""
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", *map(str, arguments)),
            cwd=RASA_PROJECT,
            env=_environment(),
            stdin=None if on_terminal else subprocess.DEVNULL,
            stdout=None if on_terminal else output,
            stderr=output,
            start_new_session=not on_terminal,  # Ctrl-C then reaches only the parent, which stops them in order.
            preexec_fn=_die_with_parent if sys.platform == "linux" else None,
        )
    try:
        yield Child(name, process, log)
    finally:
        await _stop(process)


async def first_to_end(children: Sequence[Child]) -> Child:
    waits = {asyncio.create_task(child.process.wait()): child for child in children}
    ended, _ = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    return waits[ended.pop()]


def _environment() -> dict[str, str]:
    places = {"SOFRA_HOME": str(home())}
    if os.environ.get("SOFRA_DATABASE_URL"):
        places["SOFRA_DATABASE_URL"] = database_url().render_as_string(hide_password=False)
    return os.environ | ENVIRONMENT | places


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
        try:
            await asyncio.wait_for(process.wait(), STOP_SECONDS)
        except asyncio.TimeoutError:
            process.kill()
            await process.wait()


def _die_with_parent() -> None:
    """For when the parent is killed outright, and so cannot stop its children."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
