"""The club's members. Each function is one step of its caller's transaction."""

from collections.abc import Collection
from dataclasses import asdict, fields

from sqlalchemy import ColumnElement, Connection, insert, select, update
from sqlalchemy.exc import IntegrityError

from karibu.club.members import Member
from karibu.club.names import likeness
from karibu.server.refusal import Refusal
from karibu.server.store.schema import members, sign_ins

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


def add(connection: Connection, member: Member, password_hash: str) -> None:
    row = {**asdict(member), "likeness": likeness(member.name), "password_hash": password_hash}
    try:
        connection.execute(insert(members), row)
    except IntegrityError:
        raise Refusal(409, "club-name-taken") from None


def password_hash(connection: Connection, person_id: str) -> str | None:
    return connection.scalar(select(members.c.password_hash).where(members.c.person_id == person_id))


def change(connection: Connection, person_id: str, **values: str | bool) -> None:
    connection.execute(update(members).where(members.c.person_id == person_id).values(values))


def _one(connection: Connection, condition: ColumnElement[bool]) -> Member | None:
    row = connection.execute(_MEMBERS.where(condition)).first()
    return Member(*row) if row else None
