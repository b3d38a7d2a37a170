"""Runs a command until it ends or is told to stop."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress

import uvloop

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run_until_stopped(command: Coroutine[object, object, None]) -> None:
    """The first signal cancels the command, which then cleans up; later ones must not cut that short."""

    async def main() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(command)

        def stop() -> None:
            for number in STOP_SIGNALS:
                loop.add_signal_handler(number, lambda: None)
            task.cancel()

        for number in STOP_SIGNALS:
            loop.add_signal_handler(number, stop)
        with suppress(asyncio.CancelledError):
            await task

    uvloop.run(main())
