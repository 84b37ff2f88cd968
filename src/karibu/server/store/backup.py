"""Makes a backup: a SQLite database of the source's own version, with the owner key in a table of its own."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import StatementError

from karibu import KaribuError
from karibu.files import move_into_place, writing
from karibu.server.store import data_folder
from karibu.server.store.database import Backend, cause_of_failure, open_backend, shown
from karibu.server.store.keys import digest

OWNER_KEY_TABLE = "backup_owner_key"


class BackupError(KaribuError):
    """A backup or a restore that was not made."""


def back_up(url: str, file: Path) -> int:
    """Write a new file, whole or not at all, and say how many tables it holds. The database is only read."""
    with closing(open_backend(url)) as backend:
        try:
            if backend.stored_tables() is None:
                raise BackupError("backup-no-database", database=shown(backend))
            return write_backup(backend, file)
        except (StatementError, sqlite3.Error) as error:
            cause = cause_of_failure(error)
            raise BackupError("backup-failed", database=shown(backend), path=file, cause=cause) from None


def write_backup(backend: Backend, file: Path) -> int:
    with writing(file):
        if file.exists():
            raise BackupError("backup-file-exists", path=file)
        with draft_in(file.parent) as draft:
            backend.copy_to(draft)
            with closing(sqlite3.connect(draft)) as copy, copy:
                _add_owner_key(copy)
                tables: int = copy.execute("SELECT count(*) FROM tables").fetchone()[0]
            move_into_place(draft, file)
    return tables


def dated_file(folder: Path, stem: str) -> Path:
    """A free name. Such names sort by their time."""
    name = f"{stem}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}"
    files = (folder / f"{name}{f'_{number}' if number else ''}.sqlite3" for number in count())
    return next(file for file in files if not file.exists())


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An empty file that no other user can read. It goes at the end, with whatever SQLite put beside it."""
    with TemporaryDirectory(prefix=".karibu-part-", dir=folder) as temporary:
        draft = Path(temporary, "draft.sqlite3")
        draft.touch(mode=0o600)
        yield draft


def _add_owner_key(copy: sqlite3.Connection) -> None:
    """A key that this database does not know is left out: it opens some other database's games."""
    copy.execute(f"DROP TABLE IF EXISTS {OWNER_KEY_TABLE}")
    key = data_folder.stored_owner_key()
    is_first_version = copy.execute("SELECT version_num FROM alembic_version").fetchone() == ("1",)
    known = "owners WHERE key_digest = ?" if is_first_version else "keys WHERE digest = ?"
    if key and copy.execute(f"SELECT 1 FROM {known}", [digest(key)]).fetchall():
        copy.execute(f"CREATE TABLE {OWNER_KEY_TABLE} (owner_key TEXT NOT NULL)")
        copy.execute(f"INSERT INTO {OWNER_KEY_TABLE} VALUES (?)", [key])
