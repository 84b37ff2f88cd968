"""The mistakes in my reviewed games, to try again."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request

from karibu.server.http.dependencies import Member, costly, errors, services_of
from karibu.server.http.routes.learn import GameName
from karibu.server.schemas.learning import Mistakes, Owner, Practice, PuzzleTry
from karibu.server.schemas.requests import Count
from karibu.server.services import mistakes

router = APIRouter(prefix="/api", tags=["learning"], responses=errors(404), dependencies=[Depends(costly)])


@router.post("/learn/{game}/mistakes")
async def list_my_mistakes(request: Request, game: GameName, body: Owner) -> Mistakes:
    """The mistakes that the reviews of my latest games found in my seats."""
    return await mistakes.listed(services_of(request).store, game, body.owner_keys)


@router.post("/tables/{id}/mistakes/{at}", responses=errors(401, 403, 409))
async def try_mistake(asked: Member, at: Annotated[Count, Path()], body: PuzzleTry) -> Practice:
    """The decision that I got wrong after `at` moves, as a puzzle. The table does not change."""
    table = await asked.services.tables.read(asked.id)
    database = asked.services.store.database
    return await mistakes.tried(database, table, asked.id, table.person(asked.caller), at, body)
