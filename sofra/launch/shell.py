"""`sofra shell`: the real `rasa shell`, with the action and NLG servers beside it."""

import sys

from sofra.launch.children import first_to_end
from sofra.launch.model import trained_model
from sofra.launch.servers import free_ports, servers
from sofra.storage.database import open_database


async def shell() -> None:
    open_database()  # So that a broken database is told in one line, and migrated by one process.
    async with servers(await trained_model(), free_ports(), "shell", shell=True) as children:
        print("Starting the Rasa shell...", file=sys.stderr)
        ended = await first_to_end(children)
        if ended is not children[-1] or ended.process.returncode:
            raise ended.failure()
