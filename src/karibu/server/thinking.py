"""The queue for bots' decisions, which are made in other processes so that no request waits for them."""

import asyncio
import logging
import multiprocessing
import secrets
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from karibu.server import thinker
from karibu.server.refusal import Refusal
from karibu.server.settings import Limits

LEAST_SECONDS = 0.02

log = logging.getLogger(__name__)


class Thinkers:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._pool: ProcessPoolExecutor | None = None
        self._workers = asyncio.Semaphore(limits.bot_workers)
        # Tables of bots alone share one place in the queue, so that they cannot crowd out people.
        self._background_place = asyncio.Semaphore(1)
        self._queued = 0
        self._queued_in_background = 0

    def require_room(self, *, background: bool) -> None:
        if (self._queued_in_background if background else self._queued) >= self._limits.bot_queue:
            raise Refusal(429, "server-bots-busy", seconds=10)

    async def choose(self, level: str, view: dict[str, Any], *, steadily: bool, background: bool) -> str:
        """A bot's move. `steadily`, it takes the same time whether or not there is anything to decide."""
        if background:
            self._queued_in_background += 1
            try:
                async with self._background_place:
                    return await self.choose(level, view, steadily=False, background=False)
            finally:
                self._queued_in_background -= 1
        steady_seconds = self._limits.bot_reaction_milliseconds / 1000
        self._queued += 1
        try:
            async with self._workers:
                # A long queue makes bots think less, rather than people wait longer.
                share = min(1.0, self._limits.bot_workers / self._queued)
                seconds = steady_seconds / 2 if steadily else self._limits.bot_milliseconds / 1000
                move, spent = await self._think(level, view, max(LEAST_SECONDS, seconds * share))
        finally:
            self._queued -= 1
        if steadily:
            await asyncio.sleep(steady_seconds - spent)
        return move

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _think(self, level: str, view: dict[str, Any], seconds: float) -> tuple[str, float]:
        for _ in range(3):
            pool = self._pool = self._pool or ProcessPoolExecutor(
                self._limits.bot_workers, multiprocessing.get_context("spawn"), thinker.start
            )
            try:
                return await asyncio.wrap_future(pool.submit(thinker.think, level, view, seconds))
            except BrokenProcessPool:
                if self._pool is pool:
                    self._pool = None
            except Exception:
                log.exception("The %s bot failed.", level)
                break
        log.error("The %s bot gave no move, so it moves at random.", level)
        return secrets.choice(view["legal_moves"]), 0
