"""`sofra up`: the gateway in this process, and the other three beside it."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import aiohttp
import uvicorn

from sofra.errors import SofraError
from sofra.gateway.app import create_app
from sofra.gateway.assistant import Assistant
from sofra.gateway.chores import run_chores
from sofra.gateway.protocol import BoundedHttp
from sofra.gateway.webhook import WEBHOOK
from sofra.launch.children import Child, first_to_end
from sofra.launch.model import trained_model
from sofra.launch.servers import free_ports, servers
from sofra.progress import step
from sofra.settings import LOOPBACK, is_public
from sofra.storage.venues import shared_store

START_SECONDS = 180
FINISH_SECONDS = 10  # What running turns get when Sofra stops.


class _Gateway(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The command handles them, for all four processes.


async def up(host: str, port: int) -> None:
    if not is_public() and host not in (LOOPBACK, "localhost"):
        raise SofraError(f"cannot listen on {host}: without SOFRA_SECRET, Sofra serves this machine alone")
    with _listen(host, port) as listener:  # First, so that a taken port is told before any training.
        port, is_demo = listener.getsockname()[1], shared_store().is_demo()
        async with aiohttp.ClientSession() as session, AsyncExitStack() as inner:
            ports = free_ports()
            assistant = Assistant(ports, session)
            # The gateway starts first, to answer 503, and stops first, to let its turns finish.
            async with _serving(assistant, listener):
                children = await inner.enter_async_context(servers(await trained_model(), ports, str(port)))
                with step("Starting the servers"):
                    await _until_ready(assistant, children)
                print(f"Sofra is ready at {_address(listener)} (POST {WEBHOOK}). Ctrl-C stops it.", flush=True)
                if is_demo:
                    print("It serves the demo catalogue of fictional venues, until `sofra venues import`.", flush=True)
                raise (await first_to_end(children)).failure()


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0].lower()
        raise SofraError(f"cannot listen on {host}, port {port}: {cause}; see --host and --port") from error


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@asynccontextmanager
async def _serving(assistant: Assistant, listener: socket.socket) -> AsyncIterator[None]:
    config = uvicorn.Config(
        create_app(assistant),
        http=BoundedHttp,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        lifespan="off",
        ws="none",
        timeout_keep_alive=75,
        timeout_graceful_shutdown=FINISH_SECONDS,
    )
    gateway = _Gateway(config)
    task, chores = asyncio.create_task(gateway.serve([listener])), asyncio.create_task(run_chores())
    try:
        yield
    finally:
        chores.cancel()
        gateway.should_exit = True
        await task


async def _until_ready(assistant: Assistant, children: Sequence[Child]) -> None:
    deadline = asyncio.get_running_loop().time() + START_SECONDS
    while down := await assistant.down():
        for child in children:
            if child.process.returncode is not None:
                raise child.failure()
        if asyncio.get_running_loop().time() > deadline:
            raise SofraError(f"not ready after {START_SECONDS} seconds: {', '.join(down)} (see {children[-1].log})")
        await asyncio.sleep(0.1)
