"""What clients send."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from karibu.server.browser_key import meant_by
from karibu.table.state import Reactions
from karibu.table.time_control import TimeControl

MAX_NESTING = 8
MOST_MOVES_AT_ONCE = 100
OWNER_KEY = r"^[A-Za-z0-9_-]{32,100}$"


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
OwnerKey = Annotated[str, Field(pattern=OWNER_KEY), AfterValidator(meant_by)]
Secret = Annotated[Word, AfterValidator(meant_by)]
"""A token or a key."""


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class ClockSetting(Request):
    """Either a `bank` with an `increment`, or `days`."""

    bank: float | None = Field(default=None, ge=5, le=86_400)
    """Each player's seconds for the whole game."""
    increment: float | None = Field(default=None, ge=0, le=3_600)
    """The seconds that a player gains after each of their turns. Left out, it is 0."""
    days: int | None = Field(default=None, ge=1, le=30)
    """A player's days for each turn."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.bank is None) == (self.days is None) or (self.days and self.increment):
            raise ValueError("give either bank and increment, or days")
        return self

    @property
    def control(self) -> TimeControl:
        return TimeControl(days=self.days) if self.days else TimeControl(self.bank, self.increment or 0)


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
    """How Jambo waits for a Guard or a Rain Maker. Left out, it is `quick`, or what suits the `clock`."""
    reaction_seconds: float | None = Field(default=None, ge=0.1, le=60)
    """The silence that counts as a pass with `timed` reactions. Left out, it is 4."""
    away_seconds: float | None = Field(default=None, ge=1, le=366 * 86400)
    """How long a player may hold up the table before the others may hand the seat to a bot."""
    clock: ClockSetting | None = None
    """Whoever runs out of time loses. Left out, there is no clock."""
    record: Text | None = None
    """Go on from this record. The table then has no `friend` seat."""
    position: Document | None = None
    """Start from this position. The table then has no `friend` seat."""
    hints: bool | None = None
    """Allow hints although several people play. One person among bots may always ask."""
    guided: bool | None = None
    """Have the page explain each card when it first matters. For one `me` seat among bots; it is assisted."""
    rated: bool | None = None
    """For members only. The seats are drawn, and the game is dealt, once all are taken."""
    listed: bool | None = None
    """Show the table in the lobby, where any member may take a free seat."""
    spectators: bool | None = None
    """Whether people with no seat may watch. Left out, they may."""
    owner_key: OwnerKey | None = None
    """Lists the table under this key, which then works as its token too."""


class Join(Request):
    invite: Word | None = None
    """A member needs none at a listed table."""
    name: Text | None = None
    owner_key: OwnerKey | None = None


class Claim(Request):
    owner_key: OwnerKey


class Adoption(Request):
    keys: list[OwnerKey] = Field(min_length=1, max_length=16)


class Move(Request):
    version: int
    """The version that the move answers."""
    move: str | None = None
    moves: list[Word] | None = Field(None, min_length=1, max_length=MOST_MOVES_AT_ONCE)
    """In place of `move`: several of one seat's moves, made all or not at all, and taken back together."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if (self.move is None) == (self.moves is None):
            raise ValueError("give either move or moves")
        return self

    @property
    def wanted(self) -> list[str]:
        return self.moves or [self.move or ""]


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
    cheetah: Literal["pay", "cards", "ask"] | None = None
    """What to give for the rival's Cheetah. Left out, it is `ask`."""


class BotChoice(Request):
    level: Word


class Rename(Request):
    name: Text


class NewInvitation(Request):
    revoke: bool | None = None
    """Whether the earlier ones stop working."""
    keep: Word | None = None
    """An invitation that I have. If it still works, it is the answer, and none is made."""


class NewLink(Request):
    revoke: bool | None = None
    """Whether my other tokens and keys stop working, at this table and its rematches."""
    owner_key: OwnerKey | None = None
    """With `revoke`: this device's key, which stays in or is let in, in place of the secret that asks."""


class Say(Request):
    text: Text
    id: Word | None = None
    """Chosen by the client. A line that is sent again with the same id is posted once."""


class ChatRead(Request):
    number: Count
    """That of the last line that I have read."""


class Hello(Request):
    """A socket's first message. Send it again to change seat."""

    model_config = ConfigDict(extra="ignore")

    type: Literal["hello"] | None = None
    token: Secret | None = None
    """Left out by a spectator."""
    seat: Count | None = None
    since: Count | None = None
    """The version that I have. The first push then has the events since."""
    frames: bool | None = None


class Poll(Request):
    watcher: Word
    """Random, and the same in each of my polls. They then count as one socket."""
    mark: Word | None = None
    """From the last answer that had a table. Without it, the answer comes at once."""
    seat: Count | None = None
    since: Count | None = None
    """The version that I have. The table then has the events since."""
    frames: bool | None = None
    chat_after: Count = 0
    """The number of the last line of chat that I have."""
    socket_failed: bool = False
    """I have tried the socket in vain. The server's log then says, once, what to fix."""


class Ping(Request):
    """Asks for a `Pong`, by which a page that has slept learns whether its socket still lives."""

    type: Literal["ping"]
