"""What organisers send and are sent."""

from typing import Literal

from pydantic import Field

from karibu.server.schemas.accounts import Account, LogEntry, Name
from karibu.server.schemas.answers import Answer
from karibu.server.schemas.requests import Request


class ClubChange(Request):
    name: Name | None = None
    joining: Literal["open", "invited"] | None = None


class MemberChange(Request):
    name: Name | None = None
    muted: bool | None = None
    suspended: bool | None = None
    reason: str | None = None
    """For muting or suspending. It goes in the log, where the member can read it."""


class NewClubInvitation(Request):
    uses: int = Field(1, ge=1, le=1_000)
    days: int = Field(14, ge=1, le=365)


class IssuedLink(Answer):
    id: str
    secret: str
    """It is not shown again."""
    expires_at: float


class OpenInvitation(Answer):
    id: str
    uses_left: int
    expires_at: float


class OpenInvitations(Answer):
    invitations: list[OpenInvitation]


class Roster(Answer):
    members: list[Account]
    count: int
    """Of all who match."""


class OrganiserLog(Answer):
    entries: list[LogEntry]
    more: bool
