"""What the club's routes ask of whoever calls them."""

from typing import Annotated

from fastapi import Depends, Path, Request

from karibu.club.members import Member
from karibu.server.http.dependencies import Bearer, services_of
from karibu.server.refusal import Refusal
from karibu.server.store.database import Database

MemberName = Annotated[str, Path(max_length=1_000)]


def database_of(request: Request) -> Database:
    return services_of(request).store.database


async def _visitor(request: Request, key: Bearer) -> Member | None:
    return await services_of(request).accounts.find(key)


Visitor = Annotated[Member | None, Depends(_visitor)]
"""Anyone. None for a stranger or a guest."""


async def _signed_in(member: Visitor) -> Member:
    if member is None:
        raise Refusal(401, "club-members-only")
    return member


SignedIn = Annotated[Member, Depends(_signed_in)]
"""A member, who may be suspended."""


async def _in_good_standing(member: SignedIn) -> Member:
    member.require_good_standing()
    return member


async def _organiser(member: SignedIn) -> Member:
    member.require_organiser()
    return member


InGoodStanding = Annotated[Member, Depends(_in_good_standing)]
Organiser = Annotated[Member, Depends(_organiser)]
