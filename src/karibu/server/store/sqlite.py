"""What is particular to a SQLite database: its locks, its migrations, and a file that may be taken away."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event

from karibu.files import move_into_place
from karibu.server.refusal import CannotStart
from karibu.server.store.migrate import count_tables, upgrade, version_of
from karibu.server.store.schema import LAST_RESTORE

log = logging.getLogger(__name__)


class SQLite:
    def __init__(self, url: URL, connections: int, patience_seconds: int) -> None:
        self._patience_seconds = patience_seconds
        self.file = Path(url.database or "")
        self.engine = create_engine(url, hide_parameters=True, pool_size=connections)
        event.listen(self.engine, "connect", self._configure)
        self._held: sqlite3.Connection | None = None

    def prepare(self) -> None:
        with self.engine.connect() as connection:
            # A migration rebuilds a table by dropping it, which would cascade. The pragma does nothing
            # inside a transaction.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            self._migrate(connection)
            connection.commit()
            connection.exec_driver_sql("PRAGMA foreign_keys = ON")
            # Only now, since a database that is refused must stay untouched.
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        self._hold()

    @contextmanager
    def transaction(self, lock_seconds: float, *, writing: bool) -> Iterator[Connection]:
        if self._on_disk() != self._identity:
            self._recover()
        identity = self._identity
        with self.engine.connect() as connection:
            # Rounded down, so that it seldom changes and need not be set for each move.
            milliseconds = int(lock_seconds * 20) * 50
            if connection.info.get("busy_timeout") != milliseconds:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {milliseconds}")
                connection.info["busy_timeout"] = milliseconds
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield connection
            # SQLite would go on writing to a file that has been deleted or replaced.
            if self._on_disk() != identity:
                raise FileNotFoundError("its file has been replaced")
            connection.commit()

    def exclusive(self) -> AbstractContextManager[Connection]:
        """A transaction that may take long, and during which no server can write."""
        return self.transaction(self._patience_seconds, writing=True)

    def is_absent(self) -> bool:
        return not (self.file.exists() and self.file.stat().st_size)

    def stored_tables(self) -> int | None:
        if self.is_absent():  # Connecting would make the file.
            return None
        with self.engine.connect() as connection:
            return count_tables(connection)

    def copy_to(self, file: Path) -> None:
        """Fill an empty file with this database as it is at one moment, and check it."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(file),))
        with closing(sqlite3.connect(file)) as copy:
            if copy.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise sqlite3.DatabaseError("database disk image is malformed")

    def create_from(self, whole: Path) -> None:
        """Move a database here. The log of an earlier one, which a server may still hold, must not mix in."""
        for suffix in ("-wal", "-shm"):
            self._beside(suffix).unlink(missing_ok=True)
        move_into_place(whole, self.file.resolve())

    def close(self) -> None:
        if self._held:
            self._held.close()
        self.engine.dispose()

    def _configure(self, connection: Any, _: object) -> None:
        connection.isolation_level = None  # Or the driver would begin transactions, and too late.
        # One damaged byte must spoil its own row alone, and not the whole query.
        connection.text_factory = lambda stored: stored.decode(errors="replace")
        patience = f"busy_timeout = {self._patience_seconds * 1000}"
        for pragma in (patience, "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    def _migrate(self, connection: Connection) -> None:
        version = version_of(connection)
        if version.is_current:
            return
        if version.name is not None:
            with closing(sqlite3.connect(self.file)) as reader:
                self._copy(reader).replace(self._beside(f".version-{version.name}"))
        broken = _broken_keys(connection)
        upgrade(connection)
        if _broken_keys(connection) > broken:
            raise CannotStart("server-migration-failed")

    def _hold(self) -> None:
        """Keep the file open, so that all it holds can be read even after it has been deleted."""
        self._held = sqlite3.connect(self.file, check_same_thread=False)
        self._held.execute("SELECT * FROM alembic_version").fetchall()
        self._identity, self._held_since = self._on_disk(), time.time()

    def _recover(self) -> None:
        """Another file has been put where the database was.

        A copy lacks the latest moves, so what is held takes its place, and the copy is kept beside it. But
        a file that `karibu restore` made is meant to be older: it stays, and what is held is kept beside it.
        """
        with FileLock(self._beside(".lock"), timeout=self._patience_seconds):
            if self._on_disk() == self._identity:
                return
            if not self.file.stat().st_size:
                raise FileNotFoundError("its file has been replaced by an empty one")
            assert self._held is not None
            aside = self._beside(".put-back")
            if (restored_at := _last_restore(self.file)) > self._held.execute(LAST_RESTORE).fetchone()[0]:
                kept = self._copy(self._held).replace(self._beside(f".before-restore-{restored_at:.0f}"))
                log.warning("What the database held before it was restored is kept as %s.", kept)
            # Another server on the same file may have done this already.
            elif not (aside.exists() and aside.stat().st_ctime > self._held_since):
                whole = self._copy(self._held)
                self.file.replace(aside)
                for suffix in ("-wal", "-shm"):
                    self._beside(suffix).unlink(missing_ok=True)
                whole.replace(self.file)
                log.warning("The database is back, with every move. The file put there is kept as %s.", aside)
            self.close()
            self._hold()

    def _copy(self, source: sqlite3.Connection) -> Path:
        """A whole copy under a temporary name, which no other user can read."""
        copy = self._beside(".copy")
        copy.unlink(missing_ok=True)
        copy.touch(mode=0o600)
        try:
            with closing(sqlite3.connect(copy)) as target:
                source.backup(target)
        except sqlite3.Error as error:
            copy.unlink()
            raise OSError(f"it could not be copied: {error}") from error
        return copy

    def _beside(self, suffix: str) -> Path:
        return self.file.with_name(self.file.name + suffix)

    def _on_disk(self) -> tuple[int, int]:
        try:
            status = self.file.stat()
        except FileNotFoundError:
            raise FileNotFoundError(
                f"{self.file} is gone. Do not stop the server, which still holds every move. "
                "Copy any backup to that name, and the server will bring it up to date"
            ) from None
        return status.st_dev, status.st_ino


def _last_restore(file: Path) -> float:
    try:
        # `immutable` keeps SQLite from reading the log beside it, which may be another database's.
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)) as connection:
            return float(connection.execute(LAST_RESTORE).fetchone()[0])
    except sqlite3.DatabaseError:  # It is of an earlier version, or no database at all.
        return 0


def _broken_keys(connection: Connection) -> int:
    return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())
