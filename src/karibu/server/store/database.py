"""Connections and transactions, run in threads so that the event loop never waits for a disk."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from karibu.server.services.refusal import CannotStart, Refusal
from karibu.server.store.migrate import migrate

Result = TypeVar("Result")

PATIENCE_SECONDS = 5
COMMIT_SECONDS = 2
THREADS = 4

# Without these, a network that drops packets would hang a request for many minutes.
_POSTGRESQL_TIMEOUTS = {
    "connect_timeout": PATIENCE_SECONDS,
    "tcp_user_timeout": PATIENCE_SECONDS * 1000,
    "keepalives_idle": PATIENCE_SECONDS,
    "keepalives_interval": 1,
}

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        """Connect and migrate, or raise `CannotStart`."""
        self.engine = _engine(url)
        self.is_postgresql = self.engine.dialect.name == "postgresql"
        self._readers = ThreadPoolExecutor(THREADS, "karibu-read")
        # SQLite takes one writer at a time, and a queue is fairer than its own sleep and retry.
        self._writers = ThreadPoolExecutor(THREADS if self.is_postgresql else 1, "karibu-write")
        self._complained_at = -float("inf")
        try:
            self._prepare()
            self._file = self._file_on_disk()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        try:
            with self._transaction(writing=True) as connection:
                migrate(connection)
            if not self.is_postgresql:  # Only now, since a database that is refused must stay untouched.
                with self.engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except DBAPIError as error:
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
        self.engine.dispose()

    async def _submit(
        self, threads: ThreadPoolExecutor, job: Callable[[Connection], Result], *, writing: bool
    ) -> Result:
        give_up_at = time.monotonic() + PATIENCE_SECONDS

        def require_time() -> None:
            if time.monotonic() > give_up_at:
                raise TimeoutError

        def run() -> Result:
            require_time()
            with self._transaction(writing=writing) as connection:
                result = job(connection)
                if writing:  # The client may have been told by now that nothing was stored.
                    require_time()
                # SQLite would go on writing to a file that has been deleted or replaced.
                if self._file_on_disk() != self._file:
                    raise FileNotFoundError("its file has been replaced")
                return result

        try:
            async with asyncio.timeout(PATIENCE_SECONDS + COMMIT_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, run)
        except (DBAPIError, OSError) as error:
            self._complain(_cause(error))
            raise Refusal(503, "server-database-unavailable") from error

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            if not self.is_postgresql:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            elif not writing:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection
            connection.commit()

    def _file_on_disk(self) -> tuple[int, int] | None:
        if self.is_postgresql:
            return None
        status = Path(self.engine.url.database or "").stat()
        return status.st_dev, status.st_ino

    def _complain(self, cause: str) -> None:
        if time.monotonic() - self._complained_at > 10:
            self._complained_at = time.monotonic()
            log.error("The database failed: %s", cause)


def _cause(error: DBAPIError | OSError) -> str:
    if isinstance(error, DBAPIError):
        return str(error.orig).partition("\n")[0]
    return "it did not answer in time" if isinstance(error, TimeoutError) else str(error)


def _engine(text: str) -> Engine:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise CannotStart("server-database-url") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return _sqlite(url)
    raise CannotStart("server-database-url")


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True, pool_size=THREADS + 1)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None  # Or the driver would begin transactions, and too late.
        for pragma in (
            f"busy_timeout = {PATIENCE_SECONDS * 1000}",
            "synchronous = FULL",
            "fullfsync = ON",
            "foreign_keys = ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    defaults = {name: str(value) for name, value in _POSTGRESQL_TIMEOUTS.items()}
    url = url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})
    try:
        engine = create_engine(url, hide_parameters=True, pool_size=2 * THREADS, pool_pre_ping=True)
    except ImportError:
        raise CannotStart("server-needs-psycopg") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET statement_timeout = {PATIENCE_SECONDS * 1000}")
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.commit()

    return engine
