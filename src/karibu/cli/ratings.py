"""`karibu rebuild-ratings`."""

from typing import Annotated

import typer

from karibu.text import say


def rebuild_ratings(
    database: Annotated[
        str | None, typer.Option(metavar="URL", envvar="KARIBU_DATABASE", help=say("server-help-database"))
    ] = None,
) -> None:
    import asyncio
    from contextlib import closing

    from karibu.server.services import corrections
    from karibu.server.store.data_folder import default_database
    from karibu.server.store.tables import Store

    with closing(Store(database or default_database())) as store:
        print(say("fair-rebuilt", {"count": asyncio.run(corrections.rebuild(store))}))
