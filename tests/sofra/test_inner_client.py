import asyncio
import socket
import sys
from collections import Counter
from contextlib import closing

import pytest
from aiohttp import web

from sofra.inner_client import session_for
from tests.product import free_port


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address by default")
def test_the_copies_behind_a_name_share_the_calls_and_a_dead_one_loses_none(monkeypatch):
    port, addresses = free_port(), ["127.0.0.2", "127.0.0.3"]
    found = [socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0] for address in addresses]

    async def own_address(request):
        return web.Response(text=request.transport.get_extra_info("sockname")[0])

    async def answerers(session):
        return Counter([await (await session.get(f"http://rasa:{port}")).text() for _ in range(10)])

    async def call():
        runner = web.ServerRunner(web.Server(own_address))
        await runner.setup()
        copies = [web.TCPSite(runner, address, port) for address in addresses]
        for copy in copies:
            await copy.start()
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_: found)  # Always in one order, as glibc sorts them.
        async with session_for(f"http://rasa:{port}") as session:
            assert await answerers(session) == dict.fromkeys(addresses, 5)
            await copies[0].stop()
            assert await answerers(session) == {addresses[1]: 10}
        await runner.cleanup()

    with closing(
        asyncio.SelectorEventLoop()
    ) as loop:  # Importing Rasa makes uvloop the default, which asks libc itself.
        loop.run_until_complete(call())
