"""Transactions, run in threads so that the event loop never waits for a disk."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

from sqlalchemy import Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from karibu.server.services.cost import ChargingThreads
from karibu.server.services.refusal import CannotStart, Refusal
from karibu.server.store.postgresql import PostgreSQL
from karibu.server.store.sqlite import SQLite

Result = TypeVar("Result")

PATIENCE_SECONDS = 5
COMMIT_SECONDS = 2
THREADS = 4
# Moves at one table take turns. Once one has waited in vain, those behind it do not each wait as long again.
_IMPATIENT_SECONDS = 0.1

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        """Connect and migrate, or raise `CannotStart`."""
        self._backend = _backend(url)
        self.engine = self._backend.engine
        self.is_postgresql = isinstance(self._backend, PostgreSQL)
        self._readers = ChargingThreads(THREADS, "karibu-read")
        # SQLite takes one writer at a time, and a queue is fairer than its own sleep and retry.
        self._writers = ChargingThreads(THREADS if self.is_postgresql else 1, "karibu-write")
        self._complained_at = self._write_failed_at = -math.inf
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        try:
            self._backend.prepare()
        except (DBAPIError, OSError) as error:
            where = self.engine.url.set(query={}).render_as_string(hide_password=True)
            raise CannotStart("server-database-unusable", database=where, cause=_cause(error)) from error

    async def read(self, job: Callable[[Connection], Result]) -> Result:
        """Run the job on one consistent snapshot."""
        return await self._submit(self._readers, job, writing=False)

    async def write(self, job: Callable[[Connection], Result]) -> Result:
        """Run the job in a transaction, and return once that is durable."""
        return await self._submit(self._writers, job, writing=True)

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self._backend.close()

    async def _submit(
        self, threads: Executor, job: Callable[[Connection], Result], *, writing: bool
    ) -> Result:
        now = time.monotonic()
        give_up_at = now + PATIENCE_SECONDS
        impatient = writing and now - self._write_failed_at < 1

        def time_left() -> float:
            if (left := give_up_at - time.monotonic()) <= 0:
                raise TimeoutError
            return left

        def run() -> Result:
            lock_seconds = min(time_left(), _IMPATIENT_SECONDS if impatient else math.inf)
            with self._backend.transaction(lock_seconds, writing=writing) as connection:
                result = job(connection)
                if writing:  # The client may have been told by now that nothing was stored.
                    time_left()
                return result

        try:
            async with asyncio.timeout(PATIENCE_SECONDS + COMMIT_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, run)
        except (DBAPIError, OSError) as error:
            if writing:
                self._write_failed_at = time.monotonic()
            self._complain(_cause(error))
            raise Refusal(503, "server-database-unavailable") from error
        finally:
            give_up_at = -math.inf  # A job whose caller has gone must not commit.

    def _complain(self, cause: str) -> None:
        if time.monotonic() - self._complained_at > 10:
            self._complained_at = time.monotonic()
            log.error("The database failed: %s", cause)


def _cause(error: DBAPIError | OSError) -> str:
    if isinstance(error, DBAPIError):
        return str(error.orig).partition("\n")[0]
    return "it did not answer in time" if isinstance(error, TimeoutError) else str(error)


def _backend(text: str) -> SQLite | PostgreSQL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise CannotStart("server-database-url") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return PostgreSQL(url, 2 * THREADS, PATIENCE_SECONDS)
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return SQLite(url, THREADS + 1, PATIENCE_SECONDS)
    raise CannotStart("server-database-url")
