"""The queue for reviews. One is worked out at a time, in a process of its own that gives way to the bots."""

import asyncio
import logging
import multiprocessing
import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import orjson

from karibu.coach.shapes import REVIEW_FORMAT
from karibu.server.http.schemas.answers import ReviewState
from karibu.server.jobs import bot_worker, review_worker
from karibu.server.services.refusal import Refusal
from karibu.server.store import reviews
from karibu.server.tables import coaching
from karibu.server.tables.table import Table

if TYPE_CHECKING:
    from karibu.server.services.club import Club

PATIENCE_SECONDS = 90
"""A review that nobody has asked after for so long loses its place. A hidden tab asks once a minute."""

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Job:
    progress: float = 0
    asked_at: float = field(default_factory=time.monotonic)


class Reviews:
    def __init__(self, club: "Club") -> None:
        self._club = club
        self._place = asyncio.Lock()
        # Both are by table and version. The jobs are in the order of their turns.
        self._jobs: dict[tuple[str, int], _Job] = {}
        self._failures: dict[tuple[str, int], Refusal] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def ask(self, table: Table, client: str) -> ReviewState:
        """The table's review, or how far it has got. The first to ask starts it."""
        seats, key = coaching.seats_to_judge(table), (table.id, table.state.version)
        if key not in self._jobs and (kept := await reviews.find(self._club.store.database, *key)):
            review = orjson.loads(kept)
            if review["format"] == REVIEW_FORMAT:  # One that another release stored is worked out anew.
                return ReviewState(progress=1, ahead=0, review=review)
        if failure := self._failures.pop(key, None):
            raise failure
        if key not in self._jobs:
            if len(self._jobs) >= self._club.settings.limits.review_queue:
                raise Refusal(429, "server-coach-busy", seconds=30)
            self._club.rates.reviews.spend(client)
            self._jobs[key] = _Job()
            task = asyncio.create_task(self._serve(key, table.course.record(), seats))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        job = self._jobs[key]
        job.asked_at = time.monotonic()
        return ReviewState(progress=job.progress, ahead=list(self._jobs).index(key), review=None)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _serve(self, key: tuple[str, int], record: str, seats: list[int]) -> None:
        job = self._jobs[key]
        try:
            async with self._place:
                if time.monotonic() - job.asked_at < PATIENCE_SECONDS:
                    review = await self._work_out(job, record, seats)
                    await reviews.keep(self._club.store.database, *key, review)
        except Refusal as refusal:
            self._fail(key, refusal)
        except Exception:
            log.exception("A review failed.")
            self._fail(key, Refusal(503, "server-coach-failed"))
        finally:
            del self._jobs[key]

    def _fail(self, key: tuple[str, int], refusal: Refusal) -> None:
        self._failures[key] = refusal
        asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._failures.pop, key, None)

    async def _work_out(self, job: _Job, record: str, seats: list[int]) -> str:
        context = multiprocessing.get_context("spawn")
        hearing, telling = context.Pipe(duplex=False)
        arguments = telling, record, seats, self._club.settings.limits.review_seconds
        process = context.Process(target=review_worker.review, args=arguments, daemon=True)
        with telling:  # Once only the process holds this end, its death ends the wait below.
            await asyncio.to_thread(process.start)
        try:
            while True:
                kind, content = await asyncio.to_thread(hearing.recv)
                if kind == "review":
                    return str(content)
                if kind == "refusal":
                    raise Refusal(422, content[0], **content[1])
                job.progress = content
                if process.pid and self._club.thinkers.server_is_busy():  # As the bots' searches do.
                    bot_worker.use_idle_time_only(process.pid)
        finally:
            process.kill()
            await asyncio.to_thread(process.join)
