"""Makes the table that a request asks for."""

import karibu
from karibu import Game
from karibu.club import bot_ratings
from karibu.club.members import Member
from karibu.engine.recordlines import read_seat, read_tags
from karibu.games.starting import hands_partly_unknown
from karibu.server.refusal import Refusal
from karibu.server.schemas.answers import Created
from karibu.server.schemas.requests import NewInvitation, NewTable
from karibu.server.services import access
from karibu.server.settings import Limits
from karibu.server.store import keys
from karibu.server.store.series import Series
from karibu.server.store.stored_table import StoredTable
from karibu.table import clocks, fair, moves, opening
from karibu.table.names import distinct_name
from karibu.table.state import HOST, Seat, State
from karibu.table.table import Table

REACTION_SECONDS = 4.0
AWAY_SECONDS = 5 * 60.0
SLOW_AWAY_SECONDS = 3 * 86400.0


def new_table(
    request: NewTable, limits: Limits, now: float, member: Member | None = None
) -> tuple[StoredTable, Created]:
    slow = request.reactions == "slow"
    if request.guided and [kind for kind in request.seats if not kind.startswith("bot:")] != ["me"]:
        raise Refusal(422, "server-guided-alone")
    seats = _seats(request, limits)
    game = _game(request)
    game.assisted = game.assisted or bool(request.guided)
    if game.move_count > limits.moves_per_table:
        raise Refusal(413, "server-too-many-moves", most=limits.moves_per_table)
    control = request.clock.control if request.clock else None
    state = State(
        game=game.name,
        seats=seats,
        private="friend" not in request.seats,
        reactions=clocks.reactions_for(control, request.reactions, private="friend" not in request.seats),
        time_control=control,
        reaction_seconds=request.reaction_seconds or REACTION_SECONDS,
        away_seconds=request.away_seconds or (SLOW_AWAY_SECONDS if slow else AWAY_SECONDS),
        created_at=now,
        hints=bool(request.hints),
        guided=bool(request.guided),
        assisted=request.record is not None or request.position is not None,
        listed=bool(request.listed),
        spectators=request.spectators is not False,
    )
    if member and (request.rated or request.listed) and "me" in request.seats:
        own = seats[request.seats.index("me")]
        own.member, own.name = member.person_id, member.name
    if request.rated:
        _make_rated(state, request, game, member)
    opened = opening.open_table(state, game, read_tags(request.record) if request.record else {})
    fair.start_if_full(opened)
    table = stored(opened, limits)
    invitation = access.invite(table, HOST, NewInvitation())
    token = access.issue_token(table, HOST)
    return table, Created(id=table.id, token=token, invite=invitation, partly_dealt=_is_partly_dealt(request))


def rematch(old: StoredTable, asker: int, limits: Limits, now: float) -> StoredTable:
    table = opening.rematch(old, now)
    fair.take_up_rematch(table, asker)
    return stored(table, limits, old.series)


def stored(table: Table, limits: Limits, series: Series | None = None, id: str | None = None) -> StoredTable:
    moves.settle(table, limits.moves_per_table)
    id = id or keys.new_id()
    return StoredTable(table.state, table.log, table.chat, table.now, id=id, series=series or Series(id))


def _make_rated(state: State, request: NewTable, game: Game, member: Member | None) -> None:
    if member is None:
        raise Refusal(401, "fair-members-only")
    if request.seats.count("me") != 1:
        raise Refusal(422, "fair-one-seat")
    if request.hints or request.guided:
        raise Refusal(422, "fair-no-hints")
    if state.assisted or not isinstance(game.view(None)["rules"], str):
        raise Refusal(422, "fair-needs-preset")
    for level in filter(None, (seat.bot for seat in state.seats)):
        bot_ratings.require_rated(state.game, level)
    state.fair = state.rated = True
    state.private = False
    # Shorter times would let the host spring them on a rival.
    state.away_seconds = max(state.away_seconds, fair.AWAY_SECONDS)
    state.reaction_seconds = max(state.reaction_seconds, REACTION_SECONDS)


def _seats(request: NewTable, limits: Limits) -> list[Seat]:
    names = request.names or [None] * len(request.seats)
    if len(names) != len(request.seats):
        raise Refusal(422, "server-names-by-seat")
    seats: list[Seat] = []
    for kind, name in zip(request.seats, names, strict=True):
        if kind == "me":
            taken = (seat.name for seat in seats)
            seats.append(Seat(HOST, name and distinct_name(name, taken, limits.name_characters)))
        elif name is not None:
            raise Refusal(422, "server-names-by-seat")
        elif kind == "friend":
            seats.append(Seat())
        elif kind.startswith("bot:"):
            seats.append(Seat(bot=kind.removeprefix("bot:")))  # The scheduler refuses one that it lacks.
        else:
            raise Refusal(422, "server-unknown-seat-kind", kind=kind)
    return seats


def _game(request: NewTable) -> Game:
    if request.record is None and request.position is None:
        return karibu.new_game(request.game, players=len(request.seats), rules=request.rules or "standard")
    if "friend" in request.seats:  # Whoever brings the file knows the deck.
        raise Refusal(422, "server-file-with-friends")
    if sum(source is not None for source in (request.rules, request.record, request.position)) > 1:
        raise Refusal(422, "server-one-source")
    game = karibu.replay(request.record) if request.record else karibu.from_position(request.position or {})
    if (game.name, game.players) != (request.game, len(request.seats)):
        raise Refusal(422, "server-file-mismatch", game=game.name, players=game.players)
    return game


def _is_partly_dealt(request: NewTable) -> bool:
    if request.record:
        return read_seat(request.record) is not None
    return bool(request.position and hands_partly_unknown(request.position))
