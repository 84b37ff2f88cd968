"""Taking moves back, and asking the other people first where that is needed."""

from dataclasses import replace

from karibu.server.http.schemas.answers import UndoOffer
from karibu.server.services.refusal import Refusal
from karibu.server.tables import chat
from karibu.server.tables.reactions import is_reaction
from karibu.server.tables.state import State, UndoWish
from karibu.server.tables.table import Table


def offer(table: Table, person: int | None) -> UndoOffer | None:
    """Going back to before the person's last real choice."""
    if person is None or not _allowed(table.state):
        return None
    seats = [n for n, seat in enumerate(table.state.seats) if seat.player == person]
    to = table.course.last_decision(seats) - 1
    if to < 0:
        return None
    free = _is_free(table, to)
    return UndoOffer(to=to, free=free, needs_consent=not free and bool(_others(table.state, (person,))))


def ask(table: Table, person: int, version: int, to: int | None) -> None:
    state = table.state
    state.require_version(version)
    if not _allowed(state):
        state.require_playing()
    if to is None and (usual := offer(table, person)):
        to = usual.to
    if to is None or to >= table.state.move_count:
        raise Refusal(409, "server-nothing-to-undo")
    seat = table.course.moves[to].seat
    if state.seats[seat].player != person:
        raise Refusal(403, "server-undo-not-yours")
    if _is_free(table, to) or not _others(state, (person,)):
        _cut(table, to)
    elif not state.undo_wish or state.undo_wish.to != to:
        state.undo_wish = UndoWish(seat, to, agreed=(person,))
        table.publish()


def answer(table: Table, person: int, to: int, agree: bool) -> None:
    state, wish = table.state, table.state.undo_wish
    if wish is None or wish.to != to:
        raise Refusal(409, "server-no-undo-request")
    if all(seat.player != person for seat in state.seats):
        raise Refusal(403, "server-players-only")
    table.publish()
    if agree:
        state.undo_wish = replace(wish, agreed=tuple({*wish.agreed, person}))
        if not waiting_for(state):
            _cut(table, to)
            chat.announce(table, "server-notice-undone", wish.seat)
    else:
        state.undo_wish = None
        if state.seats[wish.seat].person != person:
            chat.announce(table, "server-notice-undo-refused", state.seats_of(person)[0])


def waiting_for(state: State) -> list[int]:
    return _others(state, state.undo_wish.agreed) if state.undo_wish else []


def _allowed(state: State) -> bool:
    # With all hands shown at the end, only someone who plays alone may go back.
    if state.ending:
        return state.private and state.ending.reason == "played"
    return state.status == "playing"


def _others(state: State, people: tuple[int, ...]) -> list[int]:
    return [n for n, seat in enumerate(state.seats) if seat.player is not None and seat.player not in people]


def _is_free(table: Table, to: int) -> bool:
    state = table.state
    if state.ending or state.move_count - to > table.course.free_undos:
        return False
    # That a friend is asked for a reaction, or hesitates over it, can tell on their hand.
    return state.private or not is_reaction(table.game.view(None))


def _cut(table: Table, to: int) -> None:
    table.course = table.course.cut_to(to)
    table.state.ending = table.state.undo_wish = None
    table.advance()
