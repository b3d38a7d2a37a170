"""Asks an Overpass server, politely."""

import os
import time
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPException
from importlib.metadata import version
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import Request, urlopen

from sofra.errors import SofraError
from sofra.importing.options import LARGEST_FILE, LARGEST_FILE_MB

PUBLIC_SERVER = "https://overpass-api.de/api/interpreter"
QUERY_SECONDS = 180
PAUSES = (2, 10, 30, 60)  # Seconds before each new try, unless the server asks for longer.
LONGEST_PAUSE = 120

_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)


def server_url() -> str:
    url = os.environ.get("SOFRA_OVERPASS_URL") or PUBLIC_SERVER
    if urlsplit(url).scheme not in ("http", "https"):
        raise SofraError(f"SOFRA_OVERPASS_URL must start with http:// or https://, as in {PUBLIC_SERVER}")
    return url


def ask(url: str, query: str, wait: Callable[[int], object] = time.sleep, timeout: float = QUERY_SECONDS + 30) -> bytes:
    agent = f"Sofra/{version('sofra')} (imports one area's restaurants)"
    request = Request(url, urlencode({"data": query}).encode(), {"User-Agent": agent})
    pauses = iter(PAUSES)
    while True:
        try:
            with urlopen(request, timeout=timeout) as response:
                body = response.read(LARGEST_FILE + 1)
        except HTTPError as error:
            wait(_pause(error, next(pauses, None)))
        except (OSError, HTTPException) as error:
            raise SofraError(f"Overpass did not answer: {getattr(error, 'reason', error)}") from error
        else:
            if len(body) > LARGEST_FILE:
                raise SofraError(f"Overpass's reply is larger than the limit of {LARGEST_FILE_MB} MB")
            return body


def _pause(error: HTTPError, least: int | None) -> int:
    error.close()
    if error.code not in _BUSY:
        raise SofraError(f"Overpass refused the query: {error.code} {error.reason}") from error
    asked = error.headers.get("Retry-After", "")
    seconds = int(asked) if asked.isdecimal() else 0
    if least is None or seconds > LONGEST_PAUSE:
        raise SofraError(f"Overpass is busy ({error.code}); try later, or set SOFRA_OVERPASS_URL") from error
    return max(least, seconds)
