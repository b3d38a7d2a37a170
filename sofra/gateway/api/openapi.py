"""The API as an OpenAPI 3.1 document, derived from the types that serve it."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec

from sofra.gateway.api.bookings import SenderQuery
from sofra.gateway.api.endpoint import Endpoint, Query
from sofra.gateway.api.replies import Error, Health, Reply, Session
from sofra.gateway.message import LONGEST_KEY, LONGEST_MESSAGE, Message
from sofra.gateway.session import SESSION
from sofra.gateway.webhook import WEBHOOK

Json = dict[str, Any]

_TOKEN: list[Json] = [{"bearer": []}, {}]  # In local mode none is needed.
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat within a day acts once, and gets the reply of the try that worked.",
    "schema": {"type": "string", "maxLength": LONGEST_KEY},
}


def document(endpoints: Sequence[Endpoint]) -> Json:
    schemas = _Schemas()
    paths: dict[str, Json] = {
        WEBHOOK: {
            "post": schemas.operation("Say something, or press a button", list[Reply])
            | {"parameters": [_IDEMPOTENCY_KEY], "security": _TOKEN}
            | {"requestBody": {"required": True, "content": schemas.content(Message)}}
        },
        SESSION: {
            "post": schemas.operation("A new sender and its token", Session),
            "delete": schemas.operation("Erase a sender's data, and cancel their bookings", None, SenderQuery),
        },
        "/health": {"get": schemas.operation("Whether a turn can be answered", Health)},
        "/": {"get": schemas.operation("The map page", "text/html")},
        "/openapi.json": {"get": schemas.operation("This document", dict)},
    }
    for endpoint in endpoints:
        path = endpoint.path.replace(":path", "")
        paths[path] = {"get": schemas.operation(endpoint.summary, endpoint.reply, endpoint.query, path)}
    message = schemas.components["Message"]["properties"]
    message["message"] |= {"minLength": 1, "maxLength": LONGEST_MESSAGE}
    del message["idempotency_key"]  # The gateway fills it in from the header.
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sofra", "version": version("sofra")},
        "paths": paths,
        "components": {
            "schemas": schemas.components,
            "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}},
        },
    }


class _Schemas:
    """Gathers the components that the operations refer to."""

    def __init__(self) -> None:
        self.components: Json = {}

    def operation(self, summary: str, reply: object, query: type[Query] = Query, path: str = "") -> Json:
        success = {"204": {"description": "Done"}} if reply is None else {"200": self._response("Done", reply)}
        parameters = [
            *({"name": name, "in": "path", "required": True, "schema": {"type": "string"}} for name in _names(path)),
            *map(_parameter, msgspec.structs.fields(query)),
        ]
        return {
            "summary": summary,
            "parameters": parameters,
            "security": _TOKEN if "sender" in query.__struct_fields__ else [],
            "responses": success | {"default": self._response("A 4xx or 5xx that names its cause", Error)},
        }

    def content(self, kind: object) -> Json:
        if isinstance(kind, str):
            return {kind: {"schema": {"type": "string"}}}
        (schema,), components = msgspec.json.schema_components([kind], ref_template="#/components/schemas/{name}")
        self.components |= components
        return {"application/json": {"schema": schema}}

    def _response(self, description: str, kind: object) -> Json:
        return {"description": description, "content": self.content(kind)}


def _names(path: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", path)


def _parameter(field: msgspec.structs.FieldInfo) -> Json:
    schema = msgspec.json.schema(field.type)
    schema |= schema.pop("anyOf", [{}])[0]  # A URL has no null: the parameter is left out instead.
    if not field.required and field.default not in (None, ()):
        schema["default"] = field.default
    described = {"description": schema.pop("description")} if "description" in schema else {}
    return {"name": field.name, "in": "query", "required": field.required, "schema": schema} | described
