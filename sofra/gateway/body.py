"""Reads a request's JSON, within bounds on its size, its depth and the time that it takes to come."""

import re
from typing import TypeVar

import anyio
import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

T = TypeVar("T")

LARGEST_BODY = 16 * 1024
DEEPEST = 16
BODY_SECONDS = 3

_SOUND_ESCAPE = re.compile(rb"\\\\|\\ud[89ab]..\\ud[c-f]", re.IGNORECASE)
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]|\xed[\xa0-\xbf]")


async def read_json(request: Request, type: type[T]) -> T:
    """Raises a 4xx that names the field at fault."""
    body = await _read(request)
    try:
        _check(msgspec.json.decode(body), "$", DEEPEST)
        return msgspec.json.decode(body, type=type)
    except RecursionError as error:
        raise _too_deep() from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        cause = "it holds a lone surrogate" if _SURROGATE.search(_SOUND_ESCAPE.sub(b"", body)) else error
        raise HTTPException(400, f"the body is not valid: {cause}") from error


async def _read(request: Request) -> bytes:
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    try:
        with anyio.fail_after(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body))
    except (TimeoutError, ClientDisconnect) as error:
        raise HTTPException(408, f"the body did not come in {BODY_SECONDS} seconds", {"Connection": "close"}) from error
    return bytes(body)


def _check_size(size: int) -> None:
    if size > LARGEST_BODY:
        raise HTTPException(413, f"the body is larger than {LARGEST_BODY // 1024} KB")


def _check(value: object, path: str, depth_left: int) -> None:
    """PostgreSQL cannot store a NUL. A lone surrogate, which nothing can store, never gets past the decoder."""
    if depth_left < 0:
        raise _too_deep()
    if isinstance(value, str) and "\0" in value:
        raise HTTPException(400, f"`{path}` holds a NUL character")
    if isinstance(value, dict):
        for key, item in value.items():
            _check(key, path, depth_left)
            _check(item, f"{path}.{key:.40}", depth_left - 1)
    elif isinstance(value, list):
        for item in value:
            _check(item, path, depth_left - 1)


def _too_deep() -> HTTPException:
    return HTTPException(400, f"the body is nested more than {DEEPEST} levels deep")
