"""Joining the club, signing in and out, and a member's own account."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response

from karibu.server import browser_key
from karibu.server.http import cookies
from karibu.server.http.dependencies import Bearer, client_of, errors, services_of
from karibu.server.http.devices import device_name
from karibu.server.http.membership import MemberName, SignedIn, Visitor, database_of
from karibu.server.schemas.accounts import (
    Account,
    Application,
    Blocked,
    ClubInfo,
    Confirmation,
    Credentials,
    KeyHeld,
    KeyOffered,
    LinkOwner,
    Marks,
    MemberKey,
    NewMarks,
    OwnAccount,
    PasswordChange,
    PasswordLink,
    PasswordReset,
)
from karibu.server.services import browsers, personal_data
from karibu.server.services.accounts import Asker, Entry
from karibu.server.store import blocks, club, learnt, sign_ins

router = APIRouter(prefix="/api", tags=["members"], responses=errors(401))


async def _asker(request: Request, key: Bearer) -> Asker:
    device = device_name(request.headers.get("user-agent", ""))
    return Asker(client_of(request), device, cookies.read(request, "device"), key)


Asking = Annotated[Asker, Depends(_asker)]


def _entered(request: Request, response: Response, entry: Entry) -> MemberKey:
    cookies.write(request, response, "device", entry.proof)
    return MemberKey(key=entry.key)


@router.get("/club")
async def describe_club(request: Request, me: Visitor) -> ClubInfo:
    """The club, and who I am in it."""
    name, joining = await database_of(request).read(club.settings)
    account = Account.model_validate(me, from_attributes=True) if me else None
    return ClubInfo(name=name, joining=joining, me=account)


@router.post("/keys/cookie")
async def keep_key_in_cookie(request: Request, response: Response, body: KeyOffered) -> KeyHeld:
    """Give a browser its key as an HttpOnly cookie, or renew the one that it has."""
    key, held = await browsers.settle_key(services_of(request).accounts, browser_key.in_cookie.get(), body)
    cookies.write(request, response, "key", key)
    return held


@router.post("/members", status_code=201, responses=errors(409))
async def join_club(request: Request, response: Response, asker: Asking, body: Application) -> MemberKey:
    """Become a member. A guest who sends their owner key as the token keeps its games."""
    return _entered(request, response, await services_of(request).accounts.join(body, asker))


@router.post("/sign-in")
async def sign_in(request: Request, response: Response, asker: Asking, body: Credentials) -> MemberKey:
    """Get a new key. A guest who sends their owner key as the token keeps its games."""
    return _entered(request, response, await services_of(request).accounts.sign_in(body, asker))


@router.post("/sign-out", status_code=204)
async def sign_out(request: Request, _: SignedIn, key: Bearer) -> None:
    """End the key that is given as the token."""
    await services_of(request).accounts.sign_out(key or "")


@router.post("/password-link")
async def read_password_link(request: Request, body: PasswordLink) -> LinkOwner:
    """Whose password a one-time link sets. This does not use it up."""
    return LinkOwner(name=(await services_of(request).accounts.owner_of_link(body.link)).name)


@router.post("/password-reset", responses=errors(409))
async def reset_password(
    request: Request, response: Response, asker: Asking, body: PasswordReset
) -> MemberKey:
    """Set a password by a one-time link, and sign in. Every earlier sign-in ends."""
    return _entered(request, response, await services_of(request).accounts.reset_password(body, asker))


@router.get("/account")
async def get_account(request: Request, me: SignedIn, key: Bearer) -> OwnAccount:
    """My account, with my sign-ins, my blocks and what organisers have done to it."""
    return await database_of(request).read(lambda at: personal_data.account(at, me, key))


@router.post("/account/password", status_code=204)
async def change_password(
    request: Request, response: Response, me: SignedIn, asker: Asking, body: PasswordChange
) -> None:
    """Change my password. My other sign-ins end."""
    proof = await services_of(request).accounts.change_password(me, body, asker)
    cookies.write(request, response, "device", proof)


@router.delete("/account/sign-ins", status_code=204)
async def end_other_sign_ins(request: Request, me: SignedIn, key: Bearer) -> None:
    """End all of my sign-ins but this one."""
    await database_of(request).write(lambda at: sign_ins.end_all(at, me.person_id, but=key))


@router.delete("/account/sign-ins/{id}", status_code=204, responses=errors(404))
async def end_sign_in(
    request: Request, me: SignedIn, id: Annotated[str, Path(pattern="^[0-9a-f]+$")]
) -> None:
    """End one of my sign-ins."""
    await database_of(request).write(lambda at: sign_ins.end_by_id(at, me.person_id, id))


@router.put("/account/blocks/{name}", responses=errors(404, 409))
async def block_member(request: Request, me: SignedIn, name: MemberName) -> Blocked:
    """Block a member."""
    names = await database_of(request).write(lambda at: blocks.set_blocked(at, me.person_id, name, True))
    return Blocked(blocked=names)


@router.delete("/account/blocks/{name}", responses=errors(404, 409))
async def unblock_member(request: Request, me: SignedIn, name: MemberName) -> Blocked:
    """Lift a block."""
    names = await database_of(request).write(lambda at: blocks.set_blocked(at, me.person_id, name, False))
    return Blocked(blocked=names)


@router.get("/account/learnt")
async def get_marks(request: Request, me: SignedIn) -> Marks:
    """The lessons and puzzles that I have finished."""
    return Marks(marks=await database_of(request).read(lambda at: learnt.of(at, me.person_id)))


@router.post("/account/learnt", responses=errors(409))
async def add_marks(request: Request, me: SignedIn, body: NewMarks) -> Marks:
    """Add to them. `helped` never replaces `done`."""
    return Marks(marks=await database_of(request).write(lambda at: learnt.add(at, me.person_id, body.marks)))


@router.get("/account/data")
async def download_data(request: Request, me: SignedIn) -> Response:
    """All that the server keeps about me, as one JSON file."""
    services = services_of(request)
    services.rates.downloads.spend(me.person_id)
    headers = {"Content-Disposition": 'attachment; filename="karibu-data.json"'}
    return Response(await personal_data.download(services.tables, me), 200, headers, "application/json")


@router.post("/account/delete", status_code=204)
async def delete_account(request: Request, me: SignedIn, asker: Asking, body: Confirmation) -> None:
    """Delete my account. I resign my running games, and the others keep all of theirs."""
    services = services_of(request)
    await services.accounts.confirm(me, body.password, asker)
    await personal_data.delete(services.tables, me)
