"""The operator's settings for who may reach the gateway, and how often."""

import math
import os
import re
from dataclasses import dataclass
from ipaddress import ip_network

from sofra import settings
from sofra.errors import SofraError

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(?:[a-z0-9_.-]+|\[[0-9a-f:]+\])(?::\d+)?")
_DEFAULT_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")


@dataclass(frozen=True)
class Policy:
    is_public: bool
    allowed_origins: tuple[str, ...]
    trusted_proxies: tuple[str, ...]
    rate_factor: float  # Infinite when nothing is limited.


def read_policy() -> Policy:
    is_public = settings.is_public()
    origins = tuple(_origin(given, is_public) for given in _listed("SOFRA_ALLOWED_ORIGINS"))
    proxies = tuple(map(_network, _listed("SOFRA_TRUSTED_PROXIES")))
    if proxies and not is_public:
        raise SofraError("SOFRA_TRUSTED_PROXIES needs SOFRA_SECRET: without it, no forwarded request is served")
    return Policy(is_public, origins, proxies, _rate_factor() if is_public else math.inf)


def _listed(setting: str) -> list[str]:
    return os.environ.get(setting, "").replace(",", " ").split()


def _origin(given: str, is_public: bool) -> str:
    """As a browser spells it."""
    if given == "*" and not is_public:
        raise SofraError("SOFRA_ALLOWED_ORIGINS=* needs SOFRA_SECRET: without it, any site could read the bookings")
    origin = _DEFAULT_PORT.sub(r"\1\2", given.lower().removesuffix("/"))
    if given != "*" and not _ORIGIN.fullmatch(origin):
        raise SofraError(f"SOFRA_ALLOWED_ORIGINS holds {given!r}, which is no origin like https://example.com")
    return origin


def _network(given: str) -> str:
    """uvicorn would take a mistyped one in silence, and never match it."""
    try:
        return str(ip_network(given, strict=False))
    except ValueError as error:
        raise SofraError(f"SOFRA_TRUSTED_PROXIES holds {given!r}, which is no address or network") from error


def _rate_factor() -> float:
    given = os.environ.get("SOFRA_RATE_LIMITS") or "1"
    if given == "off":
        return math.inf
    if not re.fullmatch(r"\d+(\.\d+)?", given) or not float(given):
        raise SofraError(f"SOFRA_RATE_LIMITS must be `off` or a factor above 0, not {given!r}")
    return float(given)
