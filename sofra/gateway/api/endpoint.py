"""One GET of the API. The same types read its query, shape its reply and describe it in OpenAPI."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from starlette.datastructures import QueryParams
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sofra.errors import SofraError
from sofra.turkish.letters import fold

COMPRESSED = [Middleware(GZipMiddleware, compresslevel=5)]


class Query(msgspec.Struct, frozen=True, kw_only=True):
    """The parameters of a request. A subclass lists them."""


Q = TypeVar("Q", bound=Query)


@dataclass(frozen=True)
class Endpoint:
    path: str
    summary: str
    query: type[Query]
    reply: type[msgspec.Struct] | str  # Or the media type of a reply that is not JSON.
    answer: Callable[[Request, Any], Awaitable[msgspec.Struct | Response]]

    def route(self) -> Route:
        async def respond(request: Request) -> Response:
            reply = await self.answer(request, read_query(request.query_params, self.query))
            if isinstance(reply, Response):
                return reply
            return Response(msgspec.json.encode(reply), media_type="application/json")

        return Route(self.path, respond, middleware=COMPRESSED)


def read_query(parameters: QueryParams, query: type[Q]) -> Q:
    """Raises SofraError, naming the parameter at fault. An empty value is as good as none, as in an HTML form."""
    kinds = _kinds(query)
    given: dict[str, object] = {}
    for name in parameters:
        if name not in kinds:
            raise SofraError(f"unknown parameter `{name[:50]}`; this path takes {', '.join(kinds) or 'none'}")
        values = [value for value in parameters.getlist(name) if value.strip()]
        if values:
            given[name] = _shaped(name, values, kinds[name])
    try:
        return msgspec.convert(given, query, strict=False)
    except msgspec.ValidationError as error:
        raise SofraError(f"bad parameter: {str(error).replace('`$.', '`')}") from error


def _shaped(name: str, values: list[str], kind: inspect.Type) -> object:
    if isinstance(kind, inspect.VarTupleType):
        return list(dict.fromkeys(_shaped(name, [value], _plain(kind.item_type)) for value in values))
    if len(values) > 1:
        raise SofraError(f"`{name}` takes one value")
    if not isinstance(kind, inspect.LiteralType):
        return values[0]
    if (choice := fold(values[0]).strip()) not in kind.values:
        raise SofraError(f"`{name}` must be one of {', '.join(map(str, kind.values))}")
    return choice


@cache
def _kinds(query: type[Query]) -> dict[str, inspect.Type]:
    return {field.name: _plain(inspect.type_info(field.type)) for field in msgspec.structs.fields(query)}


def _plain(kind: inspect.Type) -> inspect.Type:
    """Without its description, and without None."""
    if isinstance(kind, inspect.Metadata):
        return _plain(kind.type)
    return _plain(kind.types[0]) if isinstance(kind, inspect.UnionType) else kind
