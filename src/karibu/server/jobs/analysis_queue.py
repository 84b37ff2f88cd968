"""The queue for the analysis board. Each request deepens one analysis for a moment, in one shared process."""

import asyncio
import logging
from typing import TYPE_CHECKING

from karibu.server.jobs import bot_worker
from karibu.server.jobs.fair_queue import FairQueue
from karibu.server.refusal import Refusal
from karibu.server.settings import Limits
from karibu.workers.child import Overdue
from karibu.workers.processes import ProcessPool

if TYPE_CHECKING:
    from karibu.study.deepening import Analysis

NICENESS = 15
_FIRST_SHARE = 1 / 3

log = logging.getLogger(__name__)


class AnalysisQueue:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._queue = FairQueue(limits.analysis_queue)
        self._pool = ProcessPool(1, niceness=NICENESS, prepare=bot_worker.load_search)

    async def deepen(self, record: str, knower: int | None, client: str) -> "Analysis":
        """It runs to its end even if the client hangs up: stopping the process would lose every analysis."""
        if not self._queue.has_room_for(client):
            raise Refusal(429, "server-coach-busy", seconds=5)
        seconds, most = self._limits.analysis_milliseconds / 1000, self._limits.hint_seconds
        ticket = self._queue.join(client)
        try:
            await ticket.is_first.wait()
            return await self._pool.run(_deepen, record, knower, seconds, seconds=most + seconds)
        except Overdue:
            raise Refusal(422, "server-hint-too-slow", seconds=most) from None
        except Exception:
            log.exception("An analysis failed.")
            raise Refusal(503, "server-coach-failed") from None
        finally:
            self._queue.leave(ticket)

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.close)


def _deepen(record: str, knower: int | None, seconds: float) -> "Analysis":
    from karibu.study.deepening import look_longer  # Here, since the server itself has no use for NumPy.

    return look_longer(record, knower, _FIRST_SHARE * seconds, seconds)
