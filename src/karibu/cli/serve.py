"""`karibu serve`, and the bare `karibu`, which also opens the page."""

import sys
import threading
import webbrowser
from collections.abc import Sequence
from typing import Annotated

import typer

from karibu import _compiled
from karibu.text import say

USUAL_PORT = 8642


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help=say("server-help-host"))] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help=say("server-help-port"))] = USUAL_PORT,
    database: Annotated[
        str | None, typer.Option(metavar="URL", envvar="KARIBU_DATABASE", help=say("server-help-database"))
    ] = None,
    public_url: Annotated[str | None, typer.Option(metavar="URL", help=say("server-help-public-url"))] = None,
    limit: Annotated[list[str] | None, typer.Option(metavar="NAME=N", help=say("server-help-limit"))] = None,
    open_page: Annotated[bool, typer.Option("--open", help=say("server-help-open"))] = False,
    expire_days: Annotated[
        int | None, typer.Option(min=1, max=36_500, metavar="N", help=say("server-help-expire-days"))
    ] = None,
    metrics: Annotated[str | None, typer.Option(metavar="PORT", help=say("server-help-metrics"))] = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="NAME=BOT", help=say("own-bots-help"))] = None,
    push_host: Annotated[list[str] | None, typer.Option(metavar="HOST", help=say("push-help-host"))] = None,
    push_contact: Annotated[str | None, typer.Option(metavar="URL", help=say("push-help-contact"))] = None,
) -> None:
    language = context.find_root().params["lang"]
    _run(
        host,
        [port],
        database,
        public_url,
        limit or [],
        open_page=open_page,
        language=language,
        expire_days=expire_days,
        metrics=metrics,
        own_bots=bot or [],
        push_hosts=push_host or [],
        push_contact=push_contact,
    )


def open_table(language: str | None) -> None:
    """Serve on this device only, and open the page."""
    # A browser keeps its settings for each port, so the same few are tried before any that is free.
    _run(
        "127.0.0.1",
        [*range(USUAL_PORT, USUAL_PORT + 10), 0],
        None,
        None,
        [],
        open_page=True,
        language=language,
    )


def _run(
    host: str,
    ports: list[int],
    database: str | None,
    public_url: str | None,
    limits: list[str],
    *,
    open_page: bool,
    language: str | None,
    expire_days: int | None = None,
    metrics: str | None = None,
    own_bots: Sequence[str] = (),
    push_hosts: Sequence[str] = (),
    push_contact: str | None = None,
) -> None:
    from karibu.server.http import address
    from karibu.server.offered_bots import offered_bots
    from karibu.server.push_hosts import checked_contact, checked_hosts
    from karibu.server.run import run
    from karibu.server.settings import Limits, Settings, metrics_address
    from karibu.server.store import data_folder

    chosen_limits = Limits.parse(limits)
    public_url = public_url and address.public_url(public_url)
    settings = Settings(
        host=host,
        public_url=public_url,
        limits=chosen_limits,
        own_bots=offered_bots(own_bots, chosen_limits.bot_milliseconds / 1000),
        database=database or data_folder.default_database(),
        expire_days=expire_days,
        metrics=None if metrics is None else metrics_address(metrics),
        push_hosts=checked_hosts(push_hosts),
        push_contact=checked_contact(push_contact, public_url),
    )
    key = data_folder.owner_key() if open_page else None

    def ready(port: int) -> None:
        here = address.origin("http", {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        here += address.prefix_of(settings)
        _tell("server-running", url=here)
        url, reach = address.for_friends(settings, here)
        if reach != "device":
            _tell("server-friends-public" if reach == "public" else "server-friends-network", url=url)
        if open_page and not _compiled.is_running():
            print(say("server-uncompiled"), flush=True)
        if key:
            query = f"?lang={language}" if language else ""
            threading.Thread(target=_open_browser, args=(f"{here}/{query}#owner={key}",), daemon=True).start()

    run(settings, ports, ready)


def _open_browser(link: str) -> None:
    # The link holds the owner key, so it is kept out of a log unless there is no other way to get it.
    if sys.stdout.isatty():
        _tell("server-own-link", url=link)
    if not webbrowser.open(link) and not sys.stdout.isatty():
        _tell("server-own-link", url=link)


def _tell(code: str, url: str) -> None:
    print(say(code, {"url": url}), flush=True)
