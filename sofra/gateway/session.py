"""A diner's session: a sender that nobody can guess, the token to speak as it, and the way to erase it."""

import secrets
import time
from functools import cache

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from sofra.catalogue.hours import istanbul_now
from sofra.gateway.access import require_sender
from sofra.gateway.limits import ERASURES, SESSIONS, Limiter, address_of
from sofra.gateway.policy import Policy
from sofra.gateway.tokens import diner_token
from sofra.storage.database import shared_database
from sofra.storage.erasure import erase_sender
from sofra.storage.turn_locks import AdvisoryLocks, FileLocks, turn_locks

SESSION = "/api/session"
TURN_WAIT_SECONDS = 30


def routes(policy: Policy) -> list[BaseRoute]:
    sessions, erasures = Limiter(SESSIONS, policy.rate_factor), Limiter(ERASURES, policy.rate_factor)

    async def start(request: Request) -> Response:
        sessions.take(address_of(request.scope), time.monotonic())
        sender = secrets.token_hex(16)
        token = diner_token(sender) if policy.is_public else "local"
        return JSONResponse({"sender": sender, "token": token}, headers={"Cache-Control": "no-store"})

    async def erase(request: Request) -> Response:
        if not (sender := request.query_params.get("sender")):
            raise HTTPException(400, "`sender` is required")
        require_sender(request, sender)
        erasures.take(address_of(request.scope), time.monotonic())
        # A turn that is running could otherwise book a table just after the erasure.
        async with _turn_locks().holding(sender, time.time() + TURN_WAIT_SECONDS):
            await run_in_threadpool(erase_sender, shared_database(), sender, istanbul_now())
        return Response(status_code=204)

    return [Route(SESSION, start, methods=["POST"]), Route(SESSION, erase, methods=["DELETE"])]


@cache
def _turn_locks() -> AdvisoryLocks | FileLocks:
    return turn_locks(shared_database())
