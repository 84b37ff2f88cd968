"""What a table knows besides its moves and chat. It is stored as JSON: add fields only, with defaults.

A person is a number here. One person may hold several seats, as people who share a device do.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from karibu.games.registry import RULEBOOKS
from karibu.table.errors import NoSuchSeat, NotAllowed, NotNow
from karibu.table.time_control import Running, SeatClock, TimeControl

Reactions = Literal["quick", "timed", "asked", "slow"]
Status = Literal["waiting", "playing", "over"]

HOST = 0
"""The person who makes a table."""


@dataclass(slots=True)
class Seat:
    person: int | None = None
    name: str | None = None
    bot: str | None = None
    """The level, or the host's own bot, that plays the seat. At a person's seat it is standing in."""
    resigned: bool = False
    """Its person is out of the game and cannot win: they gave up, or are out of time."""
    out_of_time: bool = False
    orders: dict[str, Any] = field(default_factory=dict)
    may_decline: bool = False
    """A rematch seated the person, who has not moved yet."""
    awaited: bool = False
    """A rematch with a clock seated the person, who has neither asked for it nor moved."""
    host_link_at: float | None = None
    member: str | None = None
    """The id of the club's member, at a table that is fair or listed."""

    @property
    def empty(self) -> bool:
        return self.person is None and self.bot is None

    @property
    def contender(self) -> int | None:
        """The person whose game this still is, even while a bot stands in."""
        return None if self.resigned else self.person

    @property
    def player(self) -> int | None:
        """The person who makes this seat's moves, if no bot does."""
        return self.contender if self.bot is None else None


@dataclass(frozen=True, slots=True)
class Ending:
    """The one outcome of a table's game. Unlike the engine's result, it knows who has resigned."""

    reason: Literal["played", "resigned", "time", "too-long"]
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
    private: bool = True
    """Made with no seat for a friend, so its host may know every card."""
    reactions: Reactions = "asked"
    reaction_seconds: float = 4
    away_seconds: float = 5 * 60
    skips_forced: bool = False
    """Nobody is asked for a forced move, unless making it would tell another person something."""
    hints: bool = False
    guided: bool = False
    tags: dict[str, str] = field(default_factory=dict)
    """Those of the record that the table was opened from, but for the table's own."""
    created_at: float = 0
    fair: bool = False
    """See `table.fair`."""
    rated: bool = False
    event: str | None = None
    """The tournament that it belongs to."""
    listed: bool = False
    spectators: bool = True
    """Whether people with no seat may watch."""

    host: int = HOST
    present: frozenset[int] = frozenset({HOST})
    """The people who have not left."""
    unread: dict[int, int] = field(default_factory=dict)
    """How many lines of chat wait for each person."""

    version: int = 0
    revision: int = 0
    updated_at: float = 0
    waiting_since: float = 0
    clock_extended: bool = False
    forced_run: int = 0
    """How many moves in a row the table has made."""
    undo_wish: UndoWish | None = None
    undo_floor: int = 0
    """So many moves stay for good, since someone who played them can no longer be asked."""
    ending: Ending | None = None
    rematch: str | None = None
    is_rematch: bool = False

    time_control: TimeControl | None = None
    clocks: tuple[SeatClock, ...] = ()
    """By seat, at a table with a time control."""
    running: Running | None = None
    downtime: float | None = None
    """The server's total downtime that the clocks have allowed for."""

    # Copied from the game, so that a list of tables replays none.
    move_count: int = 0
    turn: int | None = None
    scores: list[int] | None = None
    changed_rules: bool = False
    preset: str | None = None
    begun: bool = False
    """A person has made a choice."""
    assisted: bool = False
    """The record is marked so, or not all of the people's moves were their own and made at this table."""

    def copy(self) -> Self:
        return replace(self, seats=[replace(seat) for seat in self.seats], unread=dict(self.unread))

    def check(self) -> None:
        """Raise a ValueError if what was read back names a game or a seat that there is not."""
        named = [self.turn or 0, *(self.ending.winners if self.ending else ())]
        named += [self.undo_wish.seat] if self.undo_wish else []
        named += [self.running.seat] if self.running else []
        has_its_seats = all(0 <= number < len(self.seats) for number in named)
        has_its_seats &= len(self.clocks) == (len(self.seats) if self.time_control or self.running else 0)
        if not has_its_seats or self.game not in RULEBOOKS:
            raise ValueError("it names a game or a seat that there is not")

    @property
    def status(self) -> Status:
        if self.ending:
            return "over"
        return "waiting" if any(seat.empty for seat in self.seats) else "playing"

    @property
    def to_move(self) -> int | None:
        return self.turn if self.status == "playing" else None

    @property
    def allows_hints(self) -> bool:
        return not self.fair and (self.hints or self.has_one_person)

    @property
    def has_one_person(self) -> bool:
        """Whether bots have all seats but one."""
        return sum(seat.empty or seat.person is not None for seat in self.seats) == 1

    def seats_of(self, person: int | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if person is not None and seat.person == person]

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise NoSuchSeat("server-no-such-seat")
        return self.seats[number]

    def own_seat(self, person: int, number: int) -> Seat:
        seat = self.seat(number)
        if seat.person != person:
            raise NotAllowed("server-not-your-seat")
        return seat

    def waits_for(self, person: int | None) -> bool:
        seat = self.to_move
        return person is not None and seat is not None and self.seats[seat].player == person

    def require_host(self, person: int) -> None:
        if person != self.host:
            raise NotAllowed("server-host-only")

    def require_version(self, version: int | None) -> None:
        """None is for a caller that is alone at the table, so that nothing can have changed."""
        if version is not None and version != self.version:
            raise NotNow("server-stale-version", version=self.version)

    def require_unfinished(self) -> None:
        if self.ending:
            raise NotNow("server-game-over")

    def require_playing(self) -> None:
        self.require_unfinished()
        if self.status == "waiting":
            raise NotNow("server-seats-empty")

    def require_turn(self, person: int, version: int | None) -> None:
        self.require_version(version)
        self.require_playing()
        if not self.waits_for(person):
            mine = self.to_move in self.seats_of(person)
            raise NotAllowed("server-bot-has-your-seat" if mine else "server-not-your-turn")
