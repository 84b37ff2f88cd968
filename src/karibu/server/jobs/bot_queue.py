"""The queue for bots' decisions, which are made in other processes so that no request waits for them."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from karibu.server.jobs import bot_worker
from karibu.server.jobs.tuning import server_is_busy
from karibu.server.refusal import Refusal
from karibu.server.settings import Limits
from karibu.workers.child import Overdue
from karibu.workers.processes import ProcessPool

LEAST_SECONDS = 0.02
OVERTIME_SECONDS = 10
"""The processor time that a decision may take beyond what it was given, before it is stopped."""
BACKGROUND_REST_SECONDS = 0.1
NICENESS = 5

log = logging.getLogger(__name__)


class BotQueue:
    """A decision is in the `background` if its table has only bots."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._pool = ProcessPool(limits.bot_workers, niceness=NICENESS, prepare=bot_worker.load_search)
        self._workers = asyncio.Semaphore(limits.bot_workers)
        self._people_moved_at = -float("inf")
        self._background_place = asyncio.Semaphore(1)
        self._queued = {False: 0, True: 0}  # By whether they are in the background.

    def count(self) -> int:
        return sum(self._queued.values())

    def require_room(self, *, background: bool) -> None:
        if self._queued[background] >= self._limits.bot_queue:
            raise Refusal(429, "server-bots-busy", seconds=10)

    def note_table_with_people(self) -> None:
        """A table with a person has changed, so tables of bots alone slow down for a moment."""
        self._people_moved_at = time.monotonic()

    async def choose(
        self,
        level: str,
        view: dict[str, Any],
        events: list[dict[str, Any]],
        *,
        steadily: bool,
        background: bool,
        counted: bool = False,
    ) -> str:
        """A bot's move. `steadily`, it takes the same time whether or not there is anything to decide.

        If its effort is `counted`, it thinks no less when the queue is long.
        """
        steady_seconds = self._limits.bot_reaction_milliseconds / 1000
        steadily = steadily and not background  # Among bots alone, nobody could learn from the time.
        self._queued[background] += 1
        try:
            async with self._behind_people() if background else nullcontext():
                await self._workers.acquire()
                # A long queue makes bots think less, rather than people wait longer.
                share = min(1, self._limits.bot_workers / (self._queued[False] + background))
                seconds = steady_seconds / 2 if steadily else self._limits.bot_milliseconds / 1000
                budget = None if counted else max(LEAST_SECONDS, seconds * share)
                decision = asyncio.create_task(self._decide(level, view, events, budget))
                decision.add_done_callback(lambda _: self._workers.release())
                # One that has begun is left to end: a new process would hold up the other tables for longer.
                move, spent = await asyncio.shield(decision)
        finally:
            self._queued[background] -= 1
        if steadily:
            await asyncio.sleep(steady_seconds - spent)
        return move

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.close)

    @asynccontextmanager
    async def _behind_people(self) -> AsyncIterator[None]:
        """Tables of bots alone share one place in the queue, and slow down while people are playing."""
        async with self._background_place:
            if time.monotonic() - self._people_moved_at < 1:
                await asyncio.sleep(BACKGROUND_REST_SECONDS)
            yield

    async def _decide(
        self, level: str, view: dict[str, Any], events: list[dict[str, Any]], seconds: float | None
    ) -> tuple[str, float]:
        try:
            return await self._pool.run(
                bot_worker.choose,
                level,
                view,
                events,
                seconds,
                server_is_busy(),
                seconds=(seconds or 0) + OVERTIME_SECONDS,
            )
        except Overdue:
            log.error("The %s bot ran out of time, so it moves at random.", level)
        except Exception:
            log.exception("The %s bot failed, so it moves at random.", level)
        return secrets.choice(view["legal_moves"]), 0
