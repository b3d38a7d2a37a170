"""A diner's message, as the webhook takes it and as Rasa's channel gets it."""

from typing import Annotated

import msgspec
from msgspec import Meta

from sofra.catalogue.venue import Location
from sofra.dialogue.buttons import guarded
from sofra.errors import SofraError

LONGEST_MESSAGE = 1000
LONGEST_KEY = 255


class Metadata(msgspec.Struct, omit_defaults=True):
    location: Location | None = None


class Message(msgspec.Struct):
    sender: Annotated[str, Meta(min_length=1, max_length=LONGEST_KEY)]
    message: str
    metadata: Metadata | None = None
    idempotency_key: str | None = None


def read_message(body: bytes, idempotency_key: str | None) -> Message:
    """Raises SofraError, naming the field at fault."""
    try:
        message = msgspec.json.decode(body, type=Message)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SofraError(f"the body is not a valid message: {error}") from error
    for field, text in (("sender", message.sender), ("message", message.message)):
        if not text.strip():
            raise SofraError(f"`{field}` is empty")
        if "\0" in text:
            raise SofraError(f"`{field}` holds a NUL character")
    if len(message.message) > LONGEST_MESSAGE:
        raise SofraError(f"`message` is longer than {LONGEST_MESSAGE} characters")
    if len(idempotency_key or "") > LONGEST_KEY:
        raise SofraError(f"`Idempotency-Key` is longer than {LONGEST_KEY} characters")
    return Message(message.sender, guarded(message.message), message.metadata, idempotency_key or None)
