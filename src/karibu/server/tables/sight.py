"""The gate for secrets. All that a client is sent about a table is built here, up from nothing."""

import time
from dataclasses import dataclass
from typing import Any

import orjson

from karibu.server.http.schemas.answers import (
    Clock,
    Frame,
    History,
    Outcome,
    SeatState,
    TableState,
    TableSummary,
    UndoRequest,
)
from karibu.server.http.schemas.requests import Orders
from karibu.server.services.refusal import Refusal
from karibu.server.tables import reactions, undo
from karibu.server.tables.state import HOST, StandingOrders, State
from karibu.server.tables.table import Table

MOST_FRAMES = 60

# A position may give a player a fortune, and then each view lists as many bids or gifts.
_MOST_LISTED_MOVES = 50_000


@dataclass(frozen=True, slots=True)
class Look:
    """What a client asks to see."""

    seat: int | None = None
    since: int | None = None
    frames: bool = False
    chat_after: int = 0


@dataclass(frozen=True, slots=True)
class Company:
    """Who has a socket open at a table."""

    people: frozenset[int] = frozenset()
    spectators: int = 0


def onlooker(table: Table, token: str | None) -> int | None:
    """The person with the token, or None for a spectator. A wrong token is refused."""
    return None if token is None else table.state.person_with(token)


def viewpoint(table: Table, person: int | None, wanted: int | None) -> int | None:
    """The seat whose view the person gets."""
    seats = table.state.seats_of(person)
    if wanted is None:
        return table.state.turn if table.state.turn in seats else min(seats, default=None)
    if wanted not in seats:
        raise Refusal(403, "server-not-your-seat")
    return wanted


def state(table: Table, token: str | None, look: Look, company: Company) -> str:
    """The table as JSON."""
    person = onlooker(table, token)
    seat = viewpoint(table, person, look.seat)
    view, guide = table.course.shown_to(seat, table.state.move_count)
    answer = TableState(
        **_summary(table.id, table.state, person, company),
        type="table",
        revision=table.state.revision,
        seat=seat,
        view=view,
        guide=guide,
        assisted=table.game.assisted,
        hints=table.state.allows_hints,
        guided=table.state.guided,
        spectators=company.spectators,
        waited_seconds=0 if table.state.to_move is None else max(0, time.time() - table.state.waiting_since),
        away_seconds=table.state.away_seconds,
        clock=_clock(table),
        last_decision=table.course.last_decision([] if seat is None else [seat]),
        undo=undo.offer(table, person),
        undo_request=_undo_request(table.state),
        orders=_orders(table.state, seat),
        rematch=table.state.rematch,
        chat=[line for line in table.chat if line.number > look.chat_after],
    )
    if look.since is not None:
        known, count = table.course.moves_known_at(look.since), table.state.move_count
        answer.since_move = known
        answer.events = table.course.events(seat, known, count)
        if look.frames:
            numbers = range(max(known, count - MOST_FRAMES) + 1, count + 1)
            answer.frames = _frames(table, seat, numbers, answer.events)
    # Views are most of a move's cost to send, and orjson writes them several times faster than Pydantic.
    given = {name: value for name, value in vars(answer).items() if name in answer.model_fields_set}
    return orjson.dumps(given, default=vars, option=orjson.OPT_NON_STR_KEYS).decode()


def history(table: Table, token: str | None, wanted: int | None, start: int, count: int) -> History:
    seat = viewpoint(table, onlooker(table, token), wanted)
    numbers = range(start, min(start + count, table.state.move_count + 1))
    events = table.course.events(seat, max(start - 1, 0), numbers[-1]) if numbers else []
    frames = _frames(table, seat, numbers, events)
    return History(version=table.state.version, move_count=table.state.move_count, frames=frames)


def record(table: Table, token: str | None) -> str:
    hosting = table.state.admits(token) and table.state.person_with(token) == HOST
    if not (table.state.ending or (table.state.private and hosting)):
        raise Refusal(403, "server-record-is-secret")
    return table.course.record()


def own_orders(table: Table, token: str | None) -> list[StandingOrders]:
    return [table.state.seats[seat].orders for seat in table.state.seats_of(onlooker(table, token))]


def summary(id: str, state: State, owner_key: str) -> TableSummary:
    return TableSummary(**_summary(id, state, state.person_with(owner_key), Company()))


def _summary(id: str, state: State, person: int | None, company: Company) -> dict[str, Any]:
    seats = [
        SeatState(
            kind="empty" if seat.empty else "bot" if seat.person is None else "person",
            name=seat.name,
            bot=seat.bot,
            mine=person is not None and seat.person == person,
            host=seat.person == HOST,
            connected=seat.person in company.people,
            resigned=seat.resigned,
        )
        for seat in state.seats
    ]
    return {
        "id": id,
        "game": state.game,
        "version": state.version,
        "status": state.status,
        "seats": seats,
        "to_move": state.to_move,
        "my_turn": state.waits_for(person),
        "move_count": state.move_count,
        "outcome": state.ending and Outcome(reason=state.ending.reason, winners=list(state.ending.winners)),
        "host": person == HOST,
        "private": state.private,
        "reactions": state.reactions,
        "created_at": state.created_at,
        "updated_at": state.updated_at,
    }


def _frames(table: Table, seat: int | None, numbers: range, events: list[dict[str, Any]]) -> list[Frame]:
    course, over = table.course, table.state.ending is not None
    caused: dict[int, list[dict[str, Any]]] = {}
    for event in events:
        caused.setdefault(event["move"], []).append(event)

    def frame(number: int) -> Frame:
        view, guide = course.shown_to(seat, number)
        played = course.moves[number - 1] if number else None
        return Frame(
            move_count=number,
            mover=played.seat if played else None,
            events=caused.get(number, []),
            view=view,
            guide=guide,
            move=played.text if played and over else None,
            position=course.at(number).position() if over else None,
        )

    frames, listed = [], 0
    for number in numbers:
        frames.append(frame(number))
        listed += len(frames[-1].view["legal_moves"])
        if listed > _MOST_LISTED_MOVES:
            break
    return frames


def _undo_request(state: State) -> UndoRequest | None:
    wish = state.undo_wish
    return (
        None if wish is None else UndoRequest(seat=wish.seat, to=wish.to, waiting_for=undo.waiting_for(state))
    )


def _clock(table: Table) -> Clock | None:
    deadline = reactions.deadline(table)
    if deadline is None:
        return None
    left = max(0.0, deadline - time.time())
    return Clock(seconds_left=left, seconds=reactions.span(table.state), extended=table.state.clock_extended)


def _orders(state: State, seat: int | None) -> Orders | None:
    if seat is None or not reactions.takes_orders(state):
        return None
    orders = state.seats[seat].orders
    cards = None if orders.rain_maker is None else list(orders.rain_maker)
    return Orders(guard=orders.guard, rain_maker=cards, bid_up_to=orders.bid_up_to)
