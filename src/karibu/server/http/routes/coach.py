"""Hints while a game runs, and its review afterwards."""

import asyncio

from fastapi import APIRouter, Request

from karibu.coach.shapes import Hint
from karibu.server.http.dependencies import Anyone, Member, errors
from karibu.server.http.disconnect import while_connected
from karibu.server.http.schemas.answers import Created, Frame, ReviewState
from karibu.server.http.schemas.requests import Branch, HintWanted, Variation
from karibu.server.services import lobby
from karibu.server.tables import coaching, sight

router = APIRouter(prefix="/api/tables/{id}", tags=["coach"], responses=errors(401, 403, 404, 409))

SPECTATORS_TOO: dict[str, object] = {"security": [{}]}


@router.post("/hint")
async def get_hint(request: Request, visit: Member, body: HintWanted) -> Hint:
    """The best few moves, worked out from my view alone. It marks the record as assisted."""
    table = await visit.club.read(visit.id)
    view = coaching.view_for_hint(table, table.state.person_with(visit.token), body.version)
    visit.club.rates.hints.spend(visit.client)
    hint = await while_connected(request, visit.club.hints.hint(view, visit.client))
    await visit.change(coaching.take_hint, body.version)
    return hint


@router.post("/review", openapi_extra=SPECTATORS_TOO)
async def get_review(visit: Anyone) -> ReviewState:
    """Start the review of a finished game, or ask how far it has got. Ask again until it is there."""
    sight.onlooker(visit.table, visit.token)
    table, seats = visit.table, coaching.seats_to_judge(visit.table)
    status = await visit.club.reviews.ask(
        table.id, table.state.version, visit.client, seats, table.course.record
    )
    return ReviewState(**status._asdict())


@router.post("/variation", openapi_extra=SPECTATORS_TOO)
async def try_variation(visit: Anyone, body: Variation) -> Frame:
    """How a finished game would have stood after other moves. Nothing is stored."""
    sight.onlooker(visit.table, visit.token)
    visit.club.rates.requests.spend(visit.client, coaching.REQUESTS_IN_A_REPLAY)
    return await asyncio.to_thread(coaching.variation, visit.table, body)


@router.post("/branch", status_code=201)
async def play_on(visit: Member, body: Branch) -> Created:
    """Play on from a move of a finished game, against bots, at a new private table."""
    return await lobby.branch(visit.club, visit.id, visit.token, body, visit.client)
