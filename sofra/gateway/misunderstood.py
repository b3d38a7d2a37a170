"""Keeps the messages that were not understood, after their replies have gone out."""

import logging
import re

import msgspec
from sqlalchemy.exc import SQLAlchemyError
from starlette.background import BackgroundTask

from sofra.catalogue.hours import istanbul_now
from sofra.gateway import metrics
from sofra.storage.database import shared_database
from sofra.storage.misunderstood import keep

# Inside a JSON string these quotes would be escaped, so nobody's text can match.
_ACTS = b'"acts":['
_PUZZLED = re.compile(rb'[^\]]*"(?:not_understood|ask_intent)"')
_PERSONAL = frozenset({"name", "phone", "note"})

logger = logging.getLogger(__name__)


def keeping(message: str, reply: bytes) -> BackgroundTask | None:
    """None for a turn that was understood, which is told without parsing the reply."""
    if message.startswith("/") or not _PUZZLED.match(reply, reply.find(_ACTS)):
        return None
    metrics.misunderstood.inc()
    if _PERSONAL.intersection(msgspec.json.decode(reply)[-1]["custom"].get("asking", ())):
        return None  # The message was a try at answering that.
    return BackgroundTask(_keep, message)


def _keep(message: str) -> None:
    try:
        keep(shared_database(), message, istanbul_now().date())
    except SQLAlchemyError:  # uvicorn would drop the connection, and with it the diner's next request.
        logger.exception("A message that was not understood could not be kept.")
