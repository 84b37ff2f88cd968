"""Making, listing and removing tables."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from karibu.server.http.dependencies import Bearer, Member, client_of, club_of, errors
from karibu.server.http.schemas.answers import Created, Rematch, SavedGame, TableList
from karibu.server.http.schemas.requests import Count, NewTable
from karibu.server.services import lobby
from karibu.server.tables import access

router = APIRouter(prefix="/api", tags=["tables"])

FILE_BODY = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


@router.post("/tables", status_code=201)
async def create_table(request: Request, body: NewTable) -> Created:
    """Make a table. The token holds every `me` seat."""
    return await lobby.open_table(club_of(request), body, client_of(request))


@router.get("/tables", responses=errors(401))
async def list_tables(request: Request, key: Bearer, offset: Annotated[Count, Query()] = 0) -> TableList:
    """The tables of the owner key that is given as the token, with those that wait for me first."""
    return await lobby.tables_of(club_of(request), key, offset)


@router.post("/files", openapi_extra={"requestBody": FILE_BODY})
async def read_file(request: Request) -> SavedGame:
    """Check a saved record or position, and say what it holds. Nothing is stored."""
    return await lobby.read_file(club_of(request), await request.body(), client_of(request))


@router.delete("/tables/{id}", status_code=204, responses=errors(401, 404, 409))
async def delete_table(visit: Member) -> None:
    """Take the table off my list. It is erased when nobody else has it."""
    await visit.change(access.leave)


@router.post("/tables/{id}/rematch", responses=errors(401, 404, 409))
async def rematch(visit: Member) -> Rematch:
    """The same players and rules again, begun by the next seat. Asking twice gives the same table."""
    return Rematch(id=await lobby.rematch(visit.club, visit.id, visit.token, visit.client))
