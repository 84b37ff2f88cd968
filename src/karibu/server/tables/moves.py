"""The gate for moves. Every move, whether a person's, a bot's or the server's own, is made by `_make`."""

import time

from karibu.engine.record import MAX_RECORD_BYTES
from karibu.server.settings import Limits
from karibu.server.tables import ending, reactions
from karibu.server.tables.table import Table


def submit(table: Table, person: int, version: int, move: str) -> None:
    """A person's move."""
    table.state.require_turn(person, version)
    _make(table, move, chosen=len(table.game.legal_moves()) > 1)
    table.state.undo_wish = None


def submit_for_bot(table: Table, version: int, move: str) -> None:
    """A bot's move, unless the table has moved on while it thought."""
    if table.state.version == version and bot_to_move(table):
        _make(table, move, chosen=False)


def pass_if_silent(table: Table) -> None:
    deadline = reactions.deadline(table)
    if deadline is not None and deadline <= time.time():
        _make(table, "pass", chosen=False)


def settle(table: Table, limits: Limits) -> None:
    """Make the moves that need nobody. This follows every change, so they are stored along with it."""
    while table.state.status == "playing":
        if _too_long(table, limits):
            ending.stop_as_too_long(table)
        elif move := reactions.automatic_move(table):
            _make(table, move, chosen=False)
        else:
            break


def bot_to_move(table: Table) -> str | None:
    """The level of the bot that the table waits for."""
    seat = table.state.to_move
    return None if seat is None else table.state.seats[seat].bot


def _too_long(table: Table, limits: Limits) -> bool:
    # Odd rules can reshuffle at every move, and the record must stay small enough to be read back.
    count = table.state.move_count
    return count >= limits.moves_per_table or (
        count % 50 == 49 and len(table.course.record()) > MAX_RECORD_BYTES // 2
    )


def _make(table: Table, move: str, *, chosen: bool) -> None:
    table.course = table.course.after(move, table.state.version + 1, chosen=chosen)
    table.advance()
    ending.note_result(table)
