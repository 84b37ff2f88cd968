"""The tables that the lobby shows: those with a free seat, and those to watch."""

from typing import Literal

from sqlalchemy import Connection, Select, delete, insert, select

from karibu.server.store.schema import listings, tables
from karibu.table.state import State

Kind = Literal["open", "watch"]


def kind_of(state: State) -> Kind | None:
    if not state.listed or state.ending:
        return None
    if state.status == "waiting":
        return "open"
    return "watch" if state.spectators else None


def write(connection: Connection, id: str, state: State) -> None:
    connection.execute(delete(listings).where(listings.c.table_id == id))
    if kind := kind_of(state):
        connection.execute(insert(listings), {"table_id": id, "kind": kind})


def latest(kind: Kind, most: int) -> Select[str, str]:
    """Their ids and states, with the one that changed last first."""
    return (
        select(tables.c.id, tables.c.state)
        .join_from(listings, tables)
        .where(listings.c.kind == kind)
        .order_by(tables.c.updated_at.desc(), tables.c.id)
        .limit(most)
    )
