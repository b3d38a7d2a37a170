"""The HTTP server: `/nlg` for Rasa and `/generate` for anyone on this machine."""

import asyncio
import os
import random
import socket
from pathlib import Path
from typing import Any

import msgspec
import uvicorn
import uvloop
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import Route
from uvicorn.config import LOGGING_CONFIG

from nlg_server.errors import NlgError
from nlg_server.service import UNREADABLE, Pronunciations, Request, Service, read_request, read_slots
from sofra.acts import Act, InvalidAct

HOST = "127.0.0.1"
MAX_BODY = 4 * 2**20  # Rasa's own client sends the whole conversation along.
KEEP_ALIVE_SECONDS = 7 * 24 * 3600


class RasaArguments(msgspec.Struct, frozen=True):
    slots: dict[str, Any] | None = None
    pronunciations: Pronunciations | None = None
    seed: int | None = None


class RasaRequest(msgspec.Struct, frozen=True):
    response: str
    arguments: RasaArguments | None = None


def create_app(service: Service) -> Starlette:
    # The handlers never yield to a thread: a sentence takes less time than the switch would save.
    async def generate(http: HttpRequest) -> Response:
        return _json(service.answer(read_request(await _body(http))))

    async def nlg(http: HttpRequest) -> Response:
        asked = msgspec.json.decode(await _body(http), type=RasaRequest)
        arguments = asked.arguments or RasaArguments()
        act = Act(asked.response.removeprefix("utter_"), read_slots(arguments.slots or {}))
        seed = random.getrandbits(32) if arguments.seed is None else arguments.seed
        return _json(service.answer(Request(act, seed=seed, pronunciations=arguments.pronunciations)))

    async def health(_: HttpRequest) -> Response:
        return _json({"status": "ok", "mode": service.mode})

    routes = [
        Route("/nlg", nlg, methods=["POST"]),
        Route("/generate", generate, methods=["POST"]),
        Route("/health", health),
    ]
    refusals = (HTTPException, InvalidAct, *UNREADABLE)
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(refusals, _refuse))


def serve(service: Service, port: int, host: str = HOST, logging: Path | None = None) -> None:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        raise NlgError(f"cannot listen on {host}:{port}: {os.strerror(error.errno or 0)}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Accepted connections inherit it.
    config = uvicorn.Config(
        create_app(service),
        log_config=str(logging) if logging else LOGGING_CONFIG,
        log_level="warning",
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
    )
    uvloop.run(_serve(uvicorn.Server(config), listener, service))


async def _serve(server: uvicorn.Server, listener: socket.socket, service: Service) -> None:
    serving = asyncio.create_task(server.serve([listener]))
    for _ in service.rehearse():
        await asyncio.sleep(0)  # Requests come first.
        if serving.done():
            break
    await serving


async def _body(http: HttpRequest) -> bytes:
    body = bytearray()
    async for chunk in http.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise HTTPException(413, f"the body is larger than {MAX_BODY} bytes")
    return bytes(body)


async def _refuse(_: HttpRequest, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code)
    return _json({"error": str(error)}, 422 if isinstance(error, InvalidAct | msgspec.ValidationError) else 400)


def _json(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")
