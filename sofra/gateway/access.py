"""Whom a request may act for. In public mode its bearer token says; in local mode it may act for anyone."""

import time

from starlette.exceptions import HTTPException
from starlette.requests import Request

from sofra import settings
from sofra.catalogue.hours import istanbul_now
from sofra.gateway.tokens import Audience, Claim, read_token
from sofra.storage.bookings import shared_bookings

_SOURCES = {"diner": "POST /api/session gives one", "staff": "the operator gives one to each venue"}


def require_sender(request: Request, sender: str) -> None:
    if not settings.is_public():
        return
    claim = _claim(request, "diner")
    # A table may be booked on a token's last day, so the token lasts until that meal is over.
    if claim.has_expired and not shared_bookings().upcoming(claim.subject, istanbul_now()):
        raise _unauthorized("the token has expired", "diner")
    if claim.subject != sender:
        raise HTTPException(403, "the token is for another sender")


def require_staff(request: Request) -> str | None:
    """The one venue that the request may manage, or None if it may manage any."""
    if not settings.is_public():
        return None
    claim = _claim(request, "staff")
    if claim.has_expired:
        raise _unauthorized("the token has expired", "staff")
    return claim.subject


def _claim(request: Request, audience: Audience) -> Claim:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise _unauthorized("this needs `Authorization: Bearer <token>`", audience)
    if (claim := read_token(token.strip(), audience, time.time())) is None:
        raise _unauthorized(f"the token is not a valid {audience} token", audience)
    return claim


def _unauthorized(cause: str, audience: Audience) -> HTTPException:
    return HTTPException(401, f"{cause}; {_SOURCES[audience]}", {"WWW-Authenticate": "Bearer"})
