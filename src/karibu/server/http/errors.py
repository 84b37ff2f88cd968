"""Every error, whatever raised it, is answered as `{code, values, message}`."""

import json
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from karibu import InvalidInput, KaribuError
from karibu.server.http.language import accepted
from karibu.server.refusal import Refusal
from karibu.table.errors import NoSuchSeat, NotAllowed, NotNow
from karibu.text.language import speaking

_STATUSES: dict[type[KaribuError], int] = {NotAllowed: 403, NoSuchSeat: 404, NotNow: 409}


def status_of(error: KaribuError) -> int:
    """What the engine refuses, a move or a file, is 422."""
    return error.status if isinstance(error, Refusal) else _STATUSES.get(type(error), 422)


def error_json(error: KaribuError, **more: str) -> str:
    values = error.values
    if isinstance(error, InvalidInput) and error.line is not None:
        values = {**values, "line": error.line}
    # Escaped to ASCII, since the values may quote input that is not valid Unicode.
    return json.dumps({**more, "code": error.code, "values": values, "message": str(error)})


def error_response(error: KaribuError) -> Response:
    status = status_of(error)
    response = Response(error_json(error), status, media_type="application/json")
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["Retry-After"] = str(error.values.get("seconds", 1))
    return response


def invalid(problem: Any) -> Refusal:
    """One of Pydantic's complaints, without the input itself, which may hold a secret."""
    if problem["type"] == "json_invalid" or isinstance(problem.get("input"), bytes):
        return Refusal(422, "server-not-json")
    field = ".".join(str(part) for part in problem["loc"])[:100] or "message"
    return Refusal(422, "server-bad-field", field=field, problem=problem["msg"])


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(KaribuError)
    async def refused(_: Request, error: KaribuError) -> Response:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def not_valid(_: Request, error: RequestValidationError) -> Response:
        return error_response(invalid(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def not_routed(_: Request, error: HTTPException) -> Response:
        known = {400: Refusal(422, "server-not-json"), 405: Refusal(405, "server-wrong-method")}
        response = error_response(known.get(error.status_code) or Refusal(404, "server-no-such-route"))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> Response:
        # This handler alone runs outside the middleware.
        with speaking(accepted(request.headers)):
            return error_response(Refusal(500, "server-fault"))
