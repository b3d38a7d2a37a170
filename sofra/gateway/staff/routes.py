"""The staff page and its API. Every request of the API passes `require_staff` before anything else."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from sofra.booking.refusal import Refused
from sofra.gateway.access import require_staff
from sofra.gateway.api.endpoint import COMPRESSED, Q, read_query
from sofra.gateway.body import read_json
from sofra.gateway.page.routes import UNTIL_CHANGED, Files
from sofra.gateway.staff.forms import Closing, Declined, PhoneBooking, VenueDay, VenueSearch
from sofra.gateway.staff.office import Office, shared_office

FOLDER = Path(__file__).parent
T = TypeVar("T")


def routes(office: Callable[[], Office] = shared_office) -> list[BaseRoute]:
    def route(
        method: str, path: str, read: Callable[[Request], Awaitable[T]], act: Callable[[Office, str | None, T], object]
    ) -> Route:
        async def respond(request: Request) -> Response:
            own = require_staff(request)
            given = await read(request)
            try:
                reply = await run_in_threadpool(lambda: act(office(), own, given))
            except Refused as refusal:
                return JSONResponse({"error": str(refusal), "reason": refusal.reason.name.lower()}, 409)
            except Declined as refusal:
                return JSONResponse({"error": str(refusal), "reason": refusal.reason}, refusal.status)
            return Response(msgspec.json.encode(reply), media_type="application/json")

        return Route(f"/api/staff{path}", respond, methods=[method], middleware=COMPRESSED)

    async def page(_request: Request) -> Response:
        return FileResponse(FOLDER / "index.html", headers={"Cache-Control": UNTIL_CHANGED})

    return [
        route("GET", "/venues", partial(_query, type=VenueSearch), Office.venues),
        route("GET", "/day", partial(_query, type=VenueDay), Office.day),
        route("PUT", "/day", partial(read_json, type=Closing), Office.set_closed),
        route("POST", "/bookings", partial(read_json, type=PhoneBooking), Office.enter),
        route("POST", "/bookings/{code}/cancel", _code, Office.cancel),
        route("POST", "/bookings/{code}/no-show", _code, Office.mark_no_show),
        Route("/staff", page),
        Mount("/staff/static", Files(FOLDER / "static", UNTIL_CHANGED), middleware=COMPRESSED),
    ]


async def _query(request: Request, type: type[Q]) -> Q:
    return read_query(request.query_params, type)


async def _code(request: Request) -> str:
    return request.path_params["code"]
