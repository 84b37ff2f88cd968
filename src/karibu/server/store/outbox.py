"""Notices that wait to be pushed. One is put here in the transaction that gives cause for it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from karibu.server.store import keys
from karibu.server.store.schema import outbox, subscriptions
from karibu.server.store.subscriptions import Subscription

Kind = Literal["turn", "challenge", "round", "bye"]

WAIT_SECONDS = 5.0
"""Whoever is only between two pages is back by then, and is not disturbed."""

_DEVICES = select(subscriptions.c.id).where(subscriptions.c.person_id == bindparam("person"))


@dataclass(frozen=True, slots=True)
class Notice:
    """It shows on a locked screen, so it must hold no secret."""

    kind: Kind
    path: str
    """The page that it opens, such as `/t/ID`. It takes the place of an unsent notice with the same path."""
    values: Mapping[str, str | int] = field(default_factory=dict)
    """`game` for a turn, `game` and `name` for a challenge, `tournament` and `round` for the others."""
    seconds: float = 86_400
    """After so long it is not worth delivering."""


class Waiting(NamedTuple):
    """A notice on its way to one device."""

    id: str
    notice: Notice
    made_at: float
    attempts: int
    subscription: Subscription


def put(connection: Connection, person_id: str, notice: Notice, now: float) -> None:
    """For each of the person's devices that has asked for notices. It is sent only if they are away."""
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    # The lock keeps a device from being dropped meanwhile, which would fail the caller's transaction.
    devices = connection.scalars(_DEVICES.with_for_update(read=True, key_share=True), {"person": person_id})
    for device in devices.all():
        row = {
            "id": keys.new_id(),
            "kind": notice.kind,
            "details": json.dumps(dict(notice.values)),
            "made_at": now,
            "seconds": notice.seconds,
            "due_at": now + WAIT_SECONDS,
            "attempts": 0,
        }
        new = dialect.insert(outbox).values(subscription_id=device, path=notice.path, **row)
        connection.execute(new.on_conflict_do_update(index_elements=["subscription_id", "path"], set_=row))


def withdraw(connection: Connection, person_id: str, path: str) -> None:
    """Drop an unsent notice that no longer holds, such as that of a challenge which is taken back."""
    gone = delete(outbox).where(outbox.c.path == path, outbox.c.subscription_id.in_(_DEVICES))
    connection.execute(gone, {"person": person_id})


def due(connection: Connection, now: float, most: int) -> Sequence[Waiting]:
    theirs = [subscriptions.c[name].label(f"its_{name}") for name in Subscription._fields]
    query = select(outbox, *theirs).join(subscriptions).where(outbox.c.due_at <= now)
    return [
        Waiting(
            row.id,
            Notice(row.kind, row.path, json.loads(row.details), row.seconds),
            row.made_at,
            row.attempts,
            Subscription._make(row[-len(theirs) :]),
        )
        for row in connection.execute(query.order_by(outbox.c.due_at).limit(most))
    ]


def claim(connection: Connection, waiting: Waiting, now: float, until: float) -> bool:
    """False if another process has it. If this one dies, the notice falls due again by itself."""
    mine = update(outbox).where(outbox.c.id == waiting.id, outbox.c.due_at <= now)
    return bool(connection.execute(mine.values(due_at=until, attempts=outbox.c.attempts + 1)).rowcount)


def put_off(connection: Connection, waiting: Waiting, until: float) -> None:
    connection.execute(update(outbox).where(outbox.c.id == waiting.id).values(due_at=until))


def drop(connection: Connection, waiting: Waiting) -> None:
    connection.execute(delete(outbox).where(outbox.c.id == waiting.id))
