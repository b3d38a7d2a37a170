import asyncio
import json
import socket

import pytest
import uvicorn

from sofra.gateway import body, protocol
from tests.guarded import gateway

HEALTH = b"GET /health HTTP/1.1\r\nHost: localhost\r\n"
TURN = b"POST /webhooks/rest/webhook HTTP/1.1\r\nHost: localhost\r\n"


@pytest.fixture
def exchange(monkeypatch):
    """Sends the pieces, has another user served meanwhile, and returns all that came until the gateway hung up."""
    monkeypatch.setattr(body, "BODY_SECONDS", 0.2)
    monkeypatch.setattr(protocol, "REQUEST_SECONDS", 1)
    options = {"ws": "none", "lifespan": "off", "log_config": None, "timeout_keep_alive": 1}
    server = uvicorn.Server(uvicorn.Config(gateway(monkeypatch), http=protocol.BoundedHttp, **options))

    async def sent(address, *pieces):
        reader, writer = await asyncio.open_connection(*address)
        for piece in pieces:
            writer.write(piece)
            await asyncio.sleep(0.02)
        try:
            return await asyncio.wait_for(reader.read(), 20)
        finally:
            writer.close()

    async def run(pieces):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            serving, address = asyncio.create_task(server.serve([listener])), listener.getsockname()
            other = sent(address, HEALTH + b"Connection: close\r\n\r\n")
            ours, others = await asyncio.gather(sent(address, *pieces), other)
            server.should_exit = True
            await serving
        assert others.startswith(b"HTTP/1.1 200")
        return ours

    return lambda *pieces: asyncio.run(run(pieces))


@pytest.mark.parametrize(
    ("pieces", "status", "cause"),
    [
        ([TURN + b'Content-Length: 99\r\n\r\n{"sender"'], 408, "body did not come"),
        ([TURN + b"Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"], 408, "body did not come"),
        ([TURN + b"Content-Length: 1000000\r\n\r\n", b"never the rest"], 413, "16 KB"),
        ([TURN + b"Content-Length: 20000\r\n\r\n", b" " * 20_000], 413, "16 KB"),
        ([HEALTH], 408, "headers did not come"),
        ([HEALTH + b"Cookie: ", b"a" * 20_000, b"a" * 20_000], 431, "32 KB"),
        ([HEALTH + b"Cookie: a\0b\r\n\r\n"], 400, "not valid HTTP"),
        ([HEALTH + b"Cookie: \xed\xa0\x80\r\n\r\n"], 400, "surrogate"),
        ([b"GET /\xed\xa0\x80 HTTP/1.1\r\n\r\n"], 400, "not valid HTTP"),
        ([TURN + b"Content-Length: -1\r\n\r\n"], 400, "not valid HTTP"),
    ],
    ids=range(10),
)
def test_a_request_that_is_broken_or_never_ends_gets_a_reason_and_loses_its_connection(exchange, pieces, status, cause):
    head, _, content = exchange(*pieces).partition(b"\r\n\r\n")
    assert int(head.split()[1]) == status
    assert cause in json.loads(content)["error"]


def test_a_connection_that_stays_silent_is_closed(exchange):
    assert exchange() == b""


def test_stray_bytes_after_a_reply_do_not_keep_a_connection_open(exchange):
    assert exchange(HEALTH + b"\r\n", b"\r\n").endswith(b'{"status":"ok"}')


def test_a_connection_serves_one_request_after_another_however_they_are_cut(exchange):
    large = HEALTH + b"Cookie: " + b"a" * 20_000
    assert exchange(large, b"\r\n\r\n", large, b"\r\n\r\n").count(b"HTTP/1.1 200") == 2
