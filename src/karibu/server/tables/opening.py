"""New tables: from a request, from a saved file, or as a rematch."""

import json
import re
import time

import karibu
from karibu import Game
from karibu.bots import LEVELS
from karibu.engine.record import decode, moves_text
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import guide
from karibu.server.http.schemas.answers import Catalogue, Created, GameInfo, SavedGame
from karibu.server.http.schemas.requests import NewTable
from karibu.server.services.refusal import Refusal
from karibu.server.settings import Limits
from karibu.server.tables import access, chat, ending, keys, seating
from karibu.server.tables.course import Course, Played
from karibu.server.tables.state import HOST, Seat, State
from karibu.server.tables.table import Table

REACTION_SECONDS = 4.0
AWAY_SECONDS = 5 * 60.0
SLOW_AWAY_SECONDS = 3 * 86400.0


def catalogue() -> Catalogue:
    games = [
        GameInfo(
            name=book.name,
            min_players=book.min_players,
            max_players=book.max_players,
            default_players=book.default_players,
            presets={preset: book.full_rules(preset) for preset in book.presets},
            guide=guide(karibu.new_game(book.name, seed=0).view(None)),
        )
        for book in RULEBOOKS.values()
    ]
    return Catalogue(games=games, bots=list(LEVELS))


def read_file(data: bytes) -> SavedGame:
    text = decode(data)
    if text.lstrip().startswith("{"):
        try:
            position = json.loads(text)
        except (ValueError, RecursionError):
            raise Refusal(422, "server-not-json") from None
        game = karibu.from_position(position)
    else:
        game = karibu.replay(text)
    return SavedGame(
        game=game.name,
        players=game.players,
        move_count=game.move_count,
        over=game.to_move is None,
        record=game.record(),
    )


def open_table(request: NewTable, limits: Limits) -> tuple[Table, Created]:
    slow = request.reactions == "slow"
    state = State(
        game=request.game,
        seats=_seats(request, limits),
        private="friend" not in request.seats,
        reactions=request.reactions or "quick",
        reaction_seconds=request.reaction_seconds or REACTION_SECONDS,
        away_seconds=request.away_seconds or (SLOW_AWAY_SECONDS if slow else AWAY_SECONDS),
        created_at=time.time(),
        hints=bool(request.hints),
        guided=bool(request.guided),
        assisted=request.record is not None or request.position is not None,
    )
    if state.guided and [kind for kind in request.seats if not kind.startswith("bot:")] != ["me"]:
        raise Refusal(422, "server-guided-alone")
    game = _game(request)
    game.assisted = game.assisted or state.guided
    if game.move_count > limits.moves_per_table:
        raise Refusal(413, "server-too-many-moves", most=limits.moves_per_table)
    table = _lay(state, game)
    if request.owner_key:
        access.claim(table, HOST, request.owner_key)
    invitation = access.invite(table, HOST, revoke=False)
    return table, Created(id=table.id, token=access.issue_token(state, HOST), invite=invitation)


def rematch(old: Table) -> Table:
    """The same table again, begun by the next seat. Whoever has left the old one leaves an empty seat."""
    was = old.state
    if not was.ending:
        raise Refusal(409, "server-game-not-over")
    present = was.present
    seats = [_seat_again(seat, present) for seat in was.seats[1:] + was.seats[:1]]
    if HOST not in present and any(seat.empty for seat in seats):
        raise Refusal(409, "server-host-has-left")
    state = State(
        game=was.game,
        seats=seats,
        private=was.private,
        reactions=was.reactions,
        reaction_seconds=was.reaction_seconds,
        away_seconds=was.away_seconds,
        created_at=time.time(),
        hints=was.hints,
        tokens=dict(was.tokens),
        owner_keys=dict(was.owner_keys),
        people=was.people,
    )
    rules = old.game.position()["rules"]
    return _lay(state, karibu.new_game(was.game, players=len(seats), rules=rules))


def point_to_rematch(table: Table, id: str, gone: str | None) -> str:
    """Name `id` as the rematch, unless another is named that is not `gone`. Returns the one named."""
    if table.state.rematch is None or table.state.rematch == gone:
        table.state.rematch = id
        table.publish()
    return table.state.rematch


def _seat_again(seat: Seat, present: set[int]) -> Seat:
    if seat.person is None:
        return Seat(bot=seat.bot)
    return Seat(seat.person, seat.name, orders=seat.orders) if seat.person in present else Seat()


def _seats(request: NewTable, limits: Limits) -> list[Seat]:
    names = request.names or [None] * len(request.seats)
    if len(names) != len(request.seats):
        raise Refusal(422, "server-names-by-seat")
    seats = []
    for kind, name in zip(request.seats, names, strict=True):
        if kind == "me":
            seats.append(Seat(HOST, name and chat.plain_text(name, limits.name_characters)))
        elif name is not None:
            raise Refusal(422, "server-names-by-seat")
        elif kind == "friend":
            seats.append(Seat())
        elif kind.startswith("bot:"):
            seats.append(Seat(bot=seating.known_level(kind.removeprefix("bot:"))))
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


def _lay(state: State, game: Game) -> Table:
    lines = re.split(r"(?m)^(?=\d+: )", moves_text(game))[1:]
    moves = tuple(
        # A record does not say which moves were forced. Passes mostly are, and going back to one is no use.
        Played(number, seat, state.seats[seat].bot is None and move != "pass", lines[number - 1])
        for number, (seat, move) in enumerate(game.history(), 1)
    )
    state.game = game.name
    state.version = state.move_count = len(moves)
    state.turn = game.to_move
    state.assisted |= game.assisted
    state.updated_at = state.waiting_since = state.created_at
    table = Table(keys.new_table_id(), state, Course.of(game, moves))
    ending.note_result(table)
    return table
