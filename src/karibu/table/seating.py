"""Who sits where: joining and leaving, names, empty seats and bots that stand in."""

from typing import Literal

from karibu.bots.levels import levels_of
from karibu.engine.errors import InvalidInput
from karibu.table import fair
from karibu.table.ending import stand_in_level
from karibu.table.errors import NotAllowed, NotNow
from karibu.table.names import distinct_name
from karibu.table.state import Seat, State
from karibu.table.table import Table

Leaving = Literal["erase", "vacate", "remove", "refused"]
"""The table goes for all; my seat becomes empty; the others keep the table; or I must resign first."""


def known_level(level: str, game: str) -> str:
    levels = levels_of(game)
    if level not in levels:
        raise InvalidInput("server-unknown-bot", level=level, known=", ".join(levels))
    return level


def join(table: Table, person: int, name: str | None, most_characters: int, member: str | None = None) -> int:
    """Seat the person, unless they have a seat, and say where they sit."""
    state = table.state
    name = name and distinct_name(name, (seat.name for seat in state.seats), most_characters)
    if seats := state.seats_of(person):
        return seats[0]
    number = next((n for n, seat in enumerate(state.seats) if seat.empty), None)
    if number is None or state.ending:
        raise NotNow("server-table-full")
    state.seats[number] = Seat(person, name, member=member)
    state.present |= {person}
    table.restart_clock()
    fair.start_if_full(table)
    [number] = state.seats_of(person)
    table.announce("server-notice-joined", number)
    return number


def rename(table: Table, person: int, number: int, name: str, most_characters: int) -> None:
    seat = table.state.own_seat(person, number)
    fair.refuse_if_fair(table.state, "fair-own-name")
    taken = (other.name for other in table.state.seats if other is not seat)
    seat.name = distinct_name(name, taken, most_characters)
    table.publish()


def fill_with_bots(table: Table, person: int, level: str) -> None:
    table.state.require_host(person)
    known_level(level, table.state.game)
    if empty := [seat for seat in table.state.seats if seat.empty]:
        if any(seat.person not in (None, person) for seat in table.state.seats):
            fair.refuse_if_fair(table.state, "fair-no-late-bots")
        for seat in empty:
            seat.bot = level
        table.restart_clock()
        table.publish()
        fair.start_if_full(table)


def free(table: Table, person: int, number: int) -> None:
    """The host empties a friend's seat, or a bot's for a friend who comes late."""
    state = table.state
    state.require_host(person)
    seat = state.seat(number)
    state.require_unfinished()
    fair.refuse_if_fair(state, "fair-seat-is-theirs")
    if state.private or seat.empty or seat.person == person or seat.resigned:
        raise NotNow("server-not-a-friend")
    if seat.person is None:
        _vacate(table, number, "server-notice-seat-opened")
    else:
        _send_off(table, seat.person, "server-notice-freed")


def leaving(state: State, person: int) -> Leaving:
    """What `leave` would do."""
    if state.fair and state.status == "playing":
        # Leaving would be a way out of a bad seat or a bad hand. To decline a rematch calls it off.
        seats = [seat for seat in state.seats if seat.contender == person]
        return "remove" if not seats else "erase" if seats[0].may_decline else "refused"
    if state.present == {person} or (person == state.host and not state.begun and not state.ending):
        return "erase"
    seats = [seat for seat in state.seats if seat.contender == person]
    if state.ending or not seats:
        return "remove"
    if not state.begun or state.status == "waiting" or all(seat.may_decline for seat in seats):
        return "vacate"
    return "refused"


def leave(table: Table, person: int) -> None:
    state = table.state
    match leaving(state, person):
        case "refused":
            raise NotNow("server-resign-first")
        case "erase":
            state.present = frozenset()
        case "remove":
            state.present -= {person}
        case "vacate":
            declines = any(seat.may_decline for seat in state.seats if seat.person == person)
            _send_off(table, person, "server-notice-declined" if declines else "server-notice-left")
    # Only a host can fill an empty seat, so a running game always has one.
    if state.present and state.host not in state.present and not state.ending:
        in_line = [seat.contender for seat in state.seats if seat.contender is not None]
        state.host = next(other for other in (*in_line, *state.present) if other in state.present)
        table.publish()


def hand_to_bot(table: Table, person: int, number: int, level: str) -> None:
    state, seat = table.state, table.state.seat(number)
    known_level(level, state.game)
    state.require_unfinished()
    if seat.person != person:
        if not state.seats_of(person) and person != state.host:
            raise NotAllowed("server-players-only")
        if seat.player is None:
            raise NotNow("server-nobody-there")
        if state.time_control:
            raise NotAllowed("server-clock-decides")
        if state.to_move != number or table.now - state.waiting_since < state.away_seconds:
            raise NotAllowed("server-not-away")
    if seat.resigned:
        raise NotNow("server-seat-resigned")
    if state.fair:
        fair.claim(table, person, number)
        return
    table.drop_undo_wish()
    if seat.bot is None:
        table.announce("server-notice-bot-stands-in", number)
    seat.bot = level
    state.assisted = True
    table.publish()


def replace_failed_bot(table: Table, number: int, name: str) -> None:
    """A level finishes the game for one of the host's own bots, so that nobody is left waiting."""
    state = table.state
    if state.seats[number].bot == name and not state.ending:
        state.seats[number].bot = stand_in_level(state.game)
        table.mark_assisted()
        table.announce("server-notice-bot-failed", number)


def take_from_bot(table: Table, person: int, number: int) -> None:
    seat = table.state.own_seat(person, number)
    table.state.require_unfinished()
    if seat.resigned:
        raise NotNow("server-seat-resigned")
    if seat.bot:
        seat.bot = None
        if table.state.to_move == number:
            table.restart_clock()
        table.announce("server-notice-back", number)


def note_host_link(table: Table, person: int) -> None:
    """The host could look at a friend's hand through a link to their seat, so none is made in secret."""
    for number in table.state.seats_of(person):
        table.state.seats[number].host_link_at = table.now
        table.announce("server-notice-new-link", number)


def _send_off(table: Table, person: int, notice: str) -> None:
    state = table.state
    for number, seat in enumerate(state.seats):
        if seat.contender == person:
            _vacate(table, number, notice)
    state.present -= {person}
    state.unread.pop(person, None)
    state.undo_floor = state.move_count


def _vacate(table: Table, number: int, notice: str) -> None:
    table.drop_undo_wish()
    table.announce(notice, number)
    table.state.seats[number] = Seat()
    table.state.assisted |= table.state.begun
