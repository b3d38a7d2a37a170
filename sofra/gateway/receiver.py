"""The restaurant's own system, which is sent signed events as standardwebhooks.com describes."""

import base64
import hmac
import os
import time
from dataclasses import dataclass

import aiohttp
import msgspec
from yarl import URL

from sofra.errors import SofraError

SHORTEST_KEY = 24  # Bytes, as the convention asks.
_MAKE_SECRET = "`echo whsec_$(openssl rand -base64 32)` makes one"


@dataclass(frozen=True, repr=False)  # Both fields are secrets.
class Receiver:
    url: URL
    key: bytes

    def signature(self, event_id: str, timestamp: int, body: bytes) -> str:
        digest = hmac.digest(self.key, f"{event_id}.{timestamp}.".encode() + body, "sha256")
        return f"v1,{base64.b64encode(digest).decode()}"

    async def send(self, session: aiohttp.ClientSession, body: bytes) -> int:
        """The answer's status. Its body is never read, and a redirect never takes a guest's details elsewhere."""
        event_id, timestamp = msgspec.json.decode(body)["id"], int(time.time())
        headers = {
            "content-type": "application/json",
            "webhook-id": event_id,
            "webhook-timestamp": str(timestamp),
            "webhook-signature": self.signature(event_id, timestamp, body),
        }
        async with session.post(self.url, data=body, headers=headers, allow_redirects=False) as response:
            return response.status


def configured_receiver() -> Receiver | None:
    """Raises SofraError, naming the setting at fault."""
    url = os.environ.get("SOFRA_BOOKING_URL")
    return Receiver(_address(url), _key(os.environ.get("SOFRA_BOOKING_SECRET"))) if url else None


def _address(given: str) -> URL:
    try:
        url = URL(given)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise SofraError("SOFRA_BOOKING_URL must be an address that starts with https:// or http://")
    return url


def _key(secret: str | None) -> bytes:
    if not secret:
        raise SofraError(f"SOFRA_BOOKING_URL needs SOFRA_BOOKING_SECRET, to sign what is sent; {_MAKE_SECRET}")
    try:
        key = base64.b64decode(secret.removeprefix("whsec_"), validate=True)
    except ValueError:
        key = b""
    if len(key) < SHORTEST_KEY:
        raise SofraError(f"SOFRA_BOOKING_SECRET must be at least {SHORTEST_KEY} bytes in base64; {_MAKE_SECRET}")
    return key
