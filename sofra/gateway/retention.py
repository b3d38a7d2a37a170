"""The chore that lets personal data expire."""

import asyncio
from datetime import datetime

from starlette.concurrency import run_in_threadpool

from sofra import settings
from sofra.catalogue.hours import istanbul_now
from sofra.storage.database import shared_database
from sofra.storage.expiry import expire
from sofra.storage.scrubbing import empty_log, rewrite_file

EVERY_SECONDS = 60 * 60
QUIET_HOUR = 4


async def expire_personal_data() -> None:
    while True:
        await run_in_threadpool(_sweep, istanbul_now())
        await asyncio.sleep(EVERY_SECONDS)


def _sweep(now: datetime) -> None:
    expire(shared_database(), settings.retention(), now)
    (rewrite_file if now.hour == QUIET_HOUR else empty_log)(shared_database())
