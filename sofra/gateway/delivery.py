"""Takes the outbox to the restaurant's own system: each event at least once, and a booking's events in order."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import aiohttp
from starlette.concurrency import run_in_threadpool

from sofra.catalogue.hours import istanbul_now
from sofra.gateway.receiver import Receiver, configured_receiver
from sofra.storage.database import shared_database
from sofra.storage.outbox import Event, Outbox

AT_ONCE = 16
EMPTYING_SECONDS = 60

logger = logging.getLogger(__name__)


async def deliver_outbox() -> None:
    outbox = Outbox(shared_database())
    if receiver := configured_receiver():
        await Courier(outbox, receiver).run()
    while True:  # Events are queued all the same, since a command may not know the gateway's settings.
        await run_in_threadpool(outbox.empty)
        await asyncio.sleep(EMPTYING_SECONDS)


@dataclass(frozen=True)
class Courier:
    outbox: Outbox
    receiver: Receiver
    clock: Callable[[], datetime] = istanbul_now
    poll_seconds: float = 1
    try_seconds: float = 15  # Well within the outbox's lease.

    async def run(self) -> None:
        """Until it is cancelled. A try that hangs holds up only its own booking."""
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=self.try_seconds)) as session:
            trying: set[asyncio.Task[None]] = set()
            try:
                while True:
                    events = await run_in_threadpool(self.outbox.claim, AT_ONCE - len(trying), self.clock())
                    trying |= {asyncio.create_task(self._try(session, event)) for event in events}
                    trying = await self._unfinished(trying)
            finally:
                for task in trying:
                    task.cancel()
                await asyncio.gather(*trying, return_exceptions=True)

    async def _unfinished(self, trying: set[asyncio.Task[None]]) -> set[asyncio.Task[None]]:
        """Waits until a try ends, or it is time to look for new events."""
        if not trying:
            await asyncio.sleep(self.poll_seconds)
            return trying
        ended, trying = await asyncio.wait(trying, timeout=self.poll_seconds, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*ended)  # Raises what the database did.
        return trying

    async def _try(self, session: aiohttp.ClientSession, event: Event) -> None:
        try:
            status = await self.receiver.send(session, event.body)
            fault = None if 200 <= status < 300 else f"status {status}"
        except (aiohttp.ClientError, asyncio.TimeoutError) as error:
            fault = type(error).__name__  # Its text may quote the address, or the answer.
        if fault is None:
            await run_in_threadpool(self.outbox.taken, event)
        else:
            await run_in_threadpool(self.outbox.failed, event, self.clock())
            logger.warning(
                "SOFRA_BOOKING_URL did not take event %d (%s); next try in %s.", event.number, fault, event.wait
            )
