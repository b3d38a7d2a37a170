"""Settings of the Rasa server's process that take needless work off every turn. No reply depends on them."""

import gc
from functools import lru_cache

import jsonschema
import jsonschema_rs
import msgspec


def tune_process() -> None:
    # For each action's reply, jsonschema would check Rasa's unchanging schema again, then interpret it in Python.
    jsonschema.validate = validate
    gc.freeze()  # Or every full collection would walk TensorFlow's objects in the middle of a turn.
    gc.set_threshold(20_000)  # A turn's objects are then freed by their counts before a collection visits them.


def validate(instance: object, schema: object) -> None:
    """As `jsonschema.validate`, with the schema compiled once."""
    try:
        _compiled(msgspec.json.encode(schema)).validate(instance)
    except jsonschema_rs.ValidationError as error:
        raise jsonschema.ValidationError(error.message) from error


@lru_cache(maxsize=16)
def _compiled(schema: bytes) -> jsonschema_rs.Draft7Validator:
    return jsonschema_rs.Draft7Validator(msgspec.json.decode(schema))
