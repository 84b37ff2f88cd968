"""Who sits where: invitations, personal links and bots that stand in."""

from fastapi import APIRouter, Request, Response

from karibu.server.http.dependencies import Member, SeatNumber, TableId, club_of, errors
from karibu.server.http.schemas.answers import Invitation, Joined, PersonalLink, TableState
from karibu.server.http.schemas.requests import BotChoice, Claim, Join, Reissue, Rename
from karibu.server.tables import access, seating

router = APIRouter(prefix="/api/tables/{id}", tags=["seats"], responses=errors(401, 403, 404, 409))


@router.post("/join")
async def join_table(request: Request, id: TableId, body: Join) -> Joined:
    """Sit down in the next free `friend` seat. An owner key that has a seat gets the same one again."""
    club = club_of(request)
    _, joined = await club.change(id, lambda table: seating.join(table, body, club.settings.limits))
    return joined


@router.post("/claim", response_model=TableState)
async def claim_table(visit: Member, body: Claim) -> Response:
    """List the table under an owner key too, as a device does that has opened a personal link."""
    return await visit.act(access.claim, body.owner_key, visit.token)


@router.post("/invite")
async def issue_invitation(visit: Member, body: Reissue) -> Invitation:
    """The host makes another invitation."""
    return Invitation(invite=await visit.change(access.invite, bool(body.revoke)))


@router.post("/start", response_model=TableState)
async def start_with_bots(visit: Member, body: BotChoice) -> Response:
    """The host puts bots in the empty seats."""
    return await visit.act(seating.fill_with_bots, body.level)


@router.patch("/seats/{number}", response_model=TableState)
async def rename_seat(visit: Member, number: SeatNumber, body: Rename) -> Response:
    """Change my name."""
    return await visit.act(seating.rename, number, body.name, visit.club.settings.limits)


@router.delete("/seats/{number}", response_model=TableState)
async def free_seat(visit: Member, number: SeatNumber) -> Response:
    """The host empties a friend's seat. The table waits until it is filled again."""
    return await visit.act(seating.free, number)


@router.post("/seats/{number}/link")
async def issue_link(visit: Member, number: SeatNumber, body: Reissue) -> PersonalLink:
    """A new token for my seat. From the host, for a friend's seat, it always revokes the old ones."""
    return PersonalLink(token=await visit.change(access.link, number, bool(body.revoke), visit.token))


@router.put("/seats/{number}/bot", response_model=TableState)
async def hand_to_bot(visit: Member, number: SeatNumber, body: BotChoice) -> Response:
    """Let a bot play my seat, or that of someone who has held up the table for too long."""
    return await visit.act(seating.hand_to_bot, number, body.level)


@router.delete("/seats/{number}/bot", response_model=TableState)
async def take_from_bot(visit: Member, number: SeatNumber) -> Response:
    """Take my seat back."""
    return await visit.act(seating.take_from_bot, number)
