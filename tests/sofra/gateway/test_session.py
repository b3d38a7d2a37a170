import asyncio
import time

from sofra.gateway import session
from sofra.storage.conversations import ConversationStore
from sofra.storage.turn_locks import turn_locks
from tests.guarded import client, gateway
from tests.guests import talk


def test_each_session_has_a_sender_of_its_own_and_no_cache_may_keep_it(monkeypatch):
    first, second = (client(gateway(monkeypatch)).post(session.SESSION) for _ in range(2))
    assert sorted(first.json()) == ["sender", "token"]
    assert first.json()["sender"] != second.json()["sender"]
    assert first.headers["cache-control"] == "no-store"


def test_an_erasure_does_not_cut_into_a_running_turn(monkeypatch, database):
    locks, browser = turn_locks(database), client(gateway(monkeypatch))
    monkeypatch.setattr(session, "shared_database", lambda: database)
    monkeypatch.setattr(session, "_turn_locks", lambda: locks)
    monkeypatch.setattr(session, "TURN_WAIT_SECONDS", 0.5)
    talk(database, "ayşe", "merhaba")

    def erase():
        return browser.delete(session.SESSION, params={"sender": "ayşe"}).status_code, ConversationStore(
            database
        ).senders()

    async def during_a_turn():
        async with locks.holding("ayşe", time.time() + 60):
            return erase()

    assert asyncio.run(during_a_turn()) == (503, ["ayşe"])
    assert erase() == (204, [])
