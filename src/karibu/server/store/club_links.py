"""Invitations to the club, and one-time links to set a password. Only their digests are stored."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from karibu.server.refusal import Refusal
from karibu.server.store import keys
from karibu.server.store.schema import club_links as links

Kind = Literal["invitation", "password"]


class Link(NamedTuple):
    id: str
    kind: Kind
    expires_at: float
    uses_left: int
    organiser_id: str | None
    """Who issued it. None for the command on the server."""
    person_id: str | None = None
    """Whose password it sets."""


_LIVE = select(*(links.c[name] for name in Link._fields)).where(links.c.uses_left > 0)


def add(connection: Connection, link: Link, now: float) -> str:
    """Its secret."""
    connection.execute(delete(links).where(links.c.expires_at <= now))
    secret = keys.new_secret()
    connection.execute(insert(links), {"digest": keys.digest(secret), **link._asdict()})
    return secret


def find(connection: Connection, kind: Kind, secret: str, now: float) -> Link:
    query = _LIVE.where(links.c.digest == keys.digest(secret), links.c.kind == kind, links.c.expires_at > now)
    row = connection.execute(query).first()
    if row is None:
        raise Refusal(403, "club-dead-link")
    return Link(*row)


def use(connection: Connection, id: str) -> None:
    """Of two who take its last use at once, one is refused."""
    query = update(links).where(links.c.id == id, links.c.uses_left > 0)
    if not connection.execute(query.values(uses_left=links.c.uses_left - 1)).rowcount:
        raise Refusal(403, "club-dead-link")


def invitations(connection: Connection, now: float) -> list[Link]:
    query = _LIVE.where(links.c.kind == "invitation", links.c.expires_at > now).order_by(links.c.expires_at)
    return [Link(*row) for row in connection.execute(query)]


def end(connection: Connection, id: str) -> None:
    connection.execute(delete(links).where(links.c.id == id))


def end_password_links(connection: Connection, person_id: str) -> None:
    connection.execute(delete(links).where(links.c.person_id == person_id))


def end_issued_by(connection: Connection, organiser_id: str) -> None:
    connection.execute(delete(links).where(links.c.organiser_id == organiser_id))
