"""Signed tokens: a diner's names a sender, and the staff's a venue. Neither passes for the other."""

import time
from typing import Literal, NamedTuple

import jwt

from sofra import settings
from sofra.errors import SofraError

Audience = Literal["diner", "staff"]

ALGORITHM = "HS256"
DINER_DAYS = 365
DAY_SECONDS = 24 * 60 * 60


class Claim(NamedTuple):
    subject: str
    has_expired: bool


def diner_token(sender: str, days: float = DINER_DAYS) -> str:
    return _signed("diner", sender, days)


def staff_token(venue_id: str, days: float) -> str:
    return _signed("staff", venue_id, days)


def read_token(token: str, audience: Audience, now: float) -> Claim | None:
    """None unless this Sofra signed it for this audience."""
    options: jwt.types.Options = {"require": ["sub", "exp"], "verify_exp": False}
    try:
        claims = jwt.decode(token, _key(), [ALGORITHM], options, audience=audience)
    except jwt.InvalidTokenError:
        return None
    return Claim(claims["sub"], claims["exp"] <= now)


def _signed(audience: Audience, subject: str, days: float) -> str:
    claims = {"aud": audience, "sub": subject, "exp": int(time.time() + days * DAY_SECONDS)}
    return jwt.encode(claims, _key(), ALGORITHM)


def _key() -> str:
    if (key := settings.secret()) is None:
        raise SofraError("a token needs SOFRA_SECRET; without it Sofra serves this machine alone, and asks for none")
    return key
