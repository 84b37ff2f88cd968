"""The devices that have asked for notices, and the key with which this server signs for them."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from karibu.engine.state import Json
from karibu.server.store import keys
from karibu.server.store.schema import push_key, subscriptions

MOST_DEVICES = 10


class Subscription(NamedTuple):
    """`endpoint`, `p256dh` and `auth` are as the browser gives them."""

    person_id: str
    endpoint: str
    p256dh: str
    auth: str
    language: str


def add(connection: Connection, new: Subscription, sign_in: str | None, now: float) -> None:
    """A device belongs to whoever used it last. A member's goes with `sign_in`, the digest of their key."""
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    id, row = keys.digest(new.endpoint), {**new._asdict(), "sign_in": sign_in, "renewed_at": now}
    # What waits for the device's last user is not for the next.
    connection.execute(
        delete(subscriptions).where(subscriptions.c.id == id, subscriptions.c.person_id != new.person_id)
    )
    added = dialect.insert(subscriptions).values(id=id, **row)
    connection.execute(added.on_conflict_do_update(index_elements=["id"], set_=row))
    theirs = select(subscriptions.c.id).where(subscriptions.c.person_id == new.person_id)
    oldest = theirs.order_by(subscriptions.c.renewed_at.desc()).offset(MOST_DEVICES)
    connection.execute(delete(subscriptions).where(subscriptions.c.id.in_(oldest)))


def remove(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.id == keys.digest(endpoint)))


def described(connection: Connection, person_id: str) -> list[Json]:
    """A person's devices, without the secrets that reach them."""
    query = select(subscriptions).where(subscriptions.c.person_id == person_id)
    return [
        {"service": urlsplit(row.endpoint).hostname, "language": row.language, "renewed_at": row.renewed_at}
        for row in connection.execute(query.order_by(subscriptions.c.renewed_at))
    ]


def signing_key(connection: Connection, make: Callable[[], str]) -> str:
    """Made once for all processes. Browsers bind their subscriptions to it."""
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    connection.execute(dialect.insert(push_key).values(id=1, private_key=make()).on_conflict_do_nothing())
    key: str = connection.execute(select(push_key.c.private_key)).scalar_one()
    return key
