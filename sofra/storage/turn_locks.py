"""Lets one turn of a sender run at a time, among all the copies that share a database.

A lock dies with its process, and waiting for one never blocks the event loop. Each gives the block the conversations
to work on, and raises TurnFailed at the deadline.
"""

import asyncio
import fcntl
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from sqlalchemy import text
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.exc import OperationalError

from sofra.errors import TurnFailed
from sofra.storage.conversations import ConversationStore
from sofra.storage.database import POOL_SIZE, lock

TURNS_AT_ONCE = POOL_SIZE - 2  # Each holds a connection, and waiting for a free one would block the event loop.
POLL_SECONDS = 0.002

# The server hangs up on a copy that is frozen or cut off in mid-turn, which frees the sender for the others.
_TRY = text(
    "SELECT pg_try_advisory_xact_lock(hashtextextended(:name, 0)), set_config('lock_timeout', :patience, true),"
    " set_config('idle_in_transaction_session_timeout', :patience, true)"
)


@dataclass(frozen=True)
class _OneTransaction:
    """Stands in for the engine, so that a store's reads and writes all use the connection that holds the lock."""

    connection: Connection

    def begin(self) -> AbstractContextManager[Connection]:
        return nullcontext(self.connection)

    connect = begin


class AdvisoryLocks:
    """PostgreSQL's. The turn is stored in the transaction that holds the lock, so it cannot be stored without it."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._room, self._waiters = asyncio.Semaphore(TURNS_AT_ONCE), ThreadPoolExecutor(TURNS_AT_ONCE)

    @asynccontextmanager
    async def holding(self, sender: str, deadline: float) -> AsyncIterator[ConversationStore]:
        async with self._room:
            with self._engine.begin() as connection:
                name, patience = f"turn {sender}", max(1, round(1000 * (deadline - time.time())))
                if not connection.execute(_TRY, {"name": name, "patience": str(patience)}).scalar():
                    await self._wait(connection, name)
                yield ConversationStore(_OneTransaction(connection))

    async def _wait(self, connection: Connection, name: str) -> None:
        """In the server's own queue, which is first come, first served."""
        waiting = asyncio.wrap_future(self._waiters.submit(lock, connection, name))
        try:
            await asyncio.shield(waiting)
        except OperationalError as error:
            raise TurnFailed("the sender's lock could not be had") from error
        except asyncio.CancelledError:  # The thread must be done with the connection before it is rolled back.
            while not waiting.done():
                connection.connection.cancel()
                await asyncio.wait([waiting], timeout=0.1)
            waiting.exception()
            raise


class FileLocks:
    """For SQLite, whose own lock would keep the action server from writing: a byte of a file beside it, by sender."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._file = Path(f"{engine.url.database}-turns").open("ab")  # noqa: SIM115
        self._held: set[int] = set()  # The system does not keep a process from itself.

    @asynccontextmanager
    async def holding(self, sender: str, deadline: float) -> AsyncIterator[ConversationStore]:
        byte = crc32(sender.encode())
        while byte in self._held or not self._try(byte):
            if time.time() > deadline:
                raise TurnFailed("the sender's lock could not be had")
            await asyncio.sleep(POLL_SECONDS)
        self._held.add(byte)
        try:
            yield ConversationStore(self._engine)
        finally:
            self._held.remove(byte)
            fcntl.lockf(self._file, fcntl.LOCK_UN, 1, byte)

    def _try(self, byte: int) -> bool:
        try:
            fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, byte)
        except (BlockingIOError, PermissionError):
            return False
        return True


def turn_locks(engine: Engine) -> AdvisoryLocks | FileLocks:
    """A process needs just one: closing a second handle of the file would drop the first one's locks."""
    return FileLocks(engine) if engine.dialect.name == "sqlite" else AdvisoryLocks(engine)
