import asyncio
import base64
import json
import re
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import count

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from sofra.gateway import delivery
from sofra.gateway.delivery import Courier
from sofra.gateway.receiver import Receiver
from sofra.settings import ROOT
from sofra.storage import tables
from sofra.storage.outbox import LEASE, Outbox
from tests.bookings import NOW, at, book, draft, order

KEY = b"thirty-two bytes of a secret key"
SECRET = f"whsec_{base64.b64encode(KEY).decode()}"


def racing():
    """A clock by which every wait is soon over."""
    ticks = count()
    return lambda: NOW + timedelta(seconds=next(ticks))


async def accept(_request):
    return web.Response(status=204)


async def hang(_request):
    await asyncio.Event().wait()


async def until(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    pytest.fail("it never came about")


class Restaurant:
    """A restaurant's own system, which gives each of `answers` once and accepts from then on."""

    def __init__(self, database):
        self.database, self.got, self.answers = database, [], []

    @property
    def ids(self):
        return [request.headers["webhook-id"] for request, _ in self.got]

    def waiting(self):
        with self.database.connect() as connection:
            return len(connection.execute(tables.outbox.select()).all())

    async def answer(self, request):
        self.got.append((request, await request.read()))
        return await (self.answers.pop(0) if self.answers else accept)(request)

    @asynccontextmanager
    async def serving(self):
        async with RawTestServer(self.answer) as server:
            yield server.make_url("/bookings")

    async def run(self, chores, done):
        tasks = list(map(asyncio.create_task, chores))
        await until(done or (lambda: not self.waiting()))
        for task in tasks:
            assert task.cancel()
        await asyncio.wait(tasks)

    def deliver(self, clock=lambda: NOW, gateways=1, done=None, **options):
        async def main():
            async with self.serving() as url:
                courier = Courier(Outbox(self.database), Receiver(url, KEY), clock, poll_seconds=0.01, **options)
                await self.run([courier.run() for _ in range(gateways)], done)

        asyncio.run(main())


@pytest.fixture
def restaurant(database):
    return Restaurant(database)


def test_several_gateways_deliver_each_bookings_events_once_and_in_order(restaurant, desk):
    codes = [book(desk, at("19:00", days)).code for days in range(1, 21)]
    for days, code in enumerate(codes, 1):
        desk.change(code, order(at("20:00", days)), "ayşe", draft(), NOW)
        desk.cancel(code, "ayşe", draft(), NOW)
    restaurant.deliver(gateways=3)
    for code in codes:
        assert [id_ for id_ in restaurant.ids if id_.startswith(code)] == [f"{code}-0", f"{code}-1", f"{code}-2"]


def test_an_event_is_tried_until_it_is_taken_and_no_guest_reaches_the_log(restaurant, desk, caplog):
    async def echo(request):
        return web.Response(status=500, body=await request.read())

    async def redirect(_request):
        return web.Response(status=307, headers={"Location": "/elsewhere"})

    async def garble(request):
        request.transport.write(await request.read())
        request.transport.close()
        return web.Response()

    code = book(desk).code
    restaurant.answers = [echo, redirect, garble, hang]
    restaurant.deliver(racing(), try_seconds=0.1)
    assert set(restaurant.ids) == {f"{code}-0"}
    assert {request.path for request, _ in restaurant.got} == {"/bookings"}
    assert all(fault in caplog.text for fault in ("status 500", "status 307", "TimeoutError"))
    assert not re.search(f"Ay.+Y|555|{code}", " ".join(caplog.messages))


def test_a_hanging_event_holds_up_no_other_booking_and_outlives_its_gateway(restaurant, desk):
    for days in range(1, 2 * delivery.AT_ONCE):
        book(desk, at("19:00", days))
    restaurant.answers = [hang]
    restaurant.deliver(done=lambda: restaurant.waiting() == 1, try_seconds=600)
    restaurant.deliver(lambda: NOW + LEASE)
    assert restaurant.ids[0] == restaurant.ids[-1]
    assert len(restaurant.ids) == 2 * delivery.AT_ONCE


def test_the_manuals_example_accepts_what_the_settings_send_and_nothing_else(restaurant, desk, monkeypatch):
    async def main():
        async with restaurant.serving() as url:
            monkeypatch.setenv("SOFRA_BOOKING_URL", str(url))
            await restaurant.run([delivery.deliver_outbox()], None)

    monkeypatch.setattr(delivery, "shared_database", lambda: restaurant.database)
    monkeypatch.setenv("SOFRA_BOOKING_SECRET", SECRET)
    long_ago = timedelta(weeks=520)
    book(desk, at("19:00") - long_ago, now=NOW - long_ago)
    asyncio.run(main())
    ((request, body),) = restaurant.got
    manual, example = (ROOT / "docs" / "restaurants.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], example)
    assert example["is_from_sofra"](request.headers, body, SECRET)
    assert not example["is_from_sofra"](request.headers, body.replace(b"19:00", b"20:00"), SECRET)
    assert (request.content_type, json.loads(body)["booking"]["name"]) == ("application/json", "Ayşe Yılmaz")


def test_without_a_url_the_events_are_thrown_away(restaurant, desk, monkeypatch):
    monkeypatch.setattr(delivery, "shared_database", lambda: restaurant.database)
    book(desk)
    asyncio.run(restaurant.run([delivery.deliver_outbox()], None))
    assert restaurant.waiting() == 0
