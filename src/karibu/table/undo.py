"""Taking moves back, and asking the other people first where that is needed."""

from dataclasses import dataclass, replace

from karibu.table import clocks, fair, reactions
from karibu.table.errors import NotAllowed, NotNow
from karibu.table.state import State, UndoWish
from karibu.table.table import Table


@dataclass(frozen=True)
class Offer:
    to: int
    """How many moves would stay."""
    seat: int
    """Whose move is the first to go."""
    count: int
    free: bool
    needs_consent: bool


def offer(table: Table, person: int | None) -> Offer | None:
    """Going back to before the last real choice at any of the person's seats."""
    state = table.state
    if person is None or not _is_allowed(state):
        return None
    last = table.log.last_decision([n for n, seat in enumerate(state.seats) if seat.player == person])
    if last <= state.undo_floor:
        return None
    to = table.log.whole_up_to(last - 1)
    free = _is_free(table, to)
    if state.fair and not free:
        return None
    needs_consent = not free and bool(_others(state, (person,)))
    return Offer(to, table.log.moves[to].step.seat, state.move_count - to, free, needs_consent)


def ask(table: Table, person: int, version: int | None = None, to: int | None = None) -> None:
    state = table.state
    state.require_version(version)
    if not _is_allowed(state):
        state.require_playing()
    if to is None and (usual := offer(table, person)):
        to = usual.to
    if to is None or to >= state.move_count:
        raise NotNow("server-nothing-to-undo")
    to = table.log.whole_up_to(to)
    seat = table.log.moves[to].step.seat
    if state.seats[seat].player != person:
        raise NotAllowed("server-undo-not-yours")
    if to < state.undo_floor:
        raise NotNow("server-undo-too-far")
    if not _is_free(table, to):
        fair.refuse_if_fair(state, "fair-no-undo")
    if _is_free(table, to) or not _others(state, (person,)):
        table.drop_undo_wish()
        _cut(table, to)
    elif not state.undo_wish or state.undo_wish.to != to:
        table.drop_undo_wish()
        state.undo_wish = UndoWish(seat, to, agreed=(person,))
        table.publish()


def answer(table: Table, person: int, to: int, agree: bool) -> None:
    state, wish = table.state, table.state.undo_wish
    if wish is None or wish.to != to:
        raise NotNow("server-no-undo-request")
    mine = [n for n, seat in enumerate(state.seats) if seat.contender == person]
    if not mine:
        raise NotAllowed("server-players-only")
    table.publish()
    if agree:
        state.undo_wish = replace(wish, agreed=tuple({*wish.agreed, person}))
        if not waiting_for(state):
            _cut(table, to)
        return
    state.undo_wish = None
    if wish.seat in mine:
        table.announce("server-notice-undo-withdrawn", wish.seat)
    else:
        table.announce("server-notice-undo-refused", mine[0])


def waiting_for(state: State) -> list[int]:
    return _others(state, state.undo_wish.agreed) if state.undo_wish else []


def _is_allowed(state: State) -> bool:
    # With all hands shown at the end, only someone who plays alone may go back.
    if state.ending:
        return state.private and state.ending.reason == "played"
    return state.status == "playing"


def _others(state: State, people: tuple[int, ...]) -> list[int]:
    """The seats of all other people. A bot that stands in cannot consent for anyone."""
    return [n for n, seat in enumerate(state.seats) if seat.contender not in (None, *people)]


def _is_free(table: Table, to: int) -> bool:
    if table.state.ending or not table.log.is_unseen_since(to):
        return False
    # That a friend is asked for a reaction, or hesitates over it, can tell on their hand.
    return table.state.private or not reactions.is_reaction(table)


def _cut(table: Table, to: int) -> None:
    state, seat = table.state, table.log.moves[to].step.seat
    concerns_others = not state.has_one_person and not (_is_free(table, to) and state.turn == seat)
    count = state.move_count - to
    clocks.note_undo(table, to)
    table.log = table.log.cut_to(to)
    state.ending = state.undo_wish = None
    state.forced_run = 0
    state.begun = any(played.origin.chosen for played in table.log.moves)
    table.advance()
    if concerns_others:
        table.announce("server-notice-undone", seat, count)
