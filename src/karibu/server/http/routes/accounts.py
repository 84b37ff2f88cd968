"""Joining the club, signing in and out, and a member's own account."""

from fastapi import APIRouter, Request

from karibu.server.http.dependencies import Bearer, errors, services_of
from karibu.server.http.membership import SignedIn, Visitor
from karibu.server.schemas.accounts import Account, ClubInfo, Credentials, MemberKey

router = APIRouter(prefix="/api", tags=["members"], responses=errors(401))


@router.get("/club")
async def describe_club(me: Visitor) -> ClubInfo:
    """The club, and who I am in it."""
    return ClubInfo(name=None, me=me and Account.model_validate(me, from_attributes=True))


@router.post("/members", status_code=201, responses=errors(409))
async def join_club(request: Request, body: Credentials) -> MemberKey:
    """Become a member."""
    return MemberKey(key=await services_of(request).accounts.join(body))


@router.post("/sign-in")
async def sign_in(request: Request, body: Credentials) -> MemberKey:
    """Get a new key."""
    return MemberKey(key=await services_of(request).accounts.sign_in(body))


@router.post("/sign-out", status_code=204)
async def sign_out(request: Request, _: SignedIn, key: Bearer) -> None:
    """End the key that is given as the token."""
    await services_of(request).accounts.sign_out(key or "")
