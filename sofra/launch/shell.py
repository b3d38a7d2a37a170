"""`sofra shell`: the real `rasa shell`, with the action and NLG servers beside it."""

import sys
from contextlib import AsyncExitStack

from sofra.launch.children import first_to_end, running
from sofra.launch.commands import Loopback, log_file
from sofra.launch.model import trained_model
from sofra.services import Service
from sofra.storage.database import open_database


async def shell() -> None:
    open_database().dispose()  # So that a broken database is told in one line.
    model = await trained_model()
    async with AsyncExitStack() as stack:
        children = {
            service: await stack.enter_async_context(
                running(command, log_file("shell", service), on_terminal=service is Service.RASA)
            )
            for service, command in Loopback().commands(model, shell=True).items()
        }
        print("Starting the Rasa shell...", file=sys.stderr)
        ended = await first_to_end(list(children.values()))
        if ended is not children[Service.RASA] or ended.process.returncode:
            raise ended.failure()
