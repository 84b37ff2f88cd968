"""The club's background work: following other processes, taking over late tables and freeing memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from karibu.server.jobs import tuning
from karibu.server.services.club import Club
from karibu.server.services.refusal import Refusal
from karibu.server.store.bus import News

ROUND_SECONDS = 1.0
PRESENCE_SECONDS = 0.1

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._tasks: set[asyncio.Task[None]] = set()
        self._resumed = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._club.store.bus.listen(self._hear)
        self._start(_every(ROUND_SECONDS, self._round))
        self._start(tuning.collect_in_small_steps())
        if self._club.store.bus.connected:
            self._start(_every(PRESENCE_SECONDS, self._club.presence.tell_others))
        try:
            yield
        finally:
            self._club.store.bus.close()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._club.reviews.close()
            await self._club.steward.close()
            await self._club.hints.close()
            await self._club.bots.close()

    async def _round(self) -> None:
        club = self._club
        club.forget_idle()
        club.rates.forget_idle()
        # After a start there is no reason to wait until a table is late: its process was probably this one.
        await club.steward.take_over(time.time() if self._resumed else float("inf"))
        self._resumed = True
        # This makes up for lost news, and for SQLite, which has none.
        watched = club.presence.watched()
        stamps = await club.store.stamps(watched)
        for id in watched:
            if (table := club.remembered(id)) and table.stamp < stamps.get(id, table.stamp + 1):
                await self._look_again(id)

    def _hear(self, news: News) -> None:
        presence = self._club.presence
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
            await self._club.read(id)

    async def _ask_who_is_there(self) -> None:
        with suppress(Refusal):
            await self._club.store.bus.send({"kind": "who-is-there"})

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except Refusal:
            pass  # The database is away, and has said so in the log.
        except Exception:
            log.exception("Upkeep failed.")
        await asyncio.sleep(seconds)
