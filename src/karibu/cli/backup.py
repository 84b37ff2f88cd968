"""`karibu backup` and `karibu restore`."""

import os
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
    from karibu.server.store.backup import back_up, dated_file
    from karibu.server.store.data_folder import database_url

    file = Path(path)
    if file.is_dir() or path.endswith(("/", os.sep)):
        file = dated_file(file, "karibu")
    print(say("backup-done", {"count": back_up(database or database_url(), file), "path": str(file)}))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=say("backup-help-file"))],
    database: _Database = None,
    replace: Annotated[bool, typer.Option("--replace", help=say("backup-help-replace"))] = False,
) -> None:
    from karibu.server.store.data_folder import database_url
    from karibu.server.store.restore import restore

    restored = restore(file, database or database_url(), replace=replace)
    print(say("backup-restored", {"count": restored.tables}))
    if restored.replaced:
        print(say("backup-replaced", {"path": str(restored.replaced)}))
