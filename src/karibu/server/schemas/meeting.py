"""What is sent about the lobby, where members meet: its tables, seeks and challenges."""

from typing import Literal

from pydantic import Field

from karibu.server.schemas.answers import Answer, TableSummary
from karibu.server.schemas.ratings import ShownRating
from karibu.server.schemas.requests import ClockSetting, Request, Text, Word


class Terms(Request):
    game: Word
    players: int = Field(2, ge=2, le=16)
    rules: Word = "standard"
    """A preset's name."""
    clock: ClockSetting | None = None
    rated: bool = True
    spectators: bool = True


class NewChallenge(Request):
    name: Text
    terms: Terms


class ListedTable(TableSummary):
    rules: str | None
    """The preset's name, if it has one's values."""
    ratings: list[ShownRating | None]
    """By seat."""


class Present(Answer):
    name: str
    ratings: dict[str, ShownRating]
    table: str | None
    """The listed table at which they are playing, if any."""


class Wanted(Answer):
    """A game that others are waiting to be paired for."""

    terms: Terms
    waiting: int


class Challenge(Answer):
    id: str
    name: str
    """The other member."""
    rating: ShownRating | None
    mine: bool
    """Whether I made it."""
    terms: Terms
    status: Literal["open", "declined", "accepted"]
    table: str | None
    """Once it is accepted."""


class LobbyState(Answer):
    tables: list[ListedTable]
    """The listed tables that have a free seat."""
    watch: list[ListedTable]
    """The listed games that are under way and open to spectators."""
    wanted: list[Wanted]
    here: list[Present]
    """Only members are told who is here."""
    challenges: list[Challenge]


class Seek(Answer):
    waited_seconds: float
    bot: str | None
    """The level that is on offer, once I have waited for long enough."""
    table: str | None
    """Once a game is found."""
