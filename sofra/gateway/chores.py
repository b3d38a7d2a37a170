"""The gateway's background jobs. Each runs until it is cancelled, and must be safe beside other gateways' own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from sofra.gateway.delivery import deliver_outbox
from sofra.gateway.retention import expire_personal_data

Chore = Callable[[], Awaitable[None]]

CHORES: list[Chore] = [deliver_outbox, expire_personal_data]
RETRY_SECONDS = 5

logger = logging.getLogger(__name__)


async def run_chores(chores: Sequence[Chore] = CHORES, retry_seconds: float = RETRY_SECONDS) -> None:
    """One that returns has nothing to do. One that fails starts again, and the others go on."""

    async def persist(chore: Chore) -> None:
        while True:
            try:
                return await chore()
            except Exception:
                logger.exception("A background job failed, and will start again.")
                await asyncio.sleep(retry_seconds)

    await asyncio.gather(*map(persist, chores))
