"""What the server keeps in the user's data folder: the database and the owner key."""

import os
import re
from pathlib import Path

from sqlalchemy import URL

from karibu.files import data_folder
from karibu.server.refusal import CannotStart
from karibu.server.store.keys import new_secret

_DATABASE = "tables.sqlite3"
_OWNER_KEY = "owner-key"


def database_url() -> str:
    """The default database, which may not exist."""
    return URL.create("sqlite", database=str(data_folder() / _DATABASE)).render_as_string()


def default_database() -> str:
    _private_file(_DATABASE)
    return database_url()


def owner_key() -> str:
    """The key under which this user's tables are listed, whatever the port or the browser."""
    key = stored_owner_key()
    if key is None:
        keep_owner_key(key := new_secret())
    return key


def stored_owner_key() -> str | None:
    file = data_folder() / _OWNER_KEY
    try:
        key = file.read_text(errors="replace").strip() if file.exists() else ""
    except OSError as error:
        raise CannotStart("server-data-folder", path=str(file), cause=error.strerror) from None
    if key and not re.fullmatch(r"[A-Za-z0-9_-]{32,100}", key):
        raise CannotStart("server-bad-owner-key", path=str(file))
    return key or None


def keep_owner_key(key: str) -> None:
    file = _private_file(_OWNER_KEY)
    try:
        with file.open("w") as opened:
            print(key, file=opened, flush=True)
            os.fsync(opened.fileno())
    except OSError as error:
        raise CannotStart("server-data-folder", path=str(file), cause=error.strerror) from None


def _private_file(name: str) -> Path:
    try:
        file = data_folder() / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise CannotStart("server-data-folder", path=str(error.filename), cause=error.strerror) from None
    return file
