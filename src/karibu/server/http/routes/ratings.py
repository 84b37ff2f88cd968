"""Ladders, profiles and results."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import PlainTextResponse

from karibu.server.http.dependencies import errors, services_of
from karibu.server.http.membership import MemberName, Organiser, Visitor, database_of
from karibu.server.schemas.ratings import GameResult, Ladder, Profile, ResultList, Voiding
from karibu.server.schemas.requests import Count
from karibu.server.services import corrections, profiles

router = APIRouter(prefix="/api", tags=["ratings"], responses=errors(404))

Id = Annotated[str, Path(max_length=100)]


@router.get("/ladders/{game}")
async def get_ladder(request: Request, game: Id, offset: Annotated[Count, Query()] = 0) -> Ladder:
    """The members who have a rating in the game."""
    return await database_of(request).read(lambda at: profiles.ladder(at, game, offset))


@router.get("/members/{name}")
async def get_profile(request: Request, me: Visitor, name: MemberName) -> Profile:
    """A member's ratings, with their charts and head-to-head results."""
    return await database_of(request).read(lambda at: profiles.profile(at, name, me))


@router.get("/members/{name}/results")
async def list_results(
    request: Request, me: Visitor, name: MemberName, before: Annotated[Count | None, Query()] = None
) -> ResultList:
    """A member's latest club games. `before` is the `number` of the last one that I have."""
    return await database_of(request).read(lambda at: profiles.results_of(at, name, before, me))


@router.get("/results/{id}")
async def get_result(request: Request, me: Visitor, id: Id) -> GameResult:
    """How a club game came out, and what it did to the ratings. The id is its table's."""
    return await database_of(request).read(lambda at: profiles.result(at, id, me))


@router.get(
    "/results/{id}/record",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
async def get_result_record(request: Request, me: Visitor, id: Id) -> Response:
    """The game's record, even if its table is gone."""
    return PlainTextResponse(await database_of(request).read(lambda at: profiles.record(at, id, me)))


@router.post("/results/{id}/void", status_code=204, responses=errors(401))
async def void_result(request: Request, me: Organiser, id: Id, body: Voiding) -> None:
    """An organiser makes a finished game count for nothing. The later ratings are worked out again."""
    services = services_of(request)
    await corrections.void(services.store, id, me, body.reason, services.tables.clock.now())
