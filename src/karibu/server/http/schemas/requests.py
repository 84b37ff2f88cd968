"""What clients send."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

MAX_NESTING = 8

Reactions = Literal["quick", "timed", "asked", "slow"]


def _shallow(value: dict[str, Any]) -> dict[str, Any]:
    level: list[Any] = [value]
    for _ in range(MAX_NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
    if level:
        raise ValueError(f"nested more than {MAX_NESTING} deep")
    return value


Document = Annotated[dict[str, Any], AfterValidator(_shallow)]
Word = Annotated[str, Field(min_length=1, max_length=100)]
Text = Annotated[str, Field(min_length=1)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
OwnerKey = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,100}$")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class NewTable(Request):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"game": "jambo", "seats": ["me", "bot:novice"]}]}
    )

    game: Word
    seats: list[Word] = Field(min_length=1, max_length=16)
    """In playing order: `me`, `friend` or `bot:LEVEL`."""
    rules: Word | Document | None = None
    """A preset's name, or the values that differ from the standard ones."""
    names: list[Text | None] | None = Field(None, max_length=16)
    """By seat. Only `me` seats take a name here."""
    reactions: Reactions | None = None
    """How Jambo waits for a Guard or a Rain Maker. Left out, it is `quick`."""
    reaction_seconds: float | None = Field(default=None, ge=0.1, le=60)
    """The silence that counts as a pass with `timed` reactions. Left out, it is 4."""
    away_seconds: float | None = Field(default=None, ge=1, le=366 * 86400)
    """How long a player may hold up the table before the others may hand the seat to a bot."""
    record: Text | None = None
    """Go on from this record. The table then has no `friend` seat."""
    position: Document | None = None
    """Start from this position. The table then has no `friend` seat."""
    hints: bool | None = None
    """Allow hints although several people play. One person among bots may always ask."""
    guided: bool | None = None
    """Have the page explain each card when it first matters. For one `me` seat among bots; it is assisted."""
    owner_key: OwnerKey | None = None
    """Lists the table under this key, which then works as its token too."""


class Join(Request):
    invite: Word
    name: Text | None = None
    owner_key: OwnerKey | None = None


class Claim(Request):
    owner_key: OwnerKey


class Move(Request):
    version: int
    """The version that the move answers."""
    move: str


class Wait(Request):
    version: int


class HintWanted(Request):
    version: int


class Variation(Request):
    at: Count
    """How many of the game's own moves come first."""
    moves: list[Word] = Field(max_length=50)
    """What the seat to move there does in place of what it did."""


class Branch(Request):
    at: Count
    """How many moves the new table keeps."""
    moves: list[Word] = Field([], max_length=50)
    """What the seat to move there does next, as in a variation."""
    owner_key: OwnerKey | None = None


class Undo(Request):
    version: int
    to: Count | None = None
    """How many moves stay. The next one must be mine. Left out, it is `undo.to` of the table."""


class Consent(Request):
    to: Count
    """`undo_request.to`, so that a yes is never taken for another request."""
    agree: bool


class Orders(Request):
    """A seat's private standing orders at a `slow` table."""

    guard: Literal["always", "never", "ask"]
    rain_maker: list[Word] | None = Field(max_length=100)
    """Play it for these ware cards and no others. Null asks."""
    bid_up_to: Count | None
    """In the rival's auctions, outbid by 1 up to this much. Null asks."""


class BotChoice(Request):
    level: Word


class Rename(Request):
    name: Text


class Reissue(Request):
    revoke: bool | None = None
    """Whether the earlier ones stop working."""


class Say(Request):
    text: Text


class Hello(Request):
    """A socket's first message. Send it again to change seat."""

    model_config = ConfigDict(extra="ignore")

    type: Literal["hello"] | None = None
    token: Word | None = None
    """Left out by a spectator."""
    seat: Count | None = None
    since: Count | None = None
    """The version that I have. The first push then has the events since."""
    frames: bool | None = None


class Ping(Request):
    """Asks for a `Pong`, by which a page that has slept learns whether its socket still lives."""

    type: Literal["ping"]
