"""What is particular to a PostgreSQL database."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, NullPool, create_engine, event, text

from karibu.server.refusal import CannotStart
from karibu.server.store.copying import copy_rows
from karibu.server.store.migrate import count_tables, upgrade, version_of

_MIGRATION_LOCK = int.from_bytes(b"karibu")


class PostgreSQL:
    def __init__(self, url: URL, connections: int, patience_seconds: int) -> None:
        self._patience_seconds = patience_seconds
        defaults = {
            # Without these, a network that drops packets would hang a request for many minutes.
            "connect_timeout": str(patience_seconds),
            "tcp_user_timeout": str(patience_seconds * 1000),
            "keepalives_idle": str(patience_seconds),
            "keepalives_interval": "1",
            "client_encoding": "utf8",
        }
        url = url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})
        try:
            self.engine = create_engine(url, hide_parameters=True, pool_size=connections, pool_pre_ping=True)
        except ImportError:
            command = f'"{sys.executable}" -m pip install "psycopg[binary]"'
            raise CannotStart("server-needs-psycopg", command=command) from None
        event.listen(self.engine, "connect", self._configure)

    def prepare(self) -> None:
        """Migrate. Of several processes that start at once, only one does."""
        with self.engine.begin() as connection:
            encoding = connection.scalar(text("SHOW server_encoding"))
            # SQL_ASCII keeps whatever bytes it is given.
            if encoding not in ("UTF8", "SQL_ASCII"):
                raise CannotStart("server-database-encoding", encoding=encoding)
            connection.execute(text("SET LOCAL statement_timeout = 0"))
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
            if not version_of(connection).is_current:
                upgrade(connection)

    @contextmanager
    def transaction(self, lock_seconds: float, *, writing: bool) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            if not writing:
                connection.execution_options(isolation_level="REPEATABLE READ")
            elif lock_seconds < self._patience_seconds - 1:
                connection.exec_driver_sql(f"SET LOCAL lock_timeout = {int(lock_seconds * 1000) + 1}")
            yield connection
            connection.commit()

    @contextmanager
    def exclusive(self) -> Iterator[Connection]:
        """A transaction that may take long. Servers wait for it, since they first read `restores`."""
        with self.engine.begin() as connection:
            connection.execute(text("LOCK TABLE restores IN ACCESS EXCLUSIVE MODE"))
            connection.execute(text("SET LOCAL statement_timeout = 0"))
            yield connection

    def stored_tables(self) -> int | None:
        with self.engine.connect() as connection:
            return count_tables(connection)

    def copy_to(self, file: Path) -> None:
        """Fill an empty file with a SQLite database of this one's version, as this one is at one moment."""
        copy = create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool)
        with self.transaction(self._patience_seconds, writing=False) as source, copy.begin() as target:
            source.execute(text("SET LOCAL statement_timeout = 0"))
            upgrade(target, str(version_of(source).name))
            schema = MetaData()
            # A restore holds the lock on `restores` while it saves what it will replace.
            schema.reflect(target, only=lambda name, _: name not in ("alembic_version", "restores"))
            for table in reversed(schema.sorted_tables):  # A migration may have put a first row in it.
                target.execute(table.delete())
            copy_rows(source, target, schema.sorted_tables)

    def close(self) -> None:
        self.engine.dispose()

    def _configure(self, connection: Any, _: object) -> None:
        connection.execute(f"SET statement_timeout = {self._patience_seconds * 1000}")
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.commit()
