"""What is sent to and from the tournaments' routes."""

from typing import Annotated

from pydantic import Field

from karibu.club.tournaments.standings import Kind, TieBreak
from karibu.club.tournaments.state import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    MOST_SWISS_ROUNDS,
    Status,
    System,
    Withdrawal,
)
from karibu.server.schemas.answers import Answer
from karibu.server.schemas.requests import ClockSetting, Count, Request, Text, Word

PlayerName = Annotated[str | None, Field(description="Null for someone who has deleted their account.")]


class TournamentPlan(Request):
    name: Text
    game: Word
    system: System
    starts_at: float = Field(ge=0, le=2**40)
    """Seconds since 1970. It starts then, or as soon after as four have signed up."""
    clock: ClockSetting
    rules: Word = "standard"
    """A preset's name."""
    rated: bool = True
    rounds: int | None = Field(default=None, ge=1, le=MOST_SWISS_ROUNDS)
    """Of a Swiss tournament. Left out, it suits the number of players at the start."""
    pause_seconds: float = Field(default=60, ge=0, le=7 * 86_400)
    """Between the last result of a round and the next round."""
    no_show_seconds: float = Field(default=180, ge=5, le=86_400)
    """How long a player may take over their first move, if the clock has a bank."""
    most_players: int = Field(default=MOST_PLAYERS, ge=FEWEST_PLAYERS, le=MOST_PLAYERS)


class RoundToStart(Request):
    round: Count
    """From 1. Naming it means that a request which is sent twice starts one round."""


class TournamentChoices(Answer):
    presets: dict[str, list[str]]
    """For each game, those that suit all sizes of a tournament's tables."""


class TournamentSummary(Answer):
    id: str
    plan: TournamentPlan
    status: Status
    players: int
    round: int
    """The latest that has begun, or 0."""
    winners: list[PlayerName]


class ListedTournament(TournamentSummary):
    entered: bool


class TournamentList(Answer):
    tournaments: list[ListedTournament]
    """Those that are open come first, on the first page."""
    next_offset: int | None


class RoundScore(Answer):
    kind: Kind
    points: float
    table: str | None


class TournamentStanding(Answer):
    rank: int
    name: PlayerName
    rating: int
    """At sign-up."""
    withdrawn: Withdrawal | None
    points: float
    tie_breaks: list[float]
    walkovers: int
    scores: list[RoundScore]
    """For the latest rounds, 20 at most."""


class MatchSeat(Answer):
    name: PlayerName
    points: float | None
    """Null until the game is over."""
    no_show: bool


class TournamentMatch(Answer):
    table: str
    seats: list[MatchSeat]
    over: bool
    void: bool


class TournamentRound(Answer):
    number: int
    matches: list[TournamentMatch]
    byes: list[PlayerName]


class TournamentState(TournamentSummary):
    rounds: int
    """How many there will be. A round robin may come to need more."""
    next_round_at: float | None
    """Null while a round is being played, and while there are too few players to start."""
    takes_entries: bool
    """Whether a newcomer may enter now."""
    win_points: int
    tie_breaks: list[TieBreak]
    standings: list[TournamentStanding]
    latest_round: TournamentRound | None


class WatchedTournament(Answer):
    mark: str
    """Send it as `after` to wait for the next change."""
    now: float
    """The server's time, for a countdown."""
    tournament: TournamentState


class MyTournament(Answer):
    id: str
    name: str
    live: bool
    """Its clock has a bank, and not days."""
    round: int
    next_round_at: float | None
    table: str | None
    """Where I have a game to play now."""
    first_move_seconds: float | None
    """Set if a first move has less time than the clock gives."""
    bye: bool
    """I sit out the round that is being played."""
    missed_table: str | None
    """Set while I am withdrawn for not coming to that table."""


class MyTournaments(Answer):
    mark: str
    tournaments: list[MyTournament]
