import asyncio

import httpx2

from sofra.gateway import admission
from sofra.gateway.assistant import Unavailable
from tests.guarded import HOME_PAGE, Echo, client, gateway
from tests.product import WEBHOOK


class Stuck(Echo):
    def __init__(self):
        super().__init__()
        self.arrivals, self.go_on = asyncio.Queue(), asyncio.Event()

    async def reply(self, message):
        self.arrivals.put_nowait(message)
        await self.go_on.wait()
        return await super().reply(message)


class Failing(Echo):
    async def reply(self, message):
        raise Unavailable


def test_turns_past_a_bound_are_refused_while_the_others_still_wait(monkeypatch):
    monkeypatch.setattr(admission, "MOST_TURNS", 3)
    monkeypatch.setattr(admission, "MOST_OF_ONE_SENDER", 2)

    async def crowd():
        assistant = Stuck()
        transport = httpx2.ASGITransport(gateway(monkeypatch, assistant))
        async with httpx2.AsyncClient(transport=transport, base_url=HOME_PAGE) as browser:

            def say(sender):
                return asyncio.create_task(browser.post(WEBHOOK, json={"sender": sender, "message": "merhaba"}))

            waiting = [say(sender) for sender in "aab"]
            for _ in waiting:
                await assistant.arrivals.get()
            refused = [await say("a"), await say("c")]
            assistant.go_on.set()
            return refused, [*await asyncio.gather(*waiting), await say("a")]

    refused, answered = asyncio.run(crowd())
    assert [(reply.status_code, reply.headers["retry-after"]) for reply in refused] == [(429, "1"), (503, "1")]
    assert [reply.status_code for reply in answered] == [200] * 4


def test_a_failed_turn_gives_its_place_back(monkeypatch):
    monkeypatch.setattr(admission, "MOST_OF_ONE_SENDER", 1)
    browser = client(gateway(monkeypatch, Failing()))
    assert [browser.post(WEBHOOK, json={"sender": "a", "message": "a"}).status_code for _ in range(2)] == [503, 503]
