"""Dialog acts: what the assistant means, before the generator words it."""

from sofra.acts.act import Act, SlotValue, items
from sofra.acts.signatures import (
    ATTRIBUTES,
    FEATURES,
    MAX_CHARACTERS,
    MAX_ITEMS,
    MAX_TIMES,
    PRICES,
    RATINGS,
    REASONS,
    SIGNATURES,
    SLOTS,
)
from sofra.acts.validation import InvalidAct, validate

__all__ = [
    "ATTRIBUTES", "FEATURES", "MAX_CHARACTERS", "MAX_ITEMS", "MAX_TIMES", "PRICES", "RATINGS", "REASONS", "SIGNATURES",
    "SLOTS", "Act", "InvalidAct", "SlotValue", "items", "validate",
]  # fmt: skip
