"""Who has blocked whom. Each function is one step of its caller's transaction."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, union

from karibu.server.refusal import Refusal
from karibu.server.store import members
from karibu.server.store.schema import blocks

MOST = 500
"""For one member."""


def kept_apart_from(connection: Connection, person_id: str) -> set[str]:
    """Those whom the member has blocked, and those who have blocked the member."""
    mine = select(blocks.c.blocked_id).where(blocks.c.person_id == person_id)
    theirs = select(blocks.c.person_id).where(blocks.c.blocked_id == person_id)
    return set(connection.scalars(union(mine, theirs)))


def blockers_of(connection: Connection, person_ids: Collection[str]) -> set[str]:
    return set(connection.scalars(select(blocks.c.person_id).where(blocks.c.blocked_id.in_(person_ids))))


def names_blocked_by(connection: Connection, person_id: str) -> list[str]:
    ids = connection.scalars(select(blocks.c.blocked_id).where(blocks.c.person_id == person_id)).all()
    return sorted((member.name for member in members.by_ids(connection, ids).values()), key=str.casefold)


def set_blocked(connection: Connection, person_id: str, name: str, blocked: bool) -> list[str]:
    """The names that the member has blocked, after this."""
    members.lock(connection, person_id)
    other = members.named(connection, name).person_id
    if other == person_id:
        raise Refusal(409, "club-blocking-oneself")
    connection.execute(delete(blocks).where(blocks.c.person_id == person_id, blocks.c.blocked_id == other))
    if blocked:
        connection.execute(insert(blocks), {"person_id": person_id, "blocked_id": other})
    names = names_blocked_by(connection, person_id)
    if len(names) > MOST:
        raise Refusal(409, "club-too-many-blocks", most=MOST)
    return names
