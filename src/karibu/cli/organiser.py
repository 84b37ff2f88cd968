"""`karibu organiser`."""

from typing import Annotated

import typer

from karibu.cli.serve import USUAL_PORT
from karibu.text import say


def organiser(
    name: Annotated[str, typer.Argument(metavar="NAME", help=say("club-help-name"))],
    database: Annotated[
        str | None, typer.Option(metavar="URL", envvar="KARIBU_DATABASE", help=say("server-help-database"))
    ] = None,
    public_url: Annotated[
        str, typer.Option(metavar="URL", help=say("club-help-public-url"))
    ] = f"http://127.0.0.1:{USUAL_PORT}",
    link: Annotated[bool, typer.Option("--link", help=say("club-help-link"))] = False,
    remove: Annotated[bool, typer.Option("--remove", help=say("club-help-remove"))] = False,
) -> None:
    import asyncio
    import time
    from contextlib import closing

    from karibu.server.http import address
    from karibu.server.services import organising
    from karibu.server.store.data_folder import default_database
    from karibu.server.store.database import Database

    url = address.public_url(public_url)
    with closing(Database(database or default_database())) as opened:
        if remove:
            dismissed = asyncio.run(opened.write(lambda at: organising.dismiss(at, time.time(), name)))
            print(say("club-dismissed", {"name": dismissed}))
            return
        made = asyncio.run(opened.write(lambda at: organising.appoint(at, time.time(), name, with_link=link)))
    print(say("club-appointed-new" if made.is_new else "club-appointed", {"name": made.name}))
    if made.link:
        print(say("club-password-link"), f"{url}/club/password#link={made.link}", sep="\n")
