"""What organisers have done."""

from sqlalchemy import Connection, insert

from karibu.server.store import keys
from karibu.server.store.schema import organiser_log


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
