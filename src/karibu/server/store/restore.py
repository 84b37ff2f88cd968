"""Puts a backup's rows in place of a database's, all or none, while servers may be using it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, func, insert, inspect, select
from sqlalchemy.exc import StatementError

from karibu.files import data_folder
from karibu.server.refusal import CannotStart
from karibu.server.store import keys, series
from karibu.server.store.backup import OWNER_KEY_TABLE, BackupError, dated_file, draft_in, write_backup
from karibu.server.store.copying import copy_rows
from karibu.server.store.data_folder import keep_owner_key, stored_owner_key
from karibu.server.store.database import Backend, cause_of_failure, open_backend, shown
from karibu.server.store.schema import LAST_RESTORE, members, metadata, restores, tables
from karibu.server.store.sqlite import SQLite
from karibu.text.system import cause_of

_COPIED = [table for table in metadata.sorted_tables if table is not restores]


class Restored(NamedTuple):
    tables: int
    replaced: Path | None
    """A backup of what the database held until then, if it held any table or member."""


def restore(file: Path, url: str, *, replace: bool) -> Restored:
    """A database that has tables or members is refused, unless they are to be `replace`d."""
    with closing(open_backend(url)) as target:
        try:
            return _restore(file, target, replace)
        except (StatementError, sqlite3.Error, OSError) as error:
            if _is_damage(error):
                raise BackupError("backup-target-damaged", database=shown(target)) from None
            cause = cause_of_failure(error)
            raise BackupError("backup-restore-failed", database=shown(target), cause=cause) from None


def _restore(file: Path, target: Backend, replace: bool) -> Restored:
    _require_whole_pages(file)
    # Asked before the target is migrated, so that one which is refused stays untouched.
    _require_consent(target, target.stored_tables(), replace)
    data_folder().mkdir(parents=True, exist_ok=True)
    own_key, replaced = stored_owner_key(), None
    with draft_in(target.file.resolve().parent if isinstance(target, SQLite) else data_folder()) as draft:
        _copy_checked(file, draft)
        with closing(_open(draft)) as staged:
            staged.prepare()
            with staged.exclusive() as source:
                their_key = _take_owner_key(source)
                if own_key and their_key:
                    _share_seats(source, their_key, own_key)
                count = _count(source)
                _note_restore(source)
        if isinstance(target, SQLite) and target.is_absent():
            target.create_from(draft)
        else:
            replaced = _replace_rows(draft, target, replace)
    if their_key and not own_key:
        keep_owner_key(their_key)
    return Restored(count, replaced)


def _replace_rows(draft: Path, target: Backend, replace: bool) -> Path | None:
    target.prepare()
    replaced = None
    with closing(_open(draft)) as staged, staged.engine.connect() as source, target.exclusive() as connection:
        # No server can store a move from here on, so this backup lacks none that was answered.
        held, joined = _count(connection), connection.scalar(select(func.count()).select_from(members))
        if held or joined:
            _require_consent(target, held, replace)
            if not replace:
                raise BackupError("club-restore-over-members", database=shown(target))
            write_backup(target, replaced := dated_file(data_folder(), "before-restore"))
        for table in reversed(_COPIED):
            connection.execute(table.delete())
        copy_rows(source, connection, _COPIED)
        _note_restore(connection)
    return replaced


def _require_consent(target: Backend, held: int | None, replace: bool) -> None:
    if held and not replace:
        raise BackupError("backup-target-has-tables", database=shown(target), count=held)


def _require_whole_pages(file: Path) -> None:
    """SQLite would read a last page that is cut short as if it ended in zeros."""
    try:
        with file.open("rb") as opened:
            header, size = opened.read(18), file.stat().st_size
    except OSError as error:
        raise BackupError("backup-unreadable", path=file, cause=cause_of(error)) from None
    if not header.startswith(b"SQLite format 3\0"):
        raise BackupError("backup-foreign", path=file)
    page = int.from_bytes(header[16:])
    if size % (page if page > 1 else 65_536):
        raise BackupError("backup-damaged", path=file)


def _copy_checked(file: Path, draft: Path) -> None:
    with closing(_open(file)) as backup:
        try:
            if backup.stored_tables() is None:
                raise BackupError("backup-foreign", path=file)
            backup.copy_to(draft)
        except CannotStart:
            raise BackupError("backup-newer", path=file) from None
        except (StatementError, sqlite3.Error) as error:
            if _is_damage(error):
                raise BackupError("backup-damaged", path=file) from None
            raise


def _take_owner_key(staged: Connection) -> str | None:
    """The database itself keeps no secret."""
    if not inspect(staged).has_table(OWNER_KEY_TABLE):
        return None
    key: str | None = staged.exec_driver_sql(f"SELECT owner_key FROM {OWNER_KEY_TABLE}").scalar()
    staged.exec_driver_sql("PRAGMA secure_delete = ON")
    staged.exec_driver_sql(f"DROP TABLE {OWNER_KEY_TABLE}")
    return key


def _share_seats(staged: Connection, their_key: str, own_key: str) -> None:
    """Browsers may hold either key, so both must open the restored games."""
    giver, taker = (keys.enrol(staged, keys.digest(key)) for key in (their_key, own_key))
    series.share_places(staged, [giver], taker, _count(staged))


def _note_restore(connection: Connection) -> None:
    # Later than the last one, whatever this machine's clock says.
    restored_at = max(time.time(), connection.exec_driver_sql(LAST_RESTORE).scalar_one() + 1)
    connection.execute(insert(restores).values(restored_at=restored_at))


def _count(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(tables)).scalar_one()


def _open(file: Path) -> SQLite:
    return SQLite(URL.create("sqlite", database=str(file)), connections=1, patience_seconds=5)


def _is_damage(error: Exception) -> bool:
    """The driver has a subclass for every other failure, such as a full disk."""
    return type(getattr(error, "orig", error)) is sqlite3.DatabaseError
