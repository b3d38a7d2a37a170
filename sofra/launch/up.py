"""`sofra up`: the gateway in this process, and the other three beside it."""

import asyncio
from collections.abc import Iterable
from functools import partial

from sofra.gateway import metrics
from sofra.gateway.webhook import WEBHOOK
from sofra.launch.commands import Loopback, log_file
from sofra.launch.gateway import address, listen, serving
from sofra.launch.keeper import Keeper
from sofra.launch.model import trained_model
from sofra.progress import step
from sofra.services import Service
from sofra.storage.venues import shared_store


async def up(host: str, port: int) -> None:
    with listen(host, port) as listener:  # First, so that a taken port is told before any training.
        port, is_demo = listener.getsockname()[1], shared_store().is_demo()
        inner, tasks = Loopback(), list[asyncio.Task]()
        try:
            # The gateway starts first, to answer 503, and stops first, to let its turns finish.
            async with serving(inner.peers, listener, log_file(port, Service.GATEWAY)) as assistant:
                keepers = [
                    Keeper(
                        command,
                        log_file(port, service),
                        partial(assistant.is_healthy, service),
                        metrics.restarts(service.value).inc,
                    )
                    for service, command in inner.commands(await trained_model()).items()
                ]
                tasks += [asyncio.create_task(keeper.run()) for keeper in keepers]
                with step("Starting the servers"):
                    for keeper in keepers:
                        await _first_of([*tasks, asyncio.create_task(keeper.has_answered.wait())])
                print(f"Sofra is ready at {address(listener)} (POST {WEBHOOK}). Ctrl-C stops it.", flush=True)
                if is_demo:
                    print("It serves the demo catalogue of fictional venues, until `sofra venues import`.", flush=True)
                await _first_of(tasks)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _first_of(tasks: Iterable[asyncio.Task]) -> None:
    """Raises what the first to end raised. Being cancelled leaves them all running."""
    ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in ended:
        task.result()
