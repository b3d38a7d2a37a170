"""Settings of the Rasa server's process that take needless work off every turn. No reply depends on them."""

import gc
from functools import lru_cache

import msgspec
from jsonschema import Draft7Validator

_check_schema = Draft7Validator.check_schema


def tune_process() -> None:
    # Before it validates an action's reply, jsonschema checks Rasa's unchanging schema again: a sixth of a turn.
    Draft7Validator.check_schema = staticmethod(lambda schema: _check_once(msgspec.json.encode(schema)))
    gc.freeze()  # Or every full collection would walk TensorFlow's objects in the middle of a turn.
    gc.set_threshold(20_000)  # A turn's objects are then freed by their counts before a collection visits them.


@lru_cache(maxsize=16)
def _check_once(schema: bytes) -> None:
    _check_schema(msgspec.json.decode(schema))
