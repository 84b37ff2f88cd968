"""What is sent about members and their accounts."""

from typing import Annotated, Literal

from pydantic import Field

from karibu.server.schemas.answers import Answer
from karibu.server.schemas.requests import OwnerKey, Request, Word

Name = Annotated[str, Field(min_length=1, max_length=1_000)]
Password = Annotated[str, Field(max_length=1_000)]
Mark = Literal["done", "helped"]
Exercise = Annotated[str, Field(pattern=r"^[!-~]{1,120}$")]


class Credentials(Request):
    name: Name
    password: Password


class Application(Credentials):
    invitation: Word | None = None
    """Needed while joining is by invitation."""


class PasswordChange(Request):
    password: Password
    new_password: Password


class PasswordLink(Request):
    link: Word
    """The secret of a one-time link."""


class PasswordReset(PasswordLink):
    password: Password


class Confirmation(Request):
    password: Password


class NewMarks(Request):
    marks: dict[Exercise, Mark] = Field(max_length=100)
    """By `GAME/lessons/NAME` or `GAME/puzzles/ID`."""


class KeyOffered(Request):
    key: OwnerKey
    """What the cookie is to hold, if the browser has none."""
    replace: bool = False
    """Even if it has one. A guest's key never replaces a member's."""


class KeyHeld(Answer):
    came: Literal["none", "same", "other"]
    """The key in the cookie that came with the request, compared with the one that is offered."""
    ended: bool
    """Whether the offered key is that of a sign-in that has ended. It is then not taken."""
    member: str | None
    """The name of the member whose key the cookie now holds."""


class MemberKey(Answer):
    key: str
    """It works wherever an owner key does, until it is signed out."""


class LinkOwner(Answer):
    name: str


class Account(Answer):
    name: str
    joined_at: float
    organiser: bool
    suspended: bool
    muted: bool


class ClubInfo(Answer):
    name: str | None
    joining: Literal["open", "invited"]
    me: Account | None
    """Null for a guest."""


class SignIn(Answer):
    id: str
    device: str
    """Its browser and system, if they are known."""
    started_at: float
    used_at: float
    """To within ten minutes."""
    current: bool


class LogEntry(Answer):
    at: float
    act: str
    organiser: str | None
    """Null if no organiser did it, or if they have deleted their account."""
    member: str | None
    detail: str


class OwnAccount(Account):
    sign_ins: list[SignIn]
    blocked: list[str]
    acts: list[LogEntry]
    """The latest 20 that organisers have done to me."""


class Blocked(Answer):
    blocked: list[str]


class Marks(Answer):
    marks: dict[str, Mark]
