"""Who sits where: invitations, personal links and bots that stand in."""

from fastapi import APIRouter, Request, Response

from karibu.server.http.dependencies import Member, SeatNumber, TableId, errors, services_of
from karibu.server.http.membership import Visitor
from karibu.server.schemas.answers import Invitation, Joined, PersonalLink, TableState
from karibu.server.schemas.requests import BotChoice, Claim, Join, NewInvitation, NewLink, Rename
from karibu.server.services import access
from karibu.table import seating

router = APIRouter(prefix="/api/tables/{id}", tags=["seats"], responses=errors(401, 403, 404, 409))


@router.post("/join")
async def join_table(request: Request, id: TableId, me: Visitor, body: Join | None = None) -> Joined:
    """Sit down in the next free `friend` seat. An owner key that has a seat gets the same one again."""
    services, body = services_of(request), body or Join()
    return await access.join(services.tables, id, body, me or await services.accounts.find(body.owner_key))


@router.post("/claim", response_model=TableState)
async def claim_table(asked: Member, body: Claim) -> Response:
    """List the table under an owner key too, as a device does that has opened a personal link."""
    person_id = await asked.services.store.people.enrol(body.owner_key)
    return await asked.act(access.claim, person_id, asked.caller)


@router.post("/invite")
async def issue_invitation(asked: Member, body: NewInvitation) -> Invitation:
    """The host makes another invitation."""
    return Invitation(invite=await asked.change(access.invite, body))


@router.post("/start", response_model=TableState)
async def start_with_bots(asked: Member, body: BotChoice) -> Response:
    """The host puts bots in the empty seats."""
    await access.require_may_start(asked.services.tables, asked.id, asked.caller)
    return await asked.act(access.start_with_bots, body.level)


@router.patch("/seats/{number}", response_model=TableState)
async def rename_seat(asked: Member, number: SeatNumber, body: Rename) -> Response:
    """Change my name."""
    return await asked.act(seating.rename, number, body.name, asked.services.settings.limits.name_characters)


@router.delete("/seats/{number}", response_model=TableState)
async def free_seat(asked: Member, number: SeatNumber) -> Response:
    """The host empties a friend's seat, or a bot's. The table waits until it is filled again."""
    return await asked.act(access.free_seat, number)


@router.post("/seats/{number}/link")
async def issue_link(asked: Member, number: SeatNumber, body: NewLink) -> PersonalLink:
    """A new token for my seat. From the host, for a friend's seat, it always revokes the old ones."""
    return PersonalLink(token=await access.link(asked.services.tables, asked.id, asked.caller, number, body))


@router.put("/seats/{number}/bot", response_model=TableState)
async def hand_to_bot(asked: Member, number: SeatNumber, body: BotChoice) -> Response:
    """Let a bot play my seat, or that of someone who has held up the table for too long."""
    return await asked.act(seating.hand_to_bot, number, body.level)


@router.delete("/seats/{number}/bot", response_model=TableState)
async def take_from_bot(asked: Member, number: SeatNumber) -> Response:
    """Take my seat back."""
    return await asked.act(seating.take_from_bot, number)
