"""How often one address or sender may ask. Each gateway counts for itself, in memory."""

import math
from collections import OrderedDict
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.types import Scope

MOST_KEYS = 100_000


class Rate(NamedTuple):
    of_what: str
    at_once: int
    per_minute: int


# A mobile carrier or a restaurant's Wi-Fi puts many people behind one address.
REQUESTS = Rate("requests from this address", at_once=600, per_minute=1200)
SESSIONS = Rate("new sessions from this address", at_once=100, per_minute=6)
ERASURES = Rate("erasures from this address", at_once=10, per_minute=2)
MESSAGES = Rate("messages from this sender", at_once=60, per_minute=60)


class Limiter:
    """A token bucket for each key, kept as one number: the time at which it is full again."""

    def __init__(self, rate: Rate, factor: float, most_keys: int = MOST_KEYS) -> None:
        self._of_what, self._most_keys = rate.of_what, most_keys
        self._interval = 60 / (rate.per_minute * factor)
        self._slack = 60 * rate.at_once / rate.per_minute - self._interval
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def take(self, key: str, now: float) -> None:
        """Raises a 429 if the bucket is empty. A refusal costs nothing, so waiting as told is always enough."""
        if not self._interval:
            return
        full_at = max(self._full_at.get(key, now), now)
        wait = round(full_at - now - max(self._slack, 0), 6)
        self._full_at[key] = full_at if wait > 0 else full_at + self._interval
        self._full_at.move_to_end(key)
        if len(self._full_at) > self._most_keys:
            self._full_at.popitem(last=False)
        if wait > 0:
            raise HTTPException(429, f"too many {self._of_what}", {"Retry-After": str(math.ceil(wait))})


def address_of(scope: Scope) -> str:
    host, _ = scope["client"] or ("", 0)
    return _subscriber(host[:64])


@lru_cache(maxsize=4096)
def _subscriber(host: str) -> str:
    """Whoever has one IPv6 address has the whole /64."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"  # As some proxies write it.
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
