"""How much time a table gives its players, and what each seat's clock holds. Both are stored as JSON."""

from dataclasses import dataclass

DAY_SECONDS = 86_400


@dataclass(frozen=True, slots=True)
class TimeControl:
    """Either a bank with an increment, in seconds, or days."""

    bank: float | None = None
    increment: float | None = None
    """Added to the bank after each of one's own turns."""
    days: int | None = None
    """Given afresh whenever the game comes to a player."""

    @property
    def seconds(self) -> float:
        """What a clock starts with."""
        return self.bank or (self.days or 0) * DAY_SECONDS


@dataclass(frozen=True, slots=True)
class SeatClock:
    left: float
    """Seconds. For the clock that is running, those that it had when it started."""
    shown_at: float = 0
    """When the seat's page will have played out all the moves so far."""
    turns: tuple[float, ...] = ()
    """The seconds that were left at the end of each turn, before its increment."""
    unearned: int = 0
    """How many increments were paid for turns that have been taken back."""
    reserve: float | None = None
    """The rest of the seat's time, which it gets with its first move. None once it has."""


@dataclass(frozen=True, slots=True)
class Running:
    seat: int
    since: float
    """It lies ahead while the seat's page is still playing out moves."""
