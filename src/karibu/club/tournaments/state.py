"""What a tournament knows. It is stored as JSON: add fields only, with defaults.

A player is a person's id here. Nothing is changed in place: each change makes a new tournament.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from karibu.games.registry import RULEBOOKS, manifest_of
from karibu.games.starting import new_game
from karibu.table.errors import NotNow
from karibu.table.time_control import TimeControl

System = Literal["swiss", "round-robin"]
Status = Literal["sign-up", "playing", "over", "cancelled"]
Withdrawal = Literal["left", "no-show", "removed"]

FEWEST_PLAYERS = 4
MOST_PLAYERS = 200
MOST_SWISS_ROUNDS = 20
USUAL_CLOCK = TimeControl(300, 20)


def require_playable(game: str, rules: str) -> None:
    """Rules that do not exist, or do not suit a table's size, are refused now and not at the start."""
    new_game(game)
    for size in _seat_wins(game):
        new_game(game, players=size, rules=rules)


def _seat_wins(game: str) -> Mapping[int, tuple[int, ...]]:
    usual = RULEBOOKS[game].default_players
    return manifest_of(game).tournament_seats or {usual: (1,) * usual}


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
    clock: TimeControl = USUAL_CLOCK
    rated: bool = True
    pause_seconds: float = 60
    no_show_seconds: float = 180
    """For a first move with a bank. Over days, the first move has as long as any other."""
    most_players: int = MOST_PLAYERS

    @property
    def seat_wins(self) -> Mapping[int, tuple[int, ...]]:
        """For each size of table, how often each seat wins."""
        return _seat_wins(self.game)

    @property
    def first_move_seconds(self) -> float:
        return self.clock.seconds if self.clock.days else min(self.clock.seconds, self.no_show_seconds)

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
            raise NotNow("tournament-is-over")
