"""Hints while a game runs, and its review afterwards."""

from fastapi import APIRouter, Request

from karibu.coach.shapes import Hint
from karibu.server.cost import in_thread
from karibu.server.http.dependencies import Anyone, Member, errors
from karibu.server.http.disconnect import while_connected
from karibu.server.schemas.answers import Created, Frame, ReviewState
from karibu.server.schemas.requests import Branch, HintWanted, Variation
from karibu.server.services import coaching
from karibu.table import records

router = APIRouter(prefix="/api/tables/{id}", tags=["coach"], responses=errors(401, 403, 404, 409))

SPECTATORS_TOO: dict[str, object] = {"security": [{}]}


@router.post("/hint")
async def get_hint(request: Request, asked: Member, body: HintWanted) -> Hint:
    """The best few moves, worked out from my view alone. It marks the record as assisted."""
    table = await asked.services.tables.read(asked.id)
    view = coaching.view_for_hint(table, table.person(asked.caller), body.version)
    asked.services.rates.hints.spend(asked.client)
    hint = await while_connected(request, asked.services.hints.hint(view, asked.client))
    await asked.change(coaching.take_hint, body.version)
    return hint


@router.post("/review", openapi_extra=SPECTATORS_TOO)
async def get_review(asked: Anyone) -> ReviewState:
    """Start the review of a finished game, or ask how far it has got. Ask again until it is there."""
    asked.table.onlooker(asked.caller)
    table, seats = asked.table, coaching.seats_to_judge(asked.table)
    status = await asked.services.reviews.ask(
        table.id, table.state.version, asked.client, seats, lambda: records.record(table)
    )
    return ReviewState(**status._asdict())


@router.post("/variation", openapi_extra=SPECTATORS_TOO)
async def try_variation(asked: Anyone, body: Variation) -> Frame:
    """How a finished game would have stood after other moves. Nothing is stored."""
    asked.table.onlooker(asked.caller)
    asked.services.rates.requests.spend(asked.client, coaching.REQUESTS_IN_A_REPLAY)
    return await in_thread(coaching.variation, asked.table, body)


@router.post("/branch", status_code=201)
async def play_on(asked: Member, body: Branch) -> Created:
    """Play on from a move of a finished game, against bots, at a new private table."""
    return await asked.services.lobby.branch(asked.id, asked.caller, body, asked.client)
