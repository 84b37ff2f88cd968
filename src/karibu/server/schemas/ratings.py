"""What is sent about ratings and results."""

from pydantic import Field

from karibu.server.schemas.answers import Answer
from karibu.server.schemas.requests import Request


class ShownRating(Answer):
    rating: int
    provisional: bool
    """It rests on too few games to be trusted."""


class MemberRating(ShownRating):
    games: int
    wins: int
    rank: int | None
    """On the ladder. Null while the rating is provisional, and for a suspended member."""


class Rung(MemberRating):
    name: str
    played_at: float


class Ladder(Answer):
    members: list[Rung]
    """The best first, and those with a provisional rating after the rest."""
    more: bool
    bots: dict[str, int]
    """Each level's fixed rating."""


class RatingPoint(Answer):
    games: int
    rating: int
    at: float


class Rivalry(Answer):
    """It has neither a name nor a bot if the rival has left the club."""

    name: str | None
    bot: str | None
    ahead: int
    level: int
    behind: int


class Profile(Answer):
    name: str
    joined_at: float
    ratings: dict[str, MemberRating]
    """For each game in which the member has a rated result."""
    charts: dict[str, list[RatingPoint]]
    """By game, the rating after each of the latest games, oldest first."""
    rivals: dict[str, list[Rivalry]]
    """By game, how the member has finished against those whom they have met most in rated games."""
    against_me: dict[str, Rivalry]
    """The same against the member who asks."""


class ResultSeat(Answer):
    """It has neither a name nor a bot if its player has left the club."""

    name: str | None
    bot: str | None
    place: int
    score: int | None
    gave_up: bool
    """Resigned, stayed away or ran out of time."""
    rating: int | None
    """After the game, if it counted."""
    change: int | None


class GameResult(Answer):
    id: str
    """That of its table."""
    number: int
    game: str
    rules: str
    rated: bool
    void: bool
    reason: str
    ended_at: float
    seats: list[ResultSeat]
    has_table: bool
    """Whether I can still open its table."""
    has_record: bool
    """False if the table was closed to spectators, and I did not play."""


class ResultList(Answer):
    results: list[GameResult]
    """The newest first."""
    more: bool


class Voiding(Request):
    reason: str = Field("", max_length=200)
    """For the organisers' log."""
