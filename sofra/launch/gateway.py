"""Runs the gateway in this process, with its background jobs, its log and its metrics."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import uvicorn

from sofra import logs
from sofra.errors import SofraError
from sofra.gateway.app import create_app
from sofra.gateway.assistant import TURN_SECONDS, Assistant
from sofra.gateway.chores import run_chores
from sofra.gateway.metrics import serve_metrics
from sofra.gateway.observing import Observed
from sofra.gateway.protocol import BoundedHttp
from sofra.inner_client import session_for
from sofra.services import Peers, Service
from sofra.settings import LOOPBACK, is_public


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The command handles them, for its children too.


def listen(host: str, port: int) -> socket.socket:
    if not is_public() and host not in (LOOPBACK, "localhost"):
        raise SofraError(f"cannot listen on {host}: without SOFRA_SECRET, Sofra serves this machine alone")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0].lower()
        raise SofraError(f"cannot listen on {host}, port {port}: {cause}; see --host and --port") from error


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@asynccontextmanager
async def serving(peers: Peers, listener: socket.socket, log: Path | None = None) -> AsyncIterator[Assistant]:
    """The end of the block takes no more requests, and waits for the turns that are running."""
    logs.configure(log)
    serve_metrics()
    async with session_for(peers[Service.RASA]) as session:
        assistant = Assistant(peers, session)
        config = uvicorn.Config(
            Observed(create_app(assistant)),
            http=BoundedHttp,
            log_config=None,
            access_log=False,
            proxy_headers=False,
            lifespan="off",
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=TURN_SECONDS,
        )
        server = _Server(config)
        requests, chores = asyncio.create_task(server.serve([listener])), asyncio.create_task(run_chores())
        try:
            yield assistant
        finally:
            chores.cancel()
            server.should_exit = True
            await requests
