"""Keeps studies, and who may change each."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, func, insert, literal, select, update
from sqlalchemy.dialects import postgresql, sqlite

from karibu.server.store.schema import studies, study_owners


class StudyRow(NamedTuple):
    id: str
    version: int
    game: str
    title: str
    move_count: int
    kept: bool
    updated_at: float
    tree: str


def find(connection: Connection, id: str, person_id: str | None) -> tuple[StudyRow, bool] | None:
    """The study, and whether it is the person's."""
    row = connection.execute(select(studies).where(studies.c.id == id)).one_or_none()
    if row is None:
        return None
    owns = person_id and connection.scalar(_owned_by(person_id).where(study_owners.c.study_id == id))
    return StudyRow(**row._asdict()), bool(owns)


def add(connection: Connection, row: StudyRow, person_id: str, most_drafts: int) -> None:
    """The person's oldest studies that were never changed make room for it."""
    drafts = select(studies.c.id).where(studies.c.id.in_(_owned_by(person_id)), ~studies.c.kept)
    stale = connection.scalars(drafts.order_by(studies.c.updated_at.desc()).offset(most_drafts - 1)).all()
    connection.execute(delete(studies).where(studies.c.id.in_(stale), ~studies.c.kept))
    connection.execute(insert(studies), row._asdict())
    connection.execute(insert(study_owners), {"study_id": row.id, "person_id": person_id})


def replace(connection: Connection, row: StudyRow) -> bool:
    """False if the stored study is not the version before this one."""
    unchanged = (studies.c.id == row.id) & (studies.c.version == row.version - 1)
    return connection.execute(update(studies).where(unchanged).values(row._asdict())).rowcount == 1


def erase(connection: Connection, id: str) -> None:
    connection.execute(delete(studies).where(studies.c.id == id))


def erase_all_of(connection: Connection, person_id: str) -> None:
    connection.execute(delete(studies).where(studies.c.id.in_(_owned_by(person_id))))


def kept_by(connection: Connection, person_id: str) -> list[dict[str, Any]]:
    """The latest first."""
    shown = studies.c["id", "game", "title", "move_count", "updated_at"]
    query = select(*shown).where(studies.c.id.in_(_owned_by(person_id)), studies.c.kept)
    return [row._asdict() for row in connection.execute(query.order_by(studies.c.updated_at.desc()))]


def count_kept(connection: Connection, person_id: str) -> int:
    query = select(func.count()).where(studies.c.id.in_(_owned_by(person_id)), studies.c.kept)
    return connection.scalar(query) or 0


def share(connection: Connection, givers: Collection[str], taker: str) -> None:
    """Let the taker change the givers' studies too."""
    given = select(study_owners.c.study_id, literal(taker)).where(study_owners.c.person_id.in_(givers))
    insert_new = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    rows = insert_new(study_owners).from_select(["study_id", "person_id"], given.distinct())
    connection.execute(rows.on_conflict_do_nothing())


def _owned_by(person_id: str) -> Select[Any]:
    return select(study_owners.c.study_id).where(study_owners.c.person_id == person_id)
