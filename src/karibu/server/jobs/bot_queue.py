"""The queue for bots' decisions and hints, made in other processes so that no request waits for them."""

import asyncio
import logging
import multiprocessing
import secrets
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager, nullcontext
from typing import Any, TypeVar

from karibu.coach.shapes import Hint
from karibu.server.jobs import bot_worker
from karibu.server.services.refusal import Refusal
from karibu.server.settings import Limits

Result = TypeVar("Result")

LEAST_SECONDS = 0.02
BUSY_SHARE = 0.2
BACKGROUND_REST_SECONDS = 0.1

log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._pool: ProcessPoolExecutor | None = None
        self._workers = asyncio.Semaphore(limits.bot_workers)
        self._last_look = time.monotonic(), time.process_time()
        self._busy_until = 0.0
        self.people_moved_at = -float("inf")
        self._background_place = asyncio.Semaphore(1)
        self._queued = {False: 0, True: 0}  # By whether they are in the background.
        self._hint_place = asyncio.Semaphore(1)
        self._hints_queued = 0

    def require_room(self, *, background: bool) -> None:
        if self._queued[background] >= self._limits.bot_queue:
            raise Refusal(429, "server-bots-busy", seconds=10)

    async def choose(self, level: str, view: dict[str, Any], *, steadily: bool, background: bool) -> str:
        """A bot's move. `steadily`, it takes the same time whether or not there is anything to decide."""
        steady_seconds = self._limits.bot_reaction_milliseconds / 1000
        steadily = steadily and not background  # Among bots alone, nobody could learn from the time.
        self._queued[background] += 1
        try:
            async with self._behind_people() if background else nullcontext(), self._workers:
                # A long queue makes bots think less, rather than people wait longer.
                share = min(1, self._limits.bot_workers / (self._queued[False] + background))
                seconds = steady_seconds / 2 if steadily else self._limits.bot_milliseconds / 1000
                move, spent = await self._think(level, view, max(LEAST_SECONDS, seconds * share))
        finally:
            self._queued[background] -= 1
        if steadily:
            await asyncio.sleep(steady_seconds - spent)
        return move

    async def hint(self, view: dict[str, Any]) -> Hint:
        """All hints share one place in the queue, so a bot never waits for more than one of them."""
        if self._hints_queued >= self._limits.hint_queue or self._queued[False] >= self._limits.bot_queue:
            raise Refusal(429, "server-coach-busy", seconds=10)
        self._hints_queued += 1
        try:
            async with self._hint_place, self._workers:
                hint = await self._run("A hint", bot_worker.advise, view, self.server_is_busy())
        finally:
            self._hints_queued -= 1
        if hint is None:
            raise Refusal(503, "server-coach-failed")
        return hint

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    @asynccontextmanager
    async def _behind_people(self) -> AsyncIterator[None]:
        """Tables of bots alone share one place in the queue, and slow down while people are playing."""
        async with self._background_place:
            if time.monotonic() - self.people_moved_at < 1:
                await asyncio.sleep(BACKGROUND_REST_SECONDS)
            yield

    def server_is_busy(self) -> bool:
        """Whether this process has lately used much of a core."""
        now, cpu = time.monotonic(), time.process_time()
        then, cpu_then = self._last_look
        if now - then > 1:
            self._last_look = now, cpu
            if cpu - cpu_then > BUSY_SHARE * (now - then):
                self._busy_until = now + 10
        return now < self._busy_until

    async def _think(self, level: str, view: dict[str, Any], seconds: float) -> tuple[str, float]:
        thought = await self._run(
            f"The {level} bot", bot_worker.think, level, view, seconds, self.server_is_busy()
        )
        if thought is None:
            log.error("The %s bot gave no move, so it moves at random.", level)
        return thought or (secrets.choice(view["legal_moves"]), 0)

    async def _run(self, name: str, work: Callable[..., Result], *arguments: object) -> Result | None:
        """The result of the work in one of the processes, or None if it fails."""
        for _ in range(3):
            pool = self._pool = self._pool or ProcessPoolExecutor(
                self._limits.bot_workers, multiprocessing.get_context("spawn"), bot_worker.start
            )
            try:
                return await asyncio.wrap_future(pool.submit(work, *arguments))
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = None
            except Exception:
                log.exception("%s failed.", name)
                break
        return None
