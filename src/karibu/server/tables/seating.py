"""Who sits where: joining, names, empty seats and bots that stand in."""

import time

from karibu.bots import LEVELS
from karibu.server.http.schemas.answers import Joined
from karibu.server.http.schemas.requests import Join
from karibu.server.services.refusal import Refusal
from karibu.server.settings import Limits
from karibu.server.tables import access, chat, keys
from karibu.server.tables.state import HOST, Seat, require_host
from karibu.server.tables.table import Table


def known_level(level: str) -> str:
    if level not in LEVELS:
        raise Refusal(422, "server-unknown-bot", level=level, known=", ".join(LEVELS))
    return level


def join(table: Table, request: Join, limits: Limits) -> Joined:
    state = table.state
    if keys.digest(request.invite) not in state.invitations:
        raise Refusal(403, "server-bad-invitation")
    name = request.name and chat.plain_text(request.name, limits.name_characters)
    known = state.person_with(request.owner_key) if state.admits(request.owner_key) else None
    if known is not None and (seats := state.seats_of(known)):
        return Joined(token=access.issue_token(state, known), seat=seats[0])
    number = next((n for n, seat in enumerate(state.seats) if seat.empty), None)
    if number is None or state.ending:
        raise Refusal(409, "server-table-full")
    person = state.people if known is None else known
    state.people += 1
    state.seats[number] = Seat(person, name)
    if request.owner_key:
        access.claim(table, person, request.owner_key)
    table.restart_clock()
    chat.announce(table, "server-notice-joined", number)
    return Joined(token=access.issue_token(state, person), seat=number)


def rename(table: Table, person: int, number: int, name: str, limits: Limits) -> None:
    table.state.own_seat(person, number).name = chat.plain_text(name, limits.name_characters)
    table.publish()


def fill_with_bots(table: Table, person: int, level: str) -> None:
    require_host(person)
    known_level(level)
    for seat in table.state.seats:
        if seat.empty:
            seat.bot = level
            table.restart_clock()
            table.publish()


def free(table: Table, person: int, number: int) -> None:
    require_host(person)
    seat = table.state.seat(number)
    table.state.require_unfinished()
    if seat.person is None or seat.person == HOST or seat.resigned:
        raise Refusal(409, "server-not-a-friend")
    chat.announce(table, "server-notice-freed", number)
    access.shut_out(table.state, seat.person)
    table.state.vacate(number)


def hand_to_bot(table: Table, person: int, number: int, level: str) -> None:
    state, seat = table.state, table.state.seat(number)
    known_level(level)
    state.require_unfinished()
    if seat.person != person:
        if not state.seats_of(person) and person != HOST:
            raise Refusal(403, "server-players-only")
        if seat.player is None:
            raise Refusal(409, "server-nobody-there")
        if state.to_move != number or time.time() - state.waiting_since < state.away_seconds:
            raise Refusal(403, "server-not-away")
    if seat.resigned:
        raise Refusal(409, "server-seat-resigned")
    if seat.bot is None:
        chat.announce(table, "server-notice-bot-stands-in", number)
    seat.bot = level
    state.assisted = True
    state.undo_wish = None
    table.publish()


def take_from_bot(table: Table, person: int, number: int) -> None:
    seat = table.state.own_seat(person, number)
    table.state.require_unfinished()
    if seat.resigned:
        raise Refusal(409, "server-seat-resigned")
    if seat.bot:
        seat.bot = None
        if table.state.to_move == number:
            table.restart_clock()
        chat.announce(table, "server-notice-back", number)
