"""Making, listing and removing tables."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from karibu.server.http.dependencies import (
    Bearer,
    Member,
    TableId,
    client_of,
    errors,
    json_response,
    services_of,
)
from karibu.server.http.membership import Visitor
from karibu.server.schemas.answers import Adopted, Created, Rematch, SavedGame, TableList
from karibu.server.schemas.requests import Adoption, Count, NewTable
from karibu.server.services import access

router = APIRouter(prefix="/api", tags=["tables"])

FILE_BODY = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


@router.post("/tables", status_code=201, responses=errors(401))
async def create_table(request: Request, body: NewTable, me: Visitor) -> Created:
    """Make a table. The token holds every `me` seat."""
    services = services_of(request)
    member = me or await services.accounts.find(body.owner_key)
    return await services.lobby.open_table(body, client_of(request), member)


@router.get("/tables", response_model=TableList, responses=errors(401))
async def list_tables(request: Request, key: Bearer, offset: Annotated[Count, Query()] = 0) -> Response:
    """The tables of the owner key that is given as the token, with those that wait for me first."""
    return json_response(await services_of(request).lobby.tables_of(key, offset))


@router.post("/keys/adopt", responses=errors(401))
async def adopt_keys(request: Request, key: Bearer, body: Adoption) -> Adopted:
    """Give the owner key that is given as the token the seats of other keys too. Those keep working."""
    return Adopted(more=await access.adopt(services_of(request).tables, key, body.keys))


@router.post("/files", openapi_extra={"requestBody": FILE_BODY})
async def read_file(request: Request, number: Annotated[Count, Query()] = 0) -> SavedGame:
    """Say what a saved file holds. `number` picks one of several games. Nothing is stored."""
    return await services_of(request).lobby.read_file(await request.body(), number, client_of(request))


@router.delete("/tables/{id}", status_code=204, responses=errors(401, 404, 409))
async def delete_table(request: Request, id: TableId, token: Bearer) -> None:
    """Take the table off my list. It is erased when nobody else has it."""
    await services_of(request).lobby.leave(id, token)


@router.post("/tables/{id}/rematch", responses=errors(401, 404, 409))
async def rematch(asked: Member) -> Rematch:
    """The same players and rules again, begun by the next seat. Asking twice gives the same table."""
    return Rematch(id=await asked.services.lobby.rematch(asked.id, asked.caller, asked.client))
