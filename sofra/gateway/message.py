"""A diner's message, as the webhook takes it and as Rasa's channel gets it."""

from typing import Annotated

import msgspec
from msgspec import Meta

from sofra.catalogue.venue import Location
from sofra.dialogue.payloads import guarded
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

    def checked(self, idempotency_key: str | None) -> "Message":
        """As Rasa may get it. Raises SofraError, naming the field at fault."""
        for field, text in (("sender", self.sender), ("message", self.message)):
            if not text.strip():
                raise SofraError(f"`{field}` is empty")
        if len(self.message) > LONGEST_MESSAGE:
            raise SofraError(f"`message` is longer than {LONGEST_MESSAGE} characters")
        if len(idempotency_key or "") > LONGEST_KEY:
            raise SofraError(f"`Idempotency-Key` is longer than {LONGEST_KEY} characters")
        allowed = guarded(self.message)
        if allowed.startswith("/") and r"\u0000" in allowed.replace("\\\\", ""):  # A payload is JSON within JSON.
            raise SofraError("the payload in `message` holds a NUL character")
        return Message(self.sender, allowed, self.metadata, idempotency_key or None)
