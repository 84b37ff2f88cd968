"""Following a game on the cardboard."""

from fastapi import APIRouter, Depends, Request

from karibu.server.cost import in_thread
from karibu.server.http.dependencies import client_of, costly, services_of
from karibu.server.http.disconnect import while_connected
from karibu.server.http.routes.lobby import FILE_BODY
from karibu.server.schemas.answers import ReviewState
from karibu.server.schemas.cardboard import (
    NewNotebook,
    NotebookChange,
    NotebookHint,
    NotebookLook,
    NotebookRecord,
    NotebookState,
)
from karibu.server.services import cardboard

router = APIRouter(prefix="/api/cardboard", tags=["cardboard"], dependencies=[Depends(costly)])


@router.post("")
async def begin_notebook(body: NewNotebook) -> NotebookState:
    """Start to follow a game. Nothing is stored: keep the `record`, and send it with each request."""
    return await in_thread(cardboard.begin, body)


@router.post("/file", openapi_extra={"requestBody": FILE_BODY})
async def read_notebook(request: Request) -> NotebookState:
    """Go on from a file that holds a seat's record."""
    return await in_thread(cardboard.read_file, await request.body())


@router.post("/look")
async def look_at_notebook(body: NotebookLook) -> NotebookState:
    """How the game stands, or how it stood before an entry."""
    return await in_thread(cardboard.look, body)


@router.post("/change")
async def change_notebook(body: NotebookChange) -> NotebookState:
    """Add an entry, answer a question or mend the game. What breaks a rule is refused."""
    return await in_thread(cardboard.change, body)


@router.post("/hint")
async def notebook_hint(request: Request, body: NotebookRecord) -> NotebookHint:
    """The best few moves, worked out from the seat's view alone."""
    services, client = services_of(request), client_of(request)
    view, record = await in_thread(cardboard.for_hint, body.record)
    services.rates.hints.spend(client)
    return NotebookHint(hint=await while_connected(request, services.hints.hint(view, client)), record=record)


@router.post("/review")
async def notebook_review(request: Request, body: NotebookRecord) -> ReviewState:
    """Start the review of the seat's decisions, or ask how far it has got. Ask again until it is there."""
    status = services_of(request).reviews.ask_for_notebook(body.record, client_of(request))
    return ReviewState(**status._asdict())
