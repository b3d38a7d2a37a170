"""Turns whatever stops a request into a status and `{"error": ...}`."""

import logging

from sqlalchemy.exc import OperationalError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from sofra.errors import SofraError, TurnFailed
from sofra.gateway.assistant import Unavailable

logger = logging.getLogger(__name__)


def error_response(error: Exception) -> Response:
    match error:
        case HTTPException():
            return JSONResponse({"error": error.detail}, error.status_code, error.headers)
        case SofraError():
            return JSONResponse({"error": str(error)}, 400)
        case Unavailable() | TurnFailed():
            return JSONResponse({"error": "the assistant could not answer; send the request again"}, 503)
        case OperationalError():
            logger.error("The database is out of reach, or busy.", exc_info=error)
            return error_response(Unavailable())
    return error_response(HTTPException(500))


async def _handle(_request: Request, error: Exception) -> Response:
    return error_response(error)


HANDLERS = dict.fromkeys((HTTPException, SofraError, Unavailable, TurnFailed, OperationalError, Exception), _handle)
