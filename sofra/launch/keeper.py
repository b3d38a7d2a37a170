"""Keeps one server running: starts it again when it dies, and gives up on one that cannot start."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from sofra.errors import SofraError
from sofra.launch.children import Child, running
from sofra.launch.commands import Command

START_SECONDS = 180
STEADY_SECONDS = 10  # A server that has answered for so long starts again at once.
PAUSES = (0, 0.5, 1, 2, 4, 8, 16)  # Before each further try, in seconds. The last repeats.
MOST_FAILED_STARTS = len(PAUSES)


@dataclass
class Keeper:
    command: Command
    log: Path
    is_healthy: Callable[[], Awaitable[bool]]
    on_restart: Callable[[], None]
    has_answered: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self) -> NoReturn:
        """Until cancelled. Raises SofraError if the first start fails, or many in a row."""
        failed_starts = short_lives = 0
        while True:
            async with running(self.command, self.log) as child:
                if await self._comes_up(child):
                    self.has_answered.set()
                    since, failed_starts = time.monotonic(), 0
                    await child.process.wait()
                    short_lives = 0 if time.monotonic() - since > STEADY_SECONDS else short_lives + 1
                else:
                    failed_starts += 1
                failure = self._failure(child)
            if not self.has_answered.is_set():
                raise failure
            if failed_starts == MOST_FAILED_STARTS:
                raise SofraError(f"gave up after {failed_starts} tries: {failure}")
            print(f"Restarting: {failure}", file=sys.stderr, flush=True)
            self.on_restart()
            await asyncio.sleep(PAUSES[min(failed_starts + short_lives, len(PAUSES) - 1)])

    async def _comes_up(self, child: Child) -> bool:
        deadline = time.monotonic() + START_SECONDS
        while child.process.returncode is None and time.monotonic() < deadline:
            if await self.is_healthy():
                return True
            await asyncio.sleep(0.1)
        return False

    def _failure(self, child: Child) -> SofraError:
        if child.process.returncode is None:
            return SofraError(f"{child.name} was not ready after {START_SECONDS} seconds (see {self.log})")
        return child.failure()
