"""The API's routes, and the one that describes them."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route

from sofra.gateway.api import bookings, openapi, options, venues
from sofra.gateway.api.endpoint import COMPRESSED
from sofra.gateway.assistant import Assistant


def routes(assistant: Assistant) -> list[BaseRoute]:
    # An id may hold a slash (`node/7`), so the paths below a venue are tried before the venue's own.
    endpoints = [*options.ENDPOINTS, *bookings.ENDPOINTS, *venues.endpoints(assistant)]
    document = openapi.document(endpoints)

    async def describe(_request: Request) -> Response:
        return JSONResponse(document)

    return [*(endpoint.route() for endpoint in endpoints), Route("/openapi.json", describe, middleware=COMPRESSED)]
