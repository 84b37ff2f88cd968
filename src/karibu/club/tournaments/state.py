"""What a tournament knows. It is stored as JSON: add fields only, with defaults.

A player is a person's id here. Nothing is changed in place: each change makes a new tournament.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from karibu.engine.errors import KaribuError
from karibu.games.registry import RULEBOOKS, manifest_of

System = Literal["swiss", "round-robin"]
Status = Literal["sign-up", "playing", "over", "cancelled"]
Withdrawal = Literal["left", "no-show", "removed"]

FEWEST_PLAYERS = 4
MOST_PLAYERS = 200
MOST_SWISS_ROUNDS = 20


class NotPossible(KaribuError):
    """The tournament is not in a state for it."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What the organiser has announced."""

    name: str
    game: str
    system: System
    starts_at: float
    rules: str = "standard"
    rounds: int | None = None
    """Of a Swiss tournament. None leaves it to the number of players at the start."""
    clock: Mapping[str, float] = field(default_factory=dict)
    pause_seconds: float = 60
    no_show_seconds: float = 180
    most_players: int = MOST_PLAYERS

    @property
    def seat_wins(self) -> Mapping[int, tuple[int, ...]]:
        """For each size of table, how often each seat wins."""
        usual = RULEBOOKS[self.game].default_players
        return manifest_of(self.game).tournament_seats or {usual: (1,) * usual}

    @property
    def is_of_duels(self) -> bool:
        return max(self.seat_wins) == 2


@dataclass(frozen=True, slots=True)
class Entry:
    rating: float
    """At sign-up. It orders players with equal points for pairing."""
    missed: int = 0
    """How many rounds had begun before the player entered."""
    withdrawn: Withdrawal | None = None


@dataclass(frozen=True, slots=True)
class Match:
    """One table of one round."""

    table: str
    players: tuple[str, ...]
    """By seat."""
    places: tuple[int, ...] | None = None
    """By seat, once the game is over. Lower is better, and players who tie have the same."""
    no_shows: tuple[str, ...] = ()
    void: bool = False

    @property
    def is_over(self) -> bool:
        return self.void or self.places is not None


@dataclass(frozen=True, slots=True)
class Round:
    matches: tuple[Match, ...]
    byes: tuple[str, ...] = ()

    @property
    def is_over(self) -> bool:
        return all(match.is_over for match in self.matches)


@dataclass(frozen=True, slots=True)
class Tournament:
    id: str
    plan: Plan
    status: Status = "sign-up"
    entries: Mapping[str, Entry] = field(default_factory=dict)
    """In the order of sign-up, and from the start in the order of rating, with late entries last."""
    rounds: tuple[Round, ...] = ()
    next_round_at: float | None = None
    """None while a round is being played, and after the last."""
    last_round: int | None = None
    """Set at the start of a Swiss tournament, and when the organiser cuts any short."""

    @property
    def active(self) -> list[str]:
        """The players who will be paired."""
        return [player for player, entry in self.entries.items() if not entry.withdrawn]

    @property
    def is_closed(self) -> bool:
        return self.status in ("over", "cancelled")

    @property
    def running(self) -> list[Match]:
        return [match for latest in self.rounds[-1:] for match in latest.matches if not match.is_over]

    def matches(self) -> Iterator[Match]:
        """All that count, so not the void ones."""
        return (match for each in self.rounds for match in each.matches if not match.void)

    def require_open(self) -> None:
        if self.is_closed:
            raise NotPossible("tournament-is-over")
