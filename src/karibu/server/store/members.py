"""The club's members. Each function is one step of its caller's transaction."""

from collections.abc import Collection
from dataclasses import asdict, fields

from sqlalchemy import ColumnElement, Connection, exists, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from karibu.club.members import Member
from karibu.club.names import likeness
from karibu.server.refusal import Refusal
from karibu.server.store.schema import members, places, present, sign_ins, tables

_MEMBERS = select(*(members.c[field.name] for field in fields(Member)))


def by_id(connection: Connection, person_id: str) -> Member | None:
    return _one(connection, members.c.person_id == person_id)


def by_ids(connection: Connection, person_ids: Collection[str]) -> dict[str, Member]:
    """Guests, and members who have deleted their accounts, are left out."""
    rows = connection.execute(_MEMBERS.where(members.c.person_id.in_(person_ids)))
    return {row.person_id: Member(*row) for row in rows}


def by_name(connection: Connection, name: str) -> Member | None:
    """The member who has that name, or one that looks like it."""
    return _one(connection, members.c.likeness == likeness(name))


def named(connection: Connection, name: str) -> Member:
    """As `by_name`, but it refuses a name that nobody has."""
    member = by_name(connection, name)
    if member is None:
        raise Refusal(404, "club-no-such-member")
    return member


def by_key(connection: Connection, digest: str) -> Member | None:
    signed_in = select(sign_ins.c.person_id).where(sign_ins.c.digest == digest).scalar_subquery()
    return _one(connection, members.c.person_id == signed_in)


def matching(connection: Connection, search: str, offset: int, count: int) -> tuple[list[Member], int]:
    """Some of those whose names hold the text, the newest first, and how many there are in all."""
    holds = members.c.likeness.contains(likeness(search), autoescape=True)
    query = _MEMBERS.where(holds).order_by(members.c.joined_at.desc(), members.c.person_id)
    found = [Member(*row) for row in connection.execute(query.offset(offset).limit(count))]
    return found, connection.execute(select(func.count()).select_from(members).where(holds)).scalar_one()


def add(connection: Connection, member: Member, password_hash: str) -> None:
    row = {**asdict(member), "likeness": likeness(member.name), "password_hash": password_hash}
    try:
        connection.execute(insert(members), row)
    except IntegrityError:
        raise Refusal(409, "club-name-taken") from None


def rename(connection: Connection, person_id: str, name: str) -> None:
    try:
        change(connection, person_id, name=name, likeness=likeness(name))
    except IntegrityError:
        raise Refusal(409, "club-name-taken") from None


def lock(connection: Connection, person_id: str) -> None:
    """Have the member's other changes wait for this transaction."""
    query = select(members.c.person_id).where(members.c.person_id == person_id)
    if connection.scalar(query.with_for_update(key_share=True)) is None:
        raise Refusal(401, "club-signed-out")


def password_hash(connection: Connection, person_id: str) -> str | None:
    query = select(members.c.password_hash).where(members.c.person_id == person_id)
    hashed: str | None = connection.scalar(query)
    return hashed


def are_playing(connection: Connection, one: str, other: str) -> bool:
    """Whether both are at a table whose game is not over."""
    first, second = (
        select(tables.c.id)
        .join_from(places, tables, places.c.series_id == tables.c.series_id)
        .join(present, (present.c.table_id == tables.c.id) & (present.c.number == places.c.number))
        .where(places.c.person_id == person_id, ~tables.c.finished)
        for person_id in (one, other)
    )
    return bool(connection.scalar(select(exists(first.intersect(second)))))


def change(connection: Connection, person_id: str, **values: str | bool) -> None:
    connection.execute(update(members).where(members.c.person_id == person_id).values(values))


def _one(connection: Connection, condition: ColumnElement[bool]) -> Member | None:
    row = connection.execute(_MEMBERS.where(condition)).first()
    return Member(*row) if row else None
