"""What a table knows besides its game and chat. It is stored as JSON: add fields only, with defaults."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from karibu.server.http.schemas.answers import Status
from karibu.server.http.schemas.requests import Reactions
from karibu.server.services.refusal import Refusal
from karibu.server.tables.keys import digest

HOST = 0
"""The people at a table are numbered as they come, so the one who made it is the first."""


@dataclass(frozen=True, slots=True)
class StandingOrders:
    guard: Literal["always", "never", "ask"] = "ask"
    rain_maker: tuple[str, ...] | None = None
    bid_up_to: int | None = None


@dataclass(slots=True)
class Seat:
    person: int | None = None
    name: str | None = None
    bot: str | None = None
    resigned: bool = False
    orders: StandingOrders = StandingOrders()

    @property
    def empty(self) -> bool:
        return self.person is None and self.bot is None

    @property
    def player(self) -> int | None:
        """The person who makes this seat's moves, if no bot does."""
        return self.person if self.bot is None and not self.resigned else None


@dataclass(frozen=True, slots=True)
class Ending:
    reason: Literal["played", "resigned", "too-long"]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class UndoWish:
    seat: int
    to: int
    agreed: tuple[int, ...]


@dataclass(slots=True)
class State:
    game: str
    seats: list[Seat]
    private: bool
    reactions: Reactions
    reaction_seconds: float
    away_seconds: float
    created_at: float
    hints: bool = False
    guided: bool = False

    # Digests. The first two map to the person whom they stand for.
    tokens: dict[str, int] = field(default_factory=dict)
    owner_keys: dict[str, int] = field(default_factory=dict)
    invitations: tuple[str, ...] = ()
    people: int = 1

    version: int = 0
    revision: int = 0
    updated_at: float = 0
    waiting_since: float = 0
    clock_extended: bool = False
    undo_wish: UndoWish | None = None
    ending: Ending | None = None
    rematch: str | None = None

    # Copied from the game, so that a list of tables replays none.
    move_count: int = 0
    turn: int | None = None

    assisted: bool = False
    """The record is marked so, or not all of the people's moves were their own and made at this table."""

    def copy(self) -> Self:
        seats = [replace(seat) for seat in self.seats]
        return replace(self, seats=seats, tokens=dict(self.tokens), owner_keys=dict(self.owner_keys))

    @property
    def status(self) -> Status:
        if self.ending:
            return "over"
        return "waiting" if any(seat.empty for seat in self.seats) else "playing"

    @property
    def to_move(self) -> int | None:
        return self.turn if self.status == "playing" else None

    @property
    def present(self) -> set[int]:
        """The people who still have a way in."""
        return {*self.tokens.values(), *self.owner_keys.values()}

    @property
    def allows_hints(self) -> bool:
        people = [seat for seat in self.seats if seat.empty or seat.person is not None]
        return self.hints or len(people) == 1

    def shut(self) -> None:
        """Leave nobody a way in, so that the table is erased."""
        self.tokens.clear()
        self.owner_keys.clear()

    def admits(self, token: str | None) -> bool:
        return self._holder(token) is not None

    def person_with(self, token: str | None) -> int:
        person = self._holder(token)
        if person is None:
            raise Refusal(401, "server-bad-token")
        return person

    def _holder(self, token: str | None) -> int | None:
        if token is None:
            return None
        key = digest(token)
        return self.tokens.get(key, self.owner_keys.get(key))

    def seats_of(self, person: int | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if person is not None and seat.person == person]

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Refusal(404, "server-no-such-seat")
        return self.seats[number]

    def own_seat(self, person: int, number: int) -> Seat:
        seat = self.seat(number)
        if seat.person != person:
            raise Refusal(403, "server-not-your-seat")
        return seat

    def vacate(self, number: int) -> None:
        self.seats[number] = Seat()
        self.undo_wish = None

    def waits_for(self, person: int | None) -> bool:
        return person is not None and self.to_move is not None and self.seats[self.to_move].player == person

    def require_version(self, version: int) -> None:
        if version != self.version:
            raise Refusal(409, "server-stale-version", version=self.version)

    def require_unfinished(self) -> None:
        if self.ending:
            raise Refusal(409, "server-game-over")

    def require_turn(self, person: int, version: int) -> None:
        self.require_version(version)
        self.require_playing()
        if not self.waits_for(person):
            mine = self.to_move in self.seats_of(person)
            raise Refusal(403, "server-bot-has-your-seat" if mine else "server-not-your-turn")

    def require_playing(self) -> None:
        self.require_unfinished()
        if self.status == "waiting":
            raise Refusal(409, "server-seats-empty")


def require_host(person: int) -> None:
    if person != HOST:
        raise Refusal(403, "server-host-only")
