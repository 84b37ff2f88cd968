"""Who is watching which table, here and in the other processes."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field

from karibu.server.refusal import Refusal
from karibu.server.settings import Limits
from karibu.server.store.bus import Bus, News
from karibu.table.projection import Audience

REPEAT_SECONDS = 10.0
"""How often a process repeats its news. What it has not repeated thrice over is dropped."""

_TABLES_IN_A_NOTICE = 100  # PostgreSQL takes 8,000 bytes.


@dataclass(eq=False, slots=True)
class Watch:
    """A socket, a run of polls, or a request that is being held."""

    table: str
    client: str
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    shown: bool = False
    person: int | None = None


class Presence:
    def __init__(self, bus: Bus, limits: Limits) -> None:
        self._bus = bus
        self._limits = limits
        self._watches: dict[str, set[Watch]] = {}
        self._clients: Counter[str] = Counter()
        self._count = 0
        self._elsewhere: dict[str, dict[str, tuple[Audience, float]]] = {}
        self._untold: set[str] = set()
        self._repeated_at = 0.0
        self.closed = False

    def enter(self, watch: Watch) -> None:
        if (
            self._count >= self._limits.sockets
            or self._clients[watch.client] >= self._limits.sockets_per_client
        ):
            raise Refusal(429, "server-too-many-sockets", seconds=10)
        self._watches.setdefault(watch.table, set()).add(watch)
        self._clients[watch.client] += 1
        self._count += 1

    def show(self, watch: Watch, person: int | None) -> None:
        """Count the watch as that person's, or as a spectator's."""
        if watch.shown and watch.person == person:
            watch.woken.set()
            return
        # Counted apart, so that a crowd of spectators cannot shut a player out.
        alike = sum(other.shown and other.person == person for other in self._watches[watch.table] - {watch})
        if alike >= self._limits.sockets_per_table:
            raise Refusal(429, "server-too-many-sockets", seconds=10)
        watch.shown, watch.person = True, person
        self._changed(watch.table)

    def leave(self, watch: Watch) -> None:
        self._watches[watch.table].remove(watch)
        if not self._watches[watch.table]:
            del self._watches[watch.table]
        self._clients[watch.client] -= 1
        if not self._clients[watch.client]:
            del self._clients[watch.client]
        self._count -= 1
        if watch.shown:
            self._changed(watch.table)

    def count(self) -> int:
        return self._count

    def watched(self) -> list[str]:
        return list(self._watches)

    def is_watched(self, id: str) -> bool:
        return id in self._watches

    def wake(self, id: str) -> None:
        for watch in self._watches.get(id, ()):
            watch.woken.set()

    def close(self) -> None:
        """Let the requests that are being held go, since the server is stopping."""
        self.closed = True
        for id in self._watches:
            self.wake(id)

    def at(self, id: str) -> Audience:
        parts = [self._here(id), *(audience for audience, _ in self._elsewhere.get(id, {}).values())]
        people = frozenset(person for part in parts for person in part.people)
        return Audience(people, sum(part.spectators for part in parts))

    def hear(self, news: News) -> None:
        for id, people, spectators in news["tables"]:
            audience = Audience(frozenset(people), spectators)
            self._elsewhere.setdefault(id, {})[news["process"]] = audience, time.monotonic()
            self.wake(id)

    def repeat_soon(self) -> None:
        self._repeated_at = 0

    async def tell_others(self) -> None:
        if not self._bus.connected:
            return
        if time.monotonic() - self._repeated_at > REPEAT_SECONDS:
            self._repeated_at = time.monotonic()
            self._untold.update(self._watches)
            self._drop_old_news()
        untold, self._untold = list(self._untold), set()
        for start in range(0, len(untold), _TABLES_IN_A_NOTICE):
            here = {id: self._here(id) for id in untold[start : start + _TABLES_IN_A_NOTICE]}
            tables = [(id, list(audience.people), audience.spectators) for id, audience in here.items()]
            await self._bus.send({"kind": "presence", "tables": tables})

    def _drop_old_news(self) -> None:
        oldest = time.monotonic() - 3 * REPEAT_SECONDS
        for id, heard in list(self._elsewhere.items()):
            for process in [process for process, (_, at) in heard.items() if at < oldest]:
                del heard[process]
                self.wake(id)
            if not heard:
                del self._elsewhere[id]

    def _here(self, id: str) -> Audience:
        people = [watch.person for watch in self._watches.get(id, ()) if watch.shown]
        return Audience(frozenset(person for person in people if person is not None), people.count(None))

    def _changed(self, id: str) -> None:
        self.wake(id)
        if self._bus.connected:
            self._untold.add(id)
