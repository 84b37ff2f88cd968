"""Shares the server's time: a client that costs more than its share waits, so that the others need not."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

from karibu.server.cost import Account
from karibu.server.refusal import Refusal
from karibu.server.settings import Limits

# What a client may use at once after a rest, which is more than opening the page and a table takes.
BURST_SECONDS = 0.25
# A client that has been silent for so long no longer counts as company.
COMPANY_SECONDS = 600
# Long work waits until the others have been quiet for about as long as a move takes, but not for ever.
_QUIET_SECONDS = 0.01
_GIVING_WAY_SECONDS = 0.05
_POLL_SECONDS = 0.002
# A job that waits for the database costs nothing, and must not hold up its client's other requests.
_JOB_SECONDS = 0.25


@dataclass(slots=True)
class Client:
    account: Account
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    owed_seconds: float = 0.0
    seen_at: float = field(default_factory=time.monotonic)


class Pacing:
    def __init__(self, limits: Limits) -> None:
        self._share = limits.client_percent / 100
        self._most_waiting = limits.sockets_per_client
        self._clients: dict[str, Client] = {}
        self._last_served: Client | None = None
        self._served_before: Client | None = None
        self.stopping = asyncio.Event()
        """Once it is set, nobody waits any more."""

    def client(self, name: str) -> Client:
        """A client that is about to ask for something."""
        client = self._clients.get(name) or self._clients.setdefault(name, self._new_client())
        if client.waiting >= self._most_waiting:
            raise Refusal(429, "server-too-many-requests", seconds=1)
        return client

    async def turn(self, client: Client) -> None:
        """Return when the client's next piece of work may start. One that is alone never waits."""
        self._settle(client)
        if client is not self._last_served:
            self._served_before, self._last_served = self._last_served, client
        if len(self._clients) < 2 or self.stopping.is_set():
            client.owed_seconds = min(client.owed_seconds, BURST_SECONDS)
            return
        client.waiting += 1
        try:
            async with client.queue:
                await self._wait(client)
        finally:
            client.waiting -= 1

    def forget_idle(self) -> None:
        since = time.monotonic() - COMPANY_SECONDS
        self._clients = {name: client for name, client in self._clients.items() if client.seen_at > since}

    def _new_client(self) -> Client:
        client: Client = Client(Account(give_way=lambda: self._give_way(client)))
        return client

    async def _give_way(self, client: Client) -> None:
        await self._pay_off(client)
        give_up_at = time.monotonic() + _GIVING_WAY_SECONDS
        while (now := time.monotonic()) < give_up_at:
            other = self._served_before if self._last_served is client else self._last_served
            if other is None or now - other.seen_at > _QUIET_SECONDS:
                break
            await asyncio.sleep(_POLL_SECONDS)
        if self.stopping.is_set():
            raise Refusal(503, "server-stopping")

    async def _wait(self, client: Client) -> None:
        await asyncio.sleep(0)  # A burst is then mixed with the other clients' work.
        give_up_at = time.monotonic() + _JOB_SECONDS
        # A job's cost is known only when it ends, so a client that already owes much has one at a time.
        most_jobs = 3 if client.owed_seconds < BURST_SECONDS / 2 else 1
        while client.account.jobs >= most_jobs and time.monotonic() < give_up_at:
            await asyncio.sleep(_POLL_SECONDS)
        await self._pay_off(client)

    async def _pay_off(self, client: Client) -> None:
        self._settle(client)
        if client.owed_seconds > BURST_SECONDS and len(self._clients) > 1:
            with suppress(TimeoutError):
                async with asyncio.timeout((client.owed_seconds - BURST_SECONDS) / self._share):
                    await self.stopping.wait()

    def _settle(self, client: Client) -> None:
        now = time.monotonic()
        earned = (now - client.seen_at) * self._share
        client.owed_seconds = max(0.0, client.owed_seconds + client.account.unpaid_seconds - earned)
        client.account.unpaid_seconds, client.seen_at = 0.0, now
