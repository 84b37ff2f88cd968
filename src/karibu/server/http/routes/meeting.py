"""The club's lobby: what it shows, finding a game, and challenges."""

from typing import Annotated

from fastapi import APIRouter, Path, Request

from karibu.server.http.dependencies import client_of, errors, services_of
from karibu.server.http.membership import InGoodStanding, Visitor
from karibu.server.schemas.meeting import Challenge, LobbyState, NewChallenge, Seek, Terms
from karibu.server.services.lobby_view import lobby_for

router = APIRouter(prefix="/api", tags=["lobby"], responses=errors(401, 404, 409))

ChallengeId = Annotated[str, Path(max_length=100)]


@router.get("/lobby")
async def get_lobby(request: Request, me: Visitor) -> LobbyState:
    """The listed tables, and for a member who is here and their challenges. Asking counts as being here."""
    return await lobby_for(services_of(request).tables, me)


@router.put("/lobby/seek")
async def start_seeking(request: Request, me: InGoodStanding, body: Terms) -> Seek:
    """Find me a game against members of like rating who want the same terms."""
    return await services_of(request).seeking.start(me, body, client_of(request))


@router.patch("/lobby/seek")
async def go_on_seeking(request: Request, me: InGoodStanding) -> Seek:
    """Say that I am still waiting. Send it every few seconds, until the answer has a table."""
    return await services_of(request).seeking.renew(me)


@router.post("/lobby/seek/bot")
async def take_offered_bot(request: Request, me: InGoodStanding) -> Seek:
    """Play the bot that is on offer, on the same terms."""
    return await services_of(request).seeking.take_bot(me)


@router.delete("/lobby/seek")
async def stop_seeking(request: Request, me: InGoodStanding) -> Seek:
    """Stop. If a game has just been found, it stands, and the answer has its table."""
    return await services_of(request).seeking.stop(me)


@router.post("/challenges", status_code=201)
async def make_challenge(request: Request, me: InGoodStanding, body: NewChallenge) -> Challenge:
    """Challenge a member to a game of two."""
    return await services_of(request).challenging.make(me, body)


@router.post("/challenges/{id}/accept")
async def accept_challenge(request: Request, me: InGoodStanding, id: ChallengeId) -> Challenge:
    """Start the game. Accepting twice gives the same table."""
    return await services_of(request).challenging.accept(me, id)


@router.delete("/challenges/{id}", status_code=204)
async def dismiss_challenge(request: Request, me: InGoodStanding, id: ChallengeId) -> None:
    """Decline a challenge, or withdraw my own."""
    await services_of(request).challenging.dismiss(me, id)
