"""Where a request may come from. Listening on loopback is not enough: a web page or a proxy can reach that."""

import re
from collections.abc import Collection, Mapping

from starlette.exceptions import HTTPException

_THIS_MACHINE = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_FORWARDING = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


def require_this_machine(headers: Mapping[str, str]) -> None:
    """A site whose name has been pointed at 127.0.0.1 is its own origin, and only `Host` gives it away."""
    if not _THIS_MACHINE.fullmatch(headers.get("host", "")):
        raise HTTPException(403, "Sofra serves this machine alone: the Host header names another")
    if any(header in headers for header in _FORWARDING):
        raise HTTPException(403, "Sofra serves this machine alone: the request was forwarded")


def require_allowed_page(method: str, headers: Mapping[str, str], allowed: Collection[str]) -> None:
    """CORS only hides the reply from another site's page. This keeps its request from acting."""
    if not (_is_own(headers) or _is_link(method, headers) or "*" in allowed or headers.get("origin") in allowed):
        raise HTTPException(403, "the request comes from a page whose origin is not in SOFRA_ALLOWED_ORIGINS")


def _is_own(headers: Mapping[str, str]) -> bool:
    """The browser's own word holds even where a proxy rewrites `Host`, but it gives none over plain remote HTTP."""
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] in ("same-origin", "none")
    return "origin" not in headers or headers["origin"].partition("://")[2] == headers.get("host", "").lower()


def _is_link(method: str, headers: Mapping[str, str]) -> bool:
    return method == "GET" and headers.get("sec-fetch-dest") == "document"
