import asyncio
import time

import pytest

from sofra.gateway import retention
from sofra.gateway.tokens import DAY_SECONDS
from sofra.storage.conversations import ConversationStore


@pytest.mark.parametrize("is_quiet", [True, False])
def test_the_chore_sweeps_at_once_by_the_operator_s_setting(monkeypatch, database, is_quiet):
    monkeypatch.setenv("SOFRA_RETENTION_DAYS", "2")
    monkeypatch.setattr(retention, "shared_database", lambda: database)
    monkeypatch.setattr(retention, "QUIET_HOUR", retention.istanbul_now().hour if is_quiet else None)
    conversations = ConversationStore(database)
    conversations.save("old", b"[]", time.time() - 2.1 * DAY_SECONDS)
    conversations.save("new", b"[]", time.time() - 1.9 * DAY_SECONDS)

    async def until_swept():
        chore = asyncio.create_task(retention.expire_personal_data())
        while "old" in conversations.senders() and not chore.done():
            await asyncio.sleep(0.01)
        chore.cancel()

    asyncio.run(asyncio.wait_for(until_swept(), 20))
    assert conversations.senders() == ["new"]
