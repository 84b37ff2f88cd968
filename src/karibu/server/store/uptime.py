"""The one row that says when a server last ran, and for how long none has."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from karibu.server.store.schema import uptime

OUTAGE_SECONDS = 3.0
"""A longer silence of all processes is an outage."""
RECONNECT_SECONDS = 5.0
"""Each outage counts as this much longer, since pages need a moment to find the server again."""


class Beat(NamedTuple):
    seen_at: float
    downtime: float
    """All outages together. A jump of the system's clock counts as one, backwards too."""


def beat(connection: Connection, clock: Callable[[], float], *, after_restart: bool) -> Beat:
    """Say that a server is running. `after_restart`, any silence was an outage, however short."""
    last = Beat(*connection.execute(select(uptime.c.seen_at, uptime.c.downtime).with_for_update()).one())
    now = clock()
    silence = now - last.seen_at
    if after_restart or abs(silence) > OUTAGE_SECONDS:
        lost = silence + (RECONNECT_SECONDS if silence >= 0 else 0) if last.seen_at else 0
        new = Beat(now, last.downtime + lost)
    else:
        new = Beat(now, last.downtime)
    connection.execute(update(uptime), new._asdict())
    return new
