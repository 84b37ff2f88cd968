"""What the club has to say about a line of chat: who may not write, and who will not read."""

from sqlalchemy import Connection

from karibu.server.store import blocks, members
from karibu.server.store.stored_table import StoredTable


def admit(connection: Connection, table: StoredTable, person: int) -> tuple[int, ...]:
    """Refuse a muted or suspended writer. Gives the people at the table who have blocked the writer.

    It goes by whose place the seat is, so that a personal link's token changes nothing.
    """
    places = table.series.places
    writers = members.by_ids(connection, [holder for holder, number in places if number == person])
    for writer in writers.values():
        writer.require_voice()
    deaf = blocks.blockers_of(connection, writers.keys())
    return tuple(sorted({number for holder, number in places if holder in deaf} - {person}))
