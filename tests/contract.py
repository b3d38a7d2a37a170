"""Holds replies to an OpenAPI document."""

import re

from jsonschema import Draft7Validator


class Contract:
    def __init__(self, document):
        self._document = _strict(document)

    def check(self, method, path, status, reply):
        paths = self._document["paths"]
        fitting = (known for known in paths if re.fullmatch(re.sub(r"\{\w+\}", ".+", known), path))
        responses = paths[max(fitting, key=len)][method]["responses"]
        schema = responses.get(str(status), responses["default"])["content"]["application/json"]["schema"]
        Draft7Validator(schema | {"components": self._document["components"]}).validate(reply)


def _strict(node):
    """A key that the document does not list is a fault. Tuples are put in the draft that our jsonschema reads."""
    if isinstance(node, list):
        return list(map(_strict, node))
    if not isinstance(node, dict):
        return node
    node = {key: _strict(value) for key, value in node.items()}
    if "prefixItems" in node:
        node["items"] = node.pop("prefixItems")
    return node | {"additionalProperties": False} if "properties" in node else node
