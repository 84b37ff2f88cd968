"""The queue for hints. One is worked out at a time, in a process of its own that gives way to the bots."""

import asyncio
import logging
from typing import Any

from karibu.coach.shapes import Hint
from karibu.server.jobs import bot_worker
from karibu.server.jobs.fair_queue import FairQueue
from karibu.server.jobs.tuning import server_is_busy
from karibu.server.refusal import Refusal
from karibu.server.settings import Limits
from karibu.workers.child import Overdue
from karibu.workers.processes import ProcessPool

NICENESS = 10

log = logging.getLogger(__name__)


class HintQueue:
    def __init__(self, limits: Limits) -> None:
        self._seconds = limits.hint_seconds
        self._queue = FairQueue(limits.hint_queue)
        self._pool = ProcessPool(1, niceness=NICENESS, prepare=bot_worker.load_search)

    def count(self) -> int:
        return len(self._queue)

    async def hint(self, view: dict[str, Any], client: str) -> Hint:
        """Cancelling this stops the search."""
        if not self._queue.has_room_for(client):
            raise Refusal(429, "server-coach-busy", seconds=10)
        ticket = self._queue.join(client)
        try:
            await ticket.is_first.wait()
            return await self._pool.run(bot_worker.hint, view, server_is_busy(), seconds=self._seconds)
        except Overdue:
            raise Refusal(422, "server-hint-too-slow", seconds=self._seconds) from None
        except Exception:
            log.exception("A hint failed.")
            raise Refusal(503, "server-coach-failed") from None
        finally:
            self._queue.leave(ticket)

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.close)
