"""Background work: following other processes, taking over late tables, freeing memory and expiry."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from karibu.server.jobs import expiry, tuning
from karibu.server.jobs.scheduler import Scheduler
from karibu.server.refusal import Refusal
from karibu.server.services import corrections
from karibu.server.services.rates import Rates
from karibu.server.services.tables import GRACE_SECONDS, Tables
from karibu.server.store.bus import News

ROUND_SECONDS = 1.0
PRESENCE_SECONDS = 0.1
REBUILD_SECONDS = 60.0
"""How often it looks for a rebuild of the ratings that was cut off."""

log = logging.getLogger(__name__)


class Background:
    def __init__(self, tables: Tables, scheduler: Scheduler, rates: Rates, expire_days: int | None) -> None:
        self._tables = tables
        self._scheduler = scheduler
        self._rates = rates
        self._expire_days = expire_days
        self._bus = tables.store.bus
        self._tasks: set[asyncio.Task[None]] = set()
        self._resumed = False
        self._downtime: float | None = None

    def start(self) -> None:
        self._bus.listen(self._hear)
        self._start(_every(ROUND_SECONDS, self._round))
        self._start(_every(ROUND_SECONDS, self._keep_time))
        self._start(_every(REBUILD_SECONDS, lambda: corrections.finish_rebuild(self._tables.store)))
        self._start(self._end_abandoned())
        self._start(tuning.collect_in_small_steps())
        if self._bus.connected:
            self._start(_every(PRESENCE_SECONDS, self._tables.presence.tell_others))
        if self._expire_days:
            self._start(self._expire(self._expire_days))

    def repeat(
        self, work: Callable[[], Awaitable[object]], *, after: float, every: float = ROUND_SECONDS
    ) -> None:
        """Do the work again and again, from `after` seconds on."""

        async def later() -> None:
            await asyncio.sleep(after)
            await _every(every, work)

        self._start(later())

    async def close(self) -> None:
        self._bus.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _round(self) -> None:
        tables = self._tables
        tables.forget_idle()
        self._rates.forget_idle()
        # After a start there is no reason to wait until a table is late: its process was probably this one.
        await self._scheduler.take_over(tables.clock.now() if self._resumed else float("inf"))
        self._resumed = True
        # This makes up for lost news, and for SQLite, which has none.
        watched = tables.presence.watched()
        stamps = await tables.store.stamps(watched)
        for id in watched:
            if (table := tables.remembered(id)) and table.stamp < stamps.get(id, table.stamp + 1):
                await self._look_again(id)

    async def _keep_time(self) -> None:
        """While a clock runs, leave proof that a server does too."""
        tables = self._tables
        if await tables.store.has_due_after(tables.clock.now() + GRACE_SECONDS):
            before, self._downtime = self._downtime, await tables.downtime.beat()
            if before not in (None, self._downtime):
                await self._scheduler.follow_outage()

    async def _end_abandoned(self) -> None:
        await asyncio.sleep(expiry.FIRST_SECONDS)
        await _every(expiry.EVERY_SECONDS, lambda: expiry.forfeit_abandoned(self._tables))

    async def _expire(self, days: int) -> None:
        await asyncio.sleep(expiry.FIRST_SECONDS)
        await _every(expiry.EVERY_SECONDS, lambda: expiry.erase_abandoned(self._tables, days))

    def _hear(self, news: News) -> None:
        presence = self._tables.presence
        match news["kind"]:
            case "changed" if presence.is_watched(news["table"]):
                self._start(self._look_again(news["table"]))
            case "presence":
                presence.hear(news)
            case "listening":
                self._start(self._ask_who_is_there())
            case "who-is-there":
                presence.repeat_soon()

    async def _look_again(self, id: str) -> None:
        with suppress(Refusal):
            await self._tables.read(id)

    async def _ask_who_is_there(self) -> None:
        with suppress(Refusal):
            await self._bus.send({"kind": "who-is-there"})

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _every(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await work()
        except Refusal:
            pass  # The database is away, and has said so in the log.
        except Exception:
            log.exception("Background work failed.")
        await asyncio.sleep(seconds)
