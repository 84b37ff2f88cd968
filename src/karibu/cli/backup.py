"""`karibu backup` and `karibu restore`."""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from karibu.text import say

_Database = Annotated[
    str | None, typer.Option(metavar="URL", envvar="KARIBU_DATABASE", help=say("server-help-database"))
]


def backup(
    path: Annotated[str, typer.Argument(metavar="PATH", help=say("backup-help-path"))],
    database: _Database = None,
) -> None:
    from karibu.files import writing
    from karibu.server.store.backup import back_up, dated_file
    from karibu.server.store.data_folder import database_url

    file, url = Path(path), database or database_url()
    if file.is_dir() or path.endswith(("/", os.sep)):
        with writing(file):
            file.mkdir(parents=True, exist_ok=True)
        file = dated_file(file, "karibu")
    print(say("backup-done", {"count": back_up(url, file), "path": str(file)}))
    _name_database(url)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=say("backup-help-file"))],
    database: _Database = None,
    replace: Annotated[bool, typer.Option("--replace", help=say("backup-help-replace"))] = False,
) -> None:
    from karibu.server.store.data_folder import database_url
    from karibu.server.store.restore import restore

    url = database or database_url()
    restored = restore(file, url, replace=replace)
    print(say("backup-restored", {"count": restored.tables}))
    _name_database(url)
    if restored.replaced:
        print(say("backup-replaced", {"path": str(restored.replaced)}))


def _name_database(url: str) -> None:
    """Someone who forgets `--database` may otherwise back up an old one for years."""
    from karibu.server.store.database import open_backend, shown

    with closing(open_backend(url)) as backend:
        print(say("backup-database", {"database": shown(backend)}))
