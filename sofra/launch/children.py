"""Child processes that never outlive the command that started them."""

import asyncio
import ctypes
import signal
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sofra.errors import SofraError
from sofra.launch.commands import Command
from sofra.settings import RASA_PROJECT

STOP_SECONDS = 5
_PR_SET_PDEATHSIG = 1

# For when the parent is killed outright, and so cannot stop its children. Looked up here: after a fork it could hang.
_die_with_parent = (
    partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGKILL)) if sys.platform == "linux" else None
)


@dataclass(frozen=True)
class Child:
    name: str
    process: asyncio.subprocess.Process
    log: Path
    log_start: int  # What lies before is of earlier runs.

    def failure(self) -> SofraError:
        code = self.process.returncode or 0
        ending = f"was killed by {signal.Signals(-code).name}" if code < 0 else f"stopped with status {code}"
        lines = self._output().strip().splitlines() if code > 0 else []
        cause = f": {lines[-1].strip()[:200]}" if lines else ""
        return SofraError(f"{self.name} {ending}{cause} (see {self.log})")

    def _output(self) -> str:
        with suppress(FileNotFoundError), self.log.open("rb") as log:
            log.seek(self.log_start)
            return log.read().decode(errors="replace")
        return ""


@asynccontextmanager
async def running(command: Command, log: Path, on_terminal: bool = False) -> AsyncIterator[Child]:
    """Run the command for the length of the block. On the terminal, only its errors go to the log."""
    with log.open("ab") as output:
        start = output.tell()
        process = await asyncio.create_subprocess_exec(
            *command.line,
            cwd=RASA_PROJECT,
            env=command.environment,
            stdin=None if on_terminal else subprocess.DEVNULL,
            stdout=None if on_terminal else output,
            stderr=output,
            start_new_session=not on_terminal,  # Ctrl-C then reaches only the parent, which stops them in order.
            preexec_fn=_die_with_parent,
        )
    try:
        yield Child(command.label, process, log, start)
    finally:
        await _stop(process)


async def first_to_end(children: Sequence[Child]) -> Child:
    waits = {asyncio.create_task(child.process.wait()): child for child in children}
    ended, _ = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    return waits[ended.pop()]


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
        try:
            await asyncio.wait_for(process.wait(), STOP_SECONDS)
        except asyncio.TimeoutError:
            process.kill()
            await process.wait()
