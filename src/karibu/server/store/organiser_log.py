"""What organisers have done."""

from sqlalchemy import Connection, insert, select, update

from karibu.server.schemas.accounts import LogEntry
from karibu.server.store import keys
from karibu.server.store.schema import members, organiser_log


def add(
    connection: Connection,
    now: float,
    organiser_id: str | None,
    act: str,
    *,
    person_id: str | None = None,
    detail: str = "",
) -> None:
    """Call it in the act's own transaction.

    The page words an entry with the message `page-club-log-ACT`, given `$organiser`, `$member` and `$detail`.
    """
    row = {"at": now, "organiser_id": organiser_id, "act": act, "person_id": person_id, "detail": detail}
    connection.execute(insert(organiser_log), {"id": keys.new_id(), **row})


def latest(
    connection: Connection, offset: int, count: int | None, about: str | None = None
) -> list[LogEntry]:
    """The newest first: all of them, or those `about` one member."""
    organiser, member, log = members.alias(), members.alias(), organiser_log.c
    query = (
        select(
            log.at, log.act, log.detail, organiser.c.name.label("organiser"), member.c.name.label("member")
        )
        .outerjoin(organiser, organiser.c.person_id == log.organiser_id)
        .outerjoin(member, member.c.person_id == log.person_id)
        .order_by(log.at.desc(), log.act)
        .offset(offset)
        .limit(count)
    )
    rows = connection.execute(query.where(log.person_id == about) if about else query)
    return [LogEntry(**row._asdict()) for row in rows]


def forget(connection: Connection, person_id: str) -> None:
    """The acts stay, without the old names and the reasons that were written about this member."""
    connection.execute(update(organiser_log).where(organiser_log.c.person_id == person_id).values(detail=""))
