"""The gate for moves. Every move, whether a person's, a bot's or the table's own, is made by `_make`."""

from collections.abc import Sequence

from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.record import MAX_RECORD_BYTES
from karibu.engine.state import Json
from karibu.games.registry import RULEBOOKS
from karibu.table import clocks, ending, reactions, seating
from karibu.table.move_log import Mark, MoveLog, Origin
from karibu.table.state import State
from karibu.table.table import Table

MOST_FORCED_IN_A_ROW = 20
"""Odd rules can force every move. After so many, the person is asked, so that no change takes long."""


def submit(table: Table, person: int, moves: Sequence[str], version: int | None = None) -> None:
    """One or several moves of a person's seat. They are made all or not at all, and taken back together."""
    state = table.state
    state.require_turn(person, version)
    seat = state.seats[table.game.to_move or 0]
    logs = _tried(table, moves)
    table.drop_undo_wish()
    seat.may_decline = False
    clocks.note_arrival(table, person)
    for log in logs:
        _make(table, log)


def submit_for_bot(table: Table, move: str, version: int | None = None) -> None:
    """A bot's move, unless the table has moved on while it thought."""
    state = table.state
    if version in (None, state.version) and state.to_move is not None and bot_to_move(table):
        _make_for(table, move, None if state.seats[state.to_move].person is None else "stand-in")


def pass_if_silent(table: Table, steady_since: float) -> None:
    reactions.resume(table, steady_since)
    deadline = reactions.deadline(table)
    if deadline is not None and deadline <= table.now:
        _make_for(table, reactions.PASS, "missed" if len(table.game.legal_moves()) > 1 else None)


def catch_up(table: Table, downtime: float) -> None:
    """Bring the clocks up to now, and put out whoever has run out. This comes before every change."""
    clocks.allow_for_downtime(table, downtime)
    state, deadline = table.state, clocks.deadline(table.state)
    if state.running is None or deadline is None or table.now < deadline:
        return
    number = state.running.seat
    person = state.seats[number].person
    # A rematch seats people unasked, so one who never comes has declined it and not lost it.
    if (
        person is not None
        and not state.private
        and all(state.seats[n].may_decline for n in state.seats_of(person))
    ):
        clocks.refill(table, number)
        seating.leave(table, person)
    else:
        ending.lose_on_time(table, number)
    clocks.run_the_right_one(table)


def settle(table: Table, most_moves: int | None = None) -> None:
    """Make the moves that need nobody, and stop a game that is too long. This follows every change."""
    state = table.state
    while state.status == "playing":
        if most_moves is not None and _is_too_long(table, most_moves):
            ending.stop_as_too_long(table)
        elif (run := state.forced_run) < MOST_FORCED_IN_A_ROW and (move := reactions.automatic_move(table)):
            _make_for(table, move)
            state.forced_run = run + 1
        else:
            break
    clocks.run_the_right_one(table)


def bot_to_move(table: Table) -> str | None:
    """The level of the bot that the table waits for."""
    seat = table.state.to_move
    return None if seat is None else table.state.seats[seat].bot


def is_choice(state: State, view: Json, move: str) -> bool:
    """Whether an undo may stop at a move that a person makes from this view."""
    passes = RULEBOOKS[state.game].is_reaction(view) and move.strip().lower() == reactions.PASS
    # At a shared device, stopping at a passed reaction would tell the others that the card was held.
    if passes and len(state.seats_of(state.seats[view["seat"]].person)) > 1:
        return False
    return len(view["legal_moves"]) > 1


def _tried(table: Table, moves: Sequence[str]) -> list[MoveLog]:
    """The log after each of the moves. The table is not changed."""
    state, log = table.state, table.log
    logs: list[MoveLog] = []
    # A refusal leaves no trace, so it must not tell what an earlier move turned up.
    past_secret = False
    for place, move in enumerate(moves):
        if past_secret and (len(move.split()) > 1 or log.game.to_move != state.turn):
            raise InvalidInput("server-step-past-secret")
        if log.game.to_move != state.turn:
            raise InvalidInput("server-step-interrupted")
        chosen = is_choice(state, log.view(state.turn), move)
        try:
            log = log.after(move, Origin(state.version + 1 + place, chosen, "continues" if place else None))
        except IllegalMove:
            if past_secret:
                raise InvalidInput("server-step-past-secret") from None
            raise
        past_secret |= log.moves[-1].step.revealing and not state.private
        logs.append(log)
    return logs


def _is_too_long(table: Table, most_moves: int) -> bool:
    # Odd rules can reshuffle at every move, and the record must stay small enough to be read back.
    return table.state.move_count >= most_moves or table.log.characters > MAX_RECORD_BYTES // 2


def _make_for(table: Table, move: str, mark: Mark | None = None) -> None:
    _make(table, table.log.after(move, Origin(table.state.version + 1, mark=mark)))


def _make(table: Table, log: MoveLog) -> None:
    table.log = log
    table.state.forced_run = 0
    table.state.begun |= log.moves[-1].origin.chosen
    table.advance()
    clocks.note_move(table)
    ending.note_result(table)
