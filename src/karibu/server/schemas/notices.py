"""The shapes of asking for notices."""

from typing import Annotated

from pydantic import ConfigDict, Field

from karibu.server.schemas.answers import Answer
from karibu.server.schemas.requests import Request

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{16,100}={0,2}$")]


class PushInfo(Answer):
    public_key: str | None
    """A browser's `applicationServerKey`. Null if this server sends no notices."""


class SubscriptionKeys(Request):
    p256dh: Key
    auth: Key


class Device(Request):
    model_config = ConfigDict(extra="ignore")

    endpoint: str = Field(min_length=1, max_length=2_000, pattern=r"^[!-~]+$")


class NewSubscription(Device):
    """What a browser's `PushSubscription.toJSON()` gives."""

    keys: SubscriptionKeys
