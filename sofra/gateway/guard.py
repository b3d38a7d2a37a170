"""What every request passes before its route."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from sofra.gateway.errors import error_response
from sofra.gateway.head import require_sound_head
from sofra.gateway.limits import REQUESTS, Limiter, address_of
from sofra.gateway.origins import require_allowed_page, require_this_machine
from sofra.gateway.policy import Policy

_CORS: dict[str, Any] = {
    "allow_methods": ["*"],
    "allow_headers": ["Authorization", "Idempotency-Key"],
    "expose_headers": ["Retry-After"],
}


def middleware(policy: Policy) -> list[Middleware]:
    """Outermost first. CORS lies outside the limit, so that an allowed page can read why it was refused."""
    requests = Limiter(REQUESTS, policy.rate_factor)

    def check_use(scope: Scope) -> None:
        requests.take(address_of(scope), time.monotonic())
        require_sound_head(scope)

    stack = [Middleware(_Check, partial(_check_source, policy))]
    if policy.trusted_proxies:
        stack.append(Middleware(ProxyHeadersMiddleware, list(policy.trusted_proxies)))
    if policy.allowed_origins:
        stack.append(Middleware(CORSMiddleware, policy.allowed_origins, **_CORS))
    return [*stack, Middleware(_Check, check_use)]


def _check_source(policy: Policy, scope: Scope) -> None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if not policy.is_public:
        require_this_machine(headers)
    require_allowed_page(scope["method"], headers, policy.allowed_origins)


class _Check:
    def __init__(self, app: ASGIApp, check: Callable[[Scope], None]) -> None:
        self._app, self._check = app, check

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http":
            try:
                self._check(scope)
            except HTTPException as refusal:
                app = error_response(refusal)
        await app(scope, receive, send)
