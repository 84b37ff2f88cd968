"""Where each member is signed in. Each function is one step of its caller's transaction."""

from sqlalchemy import Connection, delete, insert

from karibu.server.store import keys
from karibu.server.store.schema import sign_ins


def start(connection: Connection, person_id: str, device: str, now: float) -> str:
    """The new sign-in's key."""
    key = keys.new_member_key()
    row = {"digest": keys.digest(key), "id": keys.new_id(), "person_id": person_id, "device": device}
    connection.execute(insert(sign_ins), {**row, "started_at": now, "used_at": now})
    return key


def end(connection: Connection, key: str) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.digest == keys.digest(key)))
