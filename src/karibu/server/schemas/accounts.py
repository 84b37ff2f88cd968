"""What is sent about members and their accounts."""

from typing import Annotated

from pydantic import Field

from karibu.server.schemas.answers import Answer
from karibu.server.schemas.requests import Request, Text

Password = Annotated[str, Field(max_length=1_000)]


class Credentials(Request):
    name: Text
    password: Password


class MemberKey(Answer):
    key: str
    """It works wherever an owner key does, until it is signed out."""


class Account(Answer):
    name: str
    joined_at: float
    organiser: bool
    suspended: bool
    muted: bool


class ClubInfo(Answer):
    name: str | None
    me: Account | None
    """Null for a guest."""
