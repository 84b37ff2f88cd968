"""What is kept of a fair table's game once it is over."""

from dataclasses import dataclass
from typing import NamedTuple

from karibu.club import bot_ratings
from karibu.table import fair
from karibu.table.table import Table


class Finisher(NamedTuple):
    person_id: str | None
    """The member, or None for a bot."""
    bot: str | None
    bot_rating: int | None
    """As it was then, so that a later release's bots do not change what the game was worth."""
    place: int
    """From 1. Seats that share a place use up the next ones too."""
    score: int | None
    gave_up: bool
    """Resigned, stayed away or ran out of time."""


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    """That of its table."""
    game: str
    rules: str
    rated: bool
    event: str | None
    reason: str
    ended_at: float
    spectators: bool
    players: tuple[Finisher, ...]
    """By seat."""
    void: bool = False


def result_of(id: str, table: Table) -> Result | None:
    state, played = table.state, table.game.result
    if not (state.ending and fair.counts(state)):
        return None
    scores = played.scores if played else state.scores
    players = []
    for number, (seat, place) in enumerate(zip(state.seats, fair.places(table), strict=True)):
        bot = None if seat.member else seat.bot
        rating = bot_ratings.of_game(state.game).get(bot or "")
        score = scores[number] if scores else None
        players.append(Finisher(seat.member, bot, rating, place, score, seat.resigned))
    return Result(
        id=id,
        game=state.game,
        rules=state.preset or "",
        rated=state.rated,
        event=state.event,
        reason=state.ending.reason,
        ended_at=table.now,
        spectators=state.spectators,
        players=tuple(players),
    )
