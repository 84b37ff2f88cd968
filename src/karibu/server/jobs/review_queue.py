"""The queue for reviews. One is worked out at a time, in a process of its own that gives way to the bots."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import orjson

from karibu import InvalidInput
from karibu.coach.shapes import Review, is_current
from karibu.server.jobs import bot_worker
from karibu.server.jobs.fair_queue import FairQueue, Ticket
from karibu.server.jobs.tuning import server_is_busy
from karibu.server.refusal import Refusal
from karibu.server.settings import Limits
from karibu.server.store import reviews
from karibu.server.store.database import Database
from karibu.workers.child import Overdue
from karibu.workers.processes import ProcessPool

_Key: TypeAlias = tuple[str, int]  # A table's id and version.

PATIENCE_SECONDS = 90
"""A review that nobody has asked after for so long loses its place. A hidden tab asks once a minute."""
NICENESS = 10
# In the place of a table's version, beside a digest of the record.
_NOTEBOOK = -1

log = logging.getLogger(__name__)


class ReviewStatus(NamedTuple):
    progress: float
    ahead: int
    review: Review | None


@dataclass(slots=True)
class _Job:
    ticket: Ticket
    record: str
    seats: list[int]
    progress: float = 0
    asked_at: float = field(default_factory=time.monotonic)


class ReviewQueue:
    """`charge` is called with the client who starts a review, and may refuse."""

    def __init__(self, limits: Limits, database: Database, charge: Callable[[str], None]) -> None:
        self._seconds = limits.review_seconds
        self._database = database
        self._charge = charge
        self._queue = FairQueue(limits.review_queue)
        self._jobs: dict[_Key, _Job] = {}
        self._failures: dict[_Key, Refusal] = {}
        self._of_notebooks: dict[_Key, Review] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def count(self) -> int:
        return len(self._queue)

    async def ask(
        self, table_id: str, version: int, client: str, seats: list[int], record: Callable[[], str]
    ) -> ReviewStatus:
        """The table's review, or how far it has got. The first to ask starts it."""
        key = table_id, version
        if key not in self._jobs and (kept := await reviews.find(self._database, *key)):
            review = orjson.loads(kept)
            if is_current(review):  # One that another release stored is worked out anew.
                return ReviewStatus(progress=1, ahead=0, review=review)
        return self._status(key, client, seats, record)

    def ask_for_notebook(self, record: str, client: str) -> ReviewStatus:
        """The same for a game on the cardboard. It has no table, so its review is kept only for a while."""
        key = hashlib.sha256(record.encode(errors="replace")).hexdigest(), _NOTEBOOK
        if review := self._of_notebooks.get(key):
            return ReviewStatus(progress=1, ahead=0, review=review)
        return self._status(key, client, [], lambda: record)

    def _status(self, key: _Key, client: str, seats: list[int], record: Callable[[], str]) -> ReviewStatus:
        if failure := self._failures.pop(key, None):
            raise failure
        job = self._jobs.get(key) or self._start(key, client, seats, record)
        job.asked_at = time.monotonic()
        return ReviewStatus(progress=job.progress, ahead=self._queue.ahead_of(job.ticket), review=None)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, key: _Key, client: str, seats: list[int], record: Callable[[], str]) -> _Job:
        if not self._queue.has_room_for(client):
            raise Refusal(429, "server-coach-busy", seconds=30)
        self._charge(client)
        text = record()
        job = self._jobs[key] = _Job(self._queue.join(client), text, seats)
        task = asyncio.create_task(self._serve(key, job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return job

    async def _serve(self, key: _Key, job: _Job) -> None:
        try:
            await job.ticket.is_first.wait()
            if time.monotonic() - job.asked_at < PATIENCE_SECONDS:
                await self._keep(key, await self._work_out(key, job))
        except Refusal as refusal:
            self._fail(key, refusal)
        except InvalidInput as error:
            self._fail(key, Refusal(422, error.code, **error.values))
        except Overdue:
            self._fail(key, Refusal(422, "server-review-too-slow", seconds=self._seconds))
        except Exception:
            log.exception("A review failed.")
            self._fail(key, Refusal(503, "server-coach-failed"))
        finally:
            self._queue.leave(job.ticket)
            del self._jobs[key]

    async def _keep(self, key: _Key, review: str) -> None:
        if key[1] == _NOTEBOOK:
            self._of_notebooks[key] = orjson.loads(review)
            asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._of_notebooks.pop, key, None)
        else:
            await reviews.keep(self._database, *key, review)

    def _fail(self, key: _Key, refusal: Refusal) -> None:
        self._failures[key] = refusal
        asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._failures.pop, key, None)

    async def _work_out(self, key: _Key, job: _Job) -> str:
        # A new process for each, since a priority that is given up cannot be had back.
        pool = ProcessPool(1, niceness=NICENESS)

        def on_progress(share: float) -> None:
            job.progress = share
            if server_is_busy():
                pool.use_idle_time_only()

        try:
            if key[1] == _NOTEBOOK:
                work = bot_worker.notebook_review
                return await pool.run(work, job.record, seconds=self._seconds, on_progress=on_progress)
            return await pool.run(
                bot_worker.review, job.record, job.seats, seconds=self._seconds, on_progress=on_progress
            )
        finally:
            await asyncio.to_thread(pool.close)
