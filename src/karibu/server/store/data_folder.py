"""What the server keeps in the user's data folder: the database and the owner key."""

import os
import re
from pathlib import Path

from sqlalchemy import URL

from karibu.files import data_folder
from karibu.server.services.refusal import CannotStart
from karibu.server.store.keys import new_secret


def default_database() -> str:
    return URL.create("sqlite", database=str(_private_file("tables.sqlite3"))).render_as_string()


def owner_key() -> str:
    """The key under which this user's tables are listed, whatever the port or the browser."""
    file = _private_file("owner-key")
    try:
        key = file.read_text(errors="replace").strip()
        if not key:
            with file.open("w") as opened:
                print(key := new_secret(), file=opened, flush=True)
                os.fsync(opened.fileno())
    except OSError as error:
        raise CannotStart("server-data-folder", path=str(file), cause=error.strerror) from None
    if not re.fullmatch(r"[A-Za-z0-9_-]{32,100}", key):
        raise CannotStart("server-bad-owner-key", path=str(file))
    return key


def _private_file(name: str) -> Path:
    try:
        file = data_folder() / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise CannotStart("server-data-folder", path=str(error.filename), cause=error.strerror) from None
    return file
