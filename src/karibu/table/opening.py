"""New tables: around a game that is new or under way, or as a rematch."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from karibu.engine.game import Game
from karibu.games.starting import new_game_like
from karibu.table import ending, moves, reactions, records
from karibu.table.errors import NotNow
from karibu.table.move_log import MoveLog, Origin, Played
from karibu.table.state import Seat, State
from karibu.table.table import Table
from karibu.table.time_control import SeatClock

# A record does not say which moves were forced, and finding out takes a list of the legal ones.
_MOVES_LOOKED_INTO = 300


def at_one_device(game: Game, seats: Iterable[Seat], tags: Mapping[str, str] | None = None) -> Table:
    """A table with no clock, at which people take turns at one screen."""
    return open_table(
        State(game.name, [replace(seat) for seat in seats], skips_forced=True), game, tags or {}
    )


def open_table(state: State, game: Game, tags: Mapping[str, str]) -> Table:
    """`tags` are those of the game's record. Resignations and an ending in them still hold."""
    table = Table(state, _log_of(game.copy(), state), now=state.created_at)
    table.note_game()
    state.version = state.move_count
    state.updated_at = state.waiting_since = state.created_at
    state.begun = any(played.origin.chosen for played in table.log.moves)
    if state.time_control:
        state.clocks = (SeatClock(state.time_control.seconds),) * len(state.seats)
    state.tags = records.foreign_tags(tags)
    state.ending = records.ending_of(game, tags)
    for number in records.resigned_seats(tags, game.players):
        seat = state.seats[number]
        seat.resigned = True
        seat.out_of_time = number in records.seats_out_of_time(tags, game.players)
        if not state.ending or state.ending.reason == "played":
            seat.bot = seat.bot or ending.stand_in_level(game.name)
    return table


def rematch(old: Table, now: float) -> Table:
    """The same table again, begun by the next seat. Whoever has left the old one leaves an empty seat."""
    was = old.state
    if not was.ending:
        raise NotNow("server-game-not-over")
    seats = [_seat_again(seat, was.present) for seat in was.seats[1:] + was.seats[:1]]
    for seat in seats:
        seat.awaited = seat.may_decline and was.time_control is not None and not was.private
    if was.host not in was.present and any(seat.empty for seat in seats):
        raise NotNow("server-host-has-left")
    state = State(
        game=was.game,
        seats=seats,
        private=was.private,
        reactions=was.reactions,
        reaction_seconds=was.reaction_seconds,
        away_seconds=was.away_seconds,
        skips_forced=was.skips_forced,
        hints=was.hints,
        time_control=was.time_control,
        created_at=now,
        host=was.host,
        present=was.present,
        is_rematch=True,
        fair=was.fair,
        rated=was.rated,
        listed=was.listed,
        spectators=was.spectators,
    )
    return open_table(state, new_game_like(old.game), {})


def _seat_again(seat: Seat, present: frozenset[int]) -> Seat:
    if seat.person is None:
        return Seat(bot=seat.bot)
    if seat.person not in present:
        return Seat()
    return Seat(
        seat.person,
        seat.name,
        orders=seat.orders,
        may_decline=True,
        host_link_at=seat.host_link_at,
        member=seat.member,
    )


def _log_of(game: Game, state: State) -> MoveLog:
    count = game.move_count
    log = MoveLog.of(game, map(Origin, range(1, count + 1)))
    first = max(0, count - _MOVES_LOOKED_INTO)
    views = (then.view(then.to_move) for then in log.looking_back(range(first, count)))
    played = []
    for origin, step in log.moves:
        if step.number > first:
            chosen = moves.is_choice(state, next(views), step.move)
        else:
            chosen = step.move != reactions.PASS
        played.append(Played(Origin(origin.version, chosen and not state.seats[step.seat].bot), step))
    return replace(log, moves=tuple(played))
