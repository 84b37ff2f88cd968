"""Puts a notice in the outbox when a table comes to wait for someone."""

from sqlalchemy import Connection

from karibu.server.store import outbox
from karibu.server.store.stored_table import StoredTable
from karibu.table import clocks, reactions

_LONGEST_SECONDS = 7 * 86_400


def path_of(table_id: str) -> str:
    return f"/t/{table_id}"


def table_of(path: str) -> str | None:
    return path.removeprefix("/t/") if path.startswith("/t/") else None


def called(table: StoredTable) -> int | None:
    """The person to fetch. Nobody waits for someone who plays alone, and a timed reaction does not wait."""
    state = table.state
    if state.private or state.to_move is None or reactions.deadline(table) is not None:
        return None
    return state.seats[state.to_move].player


def write(connection: Connection, table: StoredTable, person: int) -> None:
    deadline = clocks.deadline(table.state)
    seconds = _LONGEST_SECONDS if deadline is None else deadline - table.now
    notice = outbox.Notice("turn", path_of(table.id), {"game": table.state.game}, seconds)
    for place in table.series.places:
        if place.number == person:
            outbox.put(connection, place.holder, notice, table.now)
