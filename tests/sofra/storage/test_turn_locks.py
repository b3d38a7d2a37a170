import asyncio
import subprocess
import sys
import time

import pytest
from sqlalchemy.exc import DBAPIError

from sofra.errors import TurnFailed
from sofra.storage.conversations import ConversationStore
from sofra.storage.database import open_database
from sofra.storage.turn_locks import TURNS_AT_ONCE, turn_locks

HOLDER = """
import asyncio, sys, time
from sofra.storage.database import open_database
from sofra.storage.turn_locks import turn_locks

async def hold():
    async with turn_locks(open_database(sys.argv[1])).holding("ada", time.time() + 600):
        print(flush=True)
        input()

asyncio.run(hold())
"""

on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


async def append(locks, sender, letter, patience=60, pause=0.0):
    async with locks.holding(sender, time.time() + patience) as conversations:
        events = conversations.events(sender) or b""
        await asyncio.sleep(pause)
        conversations.save(sender, events + letter, now=0)


def test_more_turns_than_connections_run_one_after_another_for_each_sender(database):
    async def crowd(locks):
        await asyncio.gather(*(append(locks, sender, b"x") for sender in ["ada", "can"] * TURNS_AT_ONCE * 2))

    asyncio.run(crowd(turn_locks(database)))
    assert {ConversationStore(database).events(sender) for sender in ("ada", "can")} == {b"xx" * TURNS_AT_ONCE}


def test_another_process_holds_up_only_its_own_sender_and_only_while_it_lives(database, database_url):
    async def beside(holder, locks):
        abandoned, waiting = (asyncio.create_task(append(locks, "ada", letter)) for letter in (b"a", b"w"))
        with pytest.raises(TurnFailed):
            await append(locks, "ada", b"i", patience=0.1)
        await append(locks, "can", b"c")
        abandoned.cancel()
        await asyncio.wait([abandoned])
        assert not waiting.done()
        holder.kill()
        await waiting

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, database_url], **pipes) as holder:
        holder.stdout.readline()
        asyncio.run(beside(holder, turn_locks(database)))
    assert [ConversationStore(database).events(sender) for sender in ("ada", "can")] == [b"w", b"c"]


@on_postgres
def test_a_frozen_copy_loses_its_lock_at_the_deadline_and_cannot_overwrite_the_next_turn(database, database_url):
    async def race(frozen, other):
        async with frozen.holding("ada", time.time() + 0.2) as conversations:
            await append(other, "ada", b"later")
            conversations.save("ada", b"stale", now=0)

    with pytest.raises(DBAPIError):
        asyncio.run(race(turn_locks(database), turn_locks(open_database(database_url))))
    assert ConversationStore(database).events("ada") == b"later"
