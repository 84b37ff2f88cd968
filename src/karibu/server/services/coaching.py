"""What the coach may be shown: one seat's view while a game runs, and the whole game once it is over."""

import karibu
from karibu import Game
from karibu.coach.lines import play_unopposed
from karibu.engine.state import Json
from karibu.games.registry import manifest_of
from karibu.games.starting import guide
from karibu.server.refusal import Refusal
from karibu.server.schemas.answers import Frame
from karibu.server.schemas.requests import Branch, NewTable, Variation
from karibu.table.state import Seat
from karibu.table.table import Table

# Who plays the other people's seats when one of them plays on alone.
SPARRING_PARTNER = "strong"

REQUESTS_IN_A_REPLAY = 100
"""Replaying a game costs about what the longest page of history does."""


def view_for_hint(table: Table, person: int, version: int) -> Json:
    _require_hint(table, person, version)
    return table.log.view(table.state.to_move)


def take_hint(table: Table, person: int, version: int) -> None:
    _require_hint(table, person, version)
    table.mark_assisted()


def seats_to_judge(table: Table) -> list[int]:
    """The people's, or all of them where only bots played."""
    _require_over(table)
    manifest_of(table.state.game).require("coach")
    seats = table.state.seats
    return [n for n, seat in enumerate(seats) if seat.person is not None] or list(range(len(seats)))


def variation(table: Table, wanted: Variation) -> Frame:
    """How the game would have stood after other moves of one seat, if no rival had reacted to them."""
    game, seat, events = _after_line(table, wanted.at, wanted.moves)
    view = game.view(seat)
    return Frame(
        move_count=game.move_count,
        mover=seat if wanted.moves else None,
        events=events,
        view=view,
        guide=guide(view),
        move=None,
        position=None,
    )


def branch(table: Table, person: int, wanted: Branch) -> NewTable:
    """A private table that goes on from an earlier move, with bots in the other people's seats."""
    game, _, _ = _after_line(table, wanted.at, wanted.moves)
    if game.to_move is None:
        raise Refusal(422, "server-no-decision-there")
    game.assisted = True
    seats = table.state.seats
    return NewTable(
        game=table.state.game,
        seats=["me" if seat.person == person else f"bot:{_level(seat)}" for seat in seats],
        names=[seat.name if seat.person == person else None for seat in seats],
        reactions="asked" if len(table.state.seats_of(person)) > 1 else "quick",
        record=game.record(),
        hints=True,
        owner_key=wanted.owner_key,
    )


def _after_line(table: Table, at: int, moves: list[str]) -> tuple[Game, int | None, list[Json]]:
    """The game, the seat that made the moves, and the events of the last of them."""
    # Seeded, so that a longer line begins as the shorter one did.
    game = karibu.replay(_before_decision(table, at).record(), seed=0)
    seat, events = game.to_move, []
    for move in moves:
        if game.to_move != seat:
            raise Refusal(422, "server-variation-over")
        events = play_unopposed(game, move)
    return game, seat, events


def _level(seat: Seat) -> str:
    return seat.bot if seat.bot and seat.person is None else SPARRING_PARTNER


def _require_hint(table: Table, person: int, version: int) -> None:
    manifest_of(table.state.game).require("coach")
    if not table.state.allows_hints:
        raise Refusal(403, "server-hints-off")
    table.state.require_turn(person, version)


def _require_over(table: Table) -> None:
    if not table.state.ending:
        raise Refusal(409, "server-review-after-game")


def _before_decision(table: Table, move_count: int) -> Game:
    """It runs in a thread, so it reads the table's record and not its game."""
    _require_over(table)
    made = table.state.move_count
    if move_count > made or (move_count == made and table.state.turn is None):
        raise Refusal(422, "server-no-decision-there")
    return karibu.replay(table.log.header + table.log.lines()).at(move_count)
