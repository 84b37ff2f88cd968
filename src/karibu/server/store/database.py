"""Transactions, run in threads so that the event loop never waits for a disk."""

import asyncio
import logging
import math
import re
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeAlias, TypeVar

from sqlalchemy import Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, StatementError

from karibu.server.cost import ChargingThreads
from karibu.server.refusal import CannotStart, Refusal
from karibu.server.store.postgresql import PostgreSQL
from karibu.server.store.schema import LAST_RESTORE
from karibu.server.store.sqlite import SQLite
from karibu.text.system import cause_of

Result = TypeVar("Result")
Backend: TypeAlias = SQLite | PostgreSQL

PATIENCE_SECONDS = 5
COMMIT_SECONDS = 2
THREADS = 4
# Moves at one table take turns. Once one has waited in vain, those behind it do not each wait as long again.
_IMPATIENT_SECONDS = 0.1

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        """Connect and migrate, or raise `CannotStart`."""
        self._backend = open_backend(url)
        self.engine = self._backend.engine
        self.is_postgresql = isinstance(self._backend, PostgreSQL)
        self._readers = ChargingThreads(THREADS, "karibu-read")
        # SQLite takes one writer at a time, and a queue is fairer than its own sleep and retry.
        self._writers = ChargingThreads(THREADS if self.is_postgresql else 1, "karibu-write")
        self._complained_at = self._write_failed_at = -math.inf
        self.is_outdated = False
        """Set for good once a backup has been restored, since all that was read before may then be wrong."""
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        try:
            self._backend.prepare()
            with self.engine.connect() as connection:
                self.restored_at: float = connection.exec_driver_sql(LAST_RESTORE).scalar_one()
        except (DBAPIError, OSError) as error:
            where, cause = shown(self._backend), cause_of_failure(error)
            raise CannotStart("server-database-unusable", database=where, cause=cause) from error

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
                if connection.exec_driver_sql(LAST_RESTORE).scalar_one() != self.restored_at:
                    self.is_outdated = True
                    raise Refusal(503, "server-restored")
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
            self._complain(cause_of_failure(error))
            raise Refusal(503, "server-database-unavailable") from error
        finally:
            give_up_at = -math.inf  # A job whose caller has gone must not commit.

    def _complain(self, cause: str) -> None:
        if time.monotonic() - self._complained_at > 10:
            self._complained_at = time.monotonic()
            log.error("The database failed: %s", cause)


def cause_of_failure(error: Exception) -> str:
    """One line, which quotes no row."""
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, OSError):
        return cause_of(error)
    return str(error.orig if isinstance(error, StatementError) else error).partition("\n")[0]


def shown(backend: Backend) -> str:
    """The database's URL with no password, which its query may hold too."""
    return backend.engine.url.set(query={}).render_as_string(hide_password=True).replace("+psycopg", "", 1)


def open_backend(text: str) -> Backend:
    """It has not yet connected."""
    # The rest of such a password would be taken for the host's name, and printed.
    if re.match(r"postgres[^/]*//[^:/]*:[^@]*@[^?]*@", text):
        raise CannotStart("server-database-password")
    try:
        url = make_url(_with_hosts_in_query(text))
        if url.get_backend_name() in ("postgresql", "postgres"):
            return PostgreSQL(url, 2 * THREADS, PATIENCE_SECONDS)
    except (ArgumentError, ValueError):
        raise CannotStart("server-database-url") from None
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return SQLite(url, THREADS + 1, PATIENCE_SECONDS)
    raise CannotStart("server-database-url")


def _with_hosts_in_query(text: str) -> str:
    """PostgreSQL's own way to name several hosts, `@one:5432,two:5432/`, as SQLAlchemy reads it."""
    found = re.fullmatch(r"(postgres[^/]*//(?:[^@]*@)?+)([^/?]*,[^/?]*)(/[^?]*)?(?:\?(.*))?", text)
    if not found:
        return text
    start, hosts, name, query = found.groups("")
    return f"{start}{name}?" + "&".join([*(f"host={host}" for host in hosts.split(",")), query])
