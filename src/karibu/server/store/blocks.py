"""Who has blocked whom. Each function is one step of its caller's transaction."""

from sqlalchemy import Connection, select, union

from karibu.server.store.schema import blocks


def kept_apart_from(connection: Connection, person_id: str) -> set[str]:
    """Those whom the member has blocked, and those who have blocked the member."""
    mine = select(blocks.c.blocked_id).where(blocks.c.person_id == person_id)
    theirs = select(blocks.c.person_id).where(blocks.c.blocked_id == person_id)
    return set(connection.scalars(union(mine, theirs)))
