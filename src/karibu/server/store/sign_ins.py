"""Where each member is signed in. Each function is one step of its caller's transaction."""

from sqlalchemy import Connection, delete, insert, select

from karibu.server.schemas.accounts import SignIn
from karibu.server.store import keys
from karibu.server.store.schema import sign_ins

MOST = 50
"""For one member. Beyond it, the one that has been unused for longest ends."""


def start(connection: Connection, person_id: str, device: str, now: float) -> str:
    """The new sign-in's key."""
    for stale in of(connection, person_id)[MOST - 1 :]:
        end_by_id(connection, person_id, stale.id)
    key = keys.new_member_key()
    row = {"digest": keys.digest(key), "id": keys.new_id(), "person_id": person_id, "device": device}
    connection.execute(insert(sign_ins), {**row, "started_at": now, "used_at": now})
    return key


def of(connection: Connection, person_id: str, key: str | None = None) -> list[SignIn]:
    """The latest used first. That of `key` is marked."""
    query = select(sign_ins).where(sign_ins.c.person_id == person_id).order_by(sign_ins.c.used_at.desc())
    current = key and keys.digest(key)
    return [SignIn(**row._asdict(), current=row.digest == current) for row in connection.execute(query)]


def end(connection: Connection, key: str) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.digest == keys.digest(key)))


def end_by_id(connection: Connection, person_id: str, id: str) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.person_id == person_id, sign_ins.c.id == id))


def end_all(connection: Connection, person_id: str, but: str | None = None) -> None:
    others = sign_ins.c.person_id == person_id, sign_ins.c.digest != keys.digest(but or "")
    connection.execute(delete(sign_ins).where(*others))
