"""For how long no server process has been running, which the players' clocks leave out."""

import asyncio

from karibu.server.services.clock import Clock
from karibu.server.store import uptime
from karibu.server.store.database import Database

_FRESH_SECONDS = 2.0
"""Less than an outage, so that no other process can have counted one since."""


class Downtime:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._last: uptime.Beat | None = None
        self._lock = asyncio.Lock()

    def known(self) -> float | None:
        """The total, unless there may have been an outage that is not yet counted."""
        last = self._last
        return last.downtime if last and abs(self._clock.now() - last.seen_at) < _FRESH_SECONDS else None

    async def total(self) -> float:
        if (known := self.known()) is not None:
            return known
        async with self._lock:
            known = self.known()
            return await self.beat() if known is None else known

    async def beat(self) -> float:
        # On PostgreSQL, other processes may have served the tables all along.
        restarted = self._last is None and not self._database.is_postgresql
        last = await self._database.write(
            lambda connection: uptime.beat(connection, self._clock.now, after_restart=restarted)
        )
        self._last = last
        return last.downtime
