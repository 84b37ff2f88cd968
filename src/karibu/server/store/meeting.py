"""What members are doing in the lobby: looking at it, seeking a game, and challenging each other."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, text, update
from sqlalchemy.dialects import postgresql, sqlite

from karibu.server.store.schema import challenges, members, seeks, visits

HERE_SECONDS = 30.0
"""A member is in the lobby for so long after they last asked for it."""

_LOCK = text("SELECT pg_advisory_xact_lock(:lock)").bindparams(lock=int.from_bytes(b"lobby"))


class StoredSeek(NamedTuple):
    person_id: str
    terms: str
    """JSON, and the same text for the same terms."""
    rating: float
    since: float
    seen_at: float
    table_id: str | None = None


class StoredChallenge(NamedTuple):
    id: str
    challenger_id: str
    challenged_id: str
    terms: str
    expires_at: float
    declined: bool = False
    table_id: str | None = None


def lock(connection: Connection) -> None:
    """Seeks and challenges change one at a time, so that nobody is seated twice for one."""
    if connection.dialect.name == "postgresql":
        connection.execute(_LOCK)


def note_visit(connection: Connection, person_id: str, now: float) -> None:
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    visit = dialect.insert(visits).values(person_id=person_id, seen_at=now)
    connection.execute(visit.on_conflict_do_update(index_elements=["person_id"], set_={"seen_at": now}))


def visitors(connection: Connection, since: float, most: int) -> Sequence[str]:
    query = select(visits.c.person_id).where(visits.c.seen_at >= since).order_by(visits.c.seen_at.desc())
    return connection.scalars(query.limit(most)).all()


def last_visit(connection: Connection, person_id: str) -> float:
    return connection.scalar(select(visits.c.seen_at).where(visits.c.person_id == person_id)) or 0


def is_here(connection: Connection, person_id: str, now: float) -> bool:
    return last_visit(connection, person_id) >= now - HERE_SECONDS


def seek_of(connection: Connection, person_id: str) -> StoredSeek | None:
    row = connection.execute(select(seeks).where(seeks.c.person_id == person_id)).first()
    return StoredSeek(*row) if row else None


def waiting(connection: Connection, seen_since: float) -> list[StoredSeek]:
    """The seeks that have no game yet, the oldest first."""
    query = select(seeks).join(members).where(seeks.c.table_id.is_(None), seeks.c.seen_at >= seen_since)
    return [
        StoredSeek(*row)
        for row in connection.execute(query.where(~members.c.suspended).order_by(seeks.c.since))
    ]


def put_seek(connection: Connection, seek: StoredSeek) -> None:
    drop_seek(connection, seek.person_id)
    connection.execute(insert(seeks), seek._asdict())


def drop_seek(connection: Connection, person_id: str) -> None:
    connection.execute(delete(seeks).where(seeks.c.person_id == person_id))


def note_found(connection: Connection, person_ids: Collection[str], table_id: str) -> None:
    unanswered = seeks.c.person_id.in_(person_ids), seeks.c.table_id.is_(None)
    connection.execute(update(seeks).where(*unanswered).values(table_id=table_id))


def challenges_of(connection: Connection, person_id: str, now: float) -> list[StoredChallenge]:
    """Those that the member has made or been sent."""
    query = select(challenges).where(_concerns(person_id), challenges.c.expires_at > now)
    return [StoredChallenge(*row) for row in connection.execute(query.order_by(challenges.c.expires_at))]


def put_challenge(connection: Connection, challenge: StoredChallenge) -> None:
    drop_challenge(connection, challenge.id)
    connection.execute(insert(challenges), challenge._asdict())


def drop_challenge(connection: Connection, id: str) -> None:
    connection.execute(delete(challenges).where(challenges.c.id == id))


def drop_expired(connection: Connection, now: float) -> None:
    connection.execute(delete(challenges).where(challenges.c.expires_at <= now))


def _concerns(person_id: str) -> ColumnElement[bool]:
    return (challenges.c.challenger_id == person_id) | (challenges.c.challenged_id == person_id)
