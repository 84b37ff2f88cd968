"""Running the club."""

from collections.abc import Callable
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from fastapi import APIRouter, Query, Request
from sqlalchemy import Connection

from karibu.server.http.dependencies import errors, services_of
from karibu.server.http.membership import MemberName, Organiser, database_of
from karibu.server.schemas.accounts import Account
from karibu.server.schemas.organising import (
    ClubChange,
    IssuedLink,
    MemberChange,
    NewClubInvitation,
    OpenInvitation,
    OpenInvitations,
    OrganiserLog,
    Roster,
)
from karibu.server.schemas.requests import Count
from karibu.server.services import organising, own_tables
from karibu.server.store import club_links, members, organiser_log

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

LISTED = 50

router = APIRouter(prefix="/api/organiser", tags=["organiser"], responses=errors(401, 404, 409))

Offset = Annotated[Count, Query()]


async def _act(
    request: Request,
    act: Callable[Concatenate[Connection, float, Arguments], Result],
    *args: Arguments.args,
    **kwargs: Arguments.kwargs,
) -> Result:
    now = services_of(request).tables.clock.now()
    return await database_of(request).write(lambda at: act(at, now, *args, **kwargs))


@router.patch("/club", status_code=204)
async def change_club(request: Request, me: Organiser, body: ClubChange) -> None:
    """Name the club, or choose how people join it."""
    await _act(request, organising.change_club, me, body)


@router.get("/members")
async def list_members(
    request: Request, _: Organiser, search: Annotated[str, Query(max_length=100)] = "", offset: Offset = 0
) -> Roster:
    """The members whose names hold `search`, 50 at a time, the newest first."""
    found, count = await database_of(request).read(lambda at: members.matching(at, search, offset, LISTED))
    return Roster(members=[Account.model_validate(each, from_attributes=True) for each in found], count=count)


@router.patch("/members/{name}")
async def change_member(request: Request, me: Organiser, name: MemberName, body: MemberChange) -> Account:
    """Mute, suspend or rename a member, or lift the first two."""
    tables = services_of(request).tables
    old, new = await _act(request, organising.change_member, me, name, body, tables.limits)
    await own_tables.rename(tables, old, new.name)
    return Account.model_validate(new, from_attributes=True)


@router.post("/members/{name}/password-link", status_code=201)
async def issue_password_link(request: Request, me: Organiser, name: MemberName) -> IssuedLink:
    """A one-time link by which a member sets a new password. It ends any earlier one."""
    return await _act(request, organising.issue_password_link, me, name)


@router.get("/invitations")
async def list_club_invitations(request: Request, _: Organiser) -> OpenInvitations:
    """The invitations that still work."""
    now = services_of(request).tables.clock.now()
    links = await database_of(request).read(lambda at: club_links.invitations(at, now))
    return OpenInvitations(invitations=[OpenInvitation(**link._asdict()) for link in links])


@router.post("/invitations", status_code=201)
async def invite_to_club(request: Request, me: Organiser, body: NewClubInvitation) -> IssuedLink:
    """An invitation for so many people, and so many days."""
    return await _act(request, organising.invite, me, body)


@router.delete("/invitations/{id}", status_code=204)
async def withdraw_club_invitation(request: Request, me: Organiser, id: str) -> None:
    """End an invitation."""
    await _act(request, organising.withdraw_invitation, me, id)


@router.get("/log")
async def read_organiser_log(request: Request, _: Organiser, offset: Offset = 0) -> OrganiserLog:
    """What organisers have done, 50 acts at a time, the newest first."""
    entries = await database_of(request).read(lambda at: organiser_log.latest(at, offset, LISTED + 1))
    return OrganiserLog(entries=entries[:LISTED], more=len(entries) > LISTED)
