"""The API's description. `python -m karibu.server.openapi` prints it, with no server running."""

import json
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter
from pydantic.json_schema import models_json_schema

from karibu.games.registry import RULEBOOKS
from karibu.server.http.dependencies import errors
from karibu.server.http.routes import (
    about,
    accounts,
    cardboard,
    coach,
    learn,
    lobby,
    meeting,
    mistakes,
    notices,
    organising,
    play,
    positions,
    ratings,
    rules,
    seats,
    studies,
    tournaments,
)
from karibu.server.schemas.answers import Pong, SocketError
from karibu.server.schemas.requests import Hello, Ping

DESCRIPTION = """Tables of Jambo and Livingstone, for people and for bots.

The WebSocket at `/api/tables/{id}/live` takes a `Hello` and then any `Ping`. It sends a `TableState` on
every change, a `Pong` for each `Ping`, and a `SocketError` before it closes. `/api/tables/{id}/poll`
gives the same tables by long polling."""

api = APIRouter(responses=errors(403, 413, 422, 429, 503), generate_unique_id_function=lambda r: r.name)
for module in (lobby, play, coach, seats, rules, positions, learn, mistakes, studies, about):
    api.include_router(module.router)
api.include_router(meeting.router)
api.include_router(ratings.router)
api.include_router(accounts.router)
api.include_router(cardboard.router)
api.include_router(notices.router)
api.include_router(organising.router)
api.include_router(tournaments.router)


def _guides() -> dict[str, Any]:
    """What `guide` holds in each game."""
    shapes = filter(None, (rulebook.guide_type() for rulebook in RULEBOOKS.values()))
    _, schemas = TypeAdapter.json_schemas(
        [(shape, "serialization", TypeAdapter(shape)) for shape in shapes],
        ref_template="#/components/schemas/{model}",
    )
    return dict(schemas["$defs"])


def describe(prefix: str = "") -> dict[str, Any]:
    spec = get_openapi(title="Karibu", version=version("karibu"), description=DESCRIPTION, routes=api.routes)
    _, messages = models_json_schema(
        [(message, "validation") for message in (Hello, Ping, Pong, SocketError)],
        ref_template="#/components/schemas/{model}",
    )
    spec["components"]["schemas"].update(messages["$defs"])
    spec["components"]["schemas"].update(_guides())
    for path in ("", "/history", "/record"):  # Spectators need no token.
        spec["paths"]["/api/tables/{id}" + path]["get"]["security"].append({})
    spec["paths"]["/api/tables/{id}/poll"]["post"]["security"].append({})
    if prefix:
        spec["servers"] = [{"url": prefix}]
    for owner in ("tables/{id}", "tables/{id}/seats/{number}", "studies/{id}"):
        del spec["paths"][f"/api/{owner}/record"]["get"]["responses"]["200"]["content"]["application/json"]
    return spec


if __name__ == "__main__":
    print(json.dumps(describe(), indent=2))
