"""News between the server processes that share a PostgreSQL database, by LISTEN and NOTIFY."""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, text

from karibu.server.store.database import Database

News = dict[str, Any]

_NOTIFY = text("SELECT pg_notify('karibu', :news)")

log = logging.getLogger(__name__)


class Bus:
    """News is only ever a hint to look again, so losing some delays a page but breaks nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._process = secrets.token_hex(8)
        self._stopping = threading.Event()
        self.connected = database.is_postgresql

    def attach(self, connection: Connection, news: News) -> None:
        """Send the news if, and when, the connection's transaction commits."""
        if self.connected:
            connection.execute(_NOTIFY, {"news": json.dumps({"process": self._process, **news})})

    async def send(self, news: News) -> None:
        await self._database.write(lambda connection: self.attach(connection, news))

    def listen(self, hear: Callable[[News], None]) -> None:
        """Pass others' news to `hear` in the event loop, and `{"kind": "listening"}` after each gap."""
        if self.connected:
            loop = asyncio.get_running_loop()

            def deliver(news: News) -> None:
                if not self._stopping.is_set():
                    loop.call_soon_threadsafe(hear, news)

            threading.Thread(target=self._listen, args=(deliver,), name="karibu-listen", daemon=True).start()

    def close(self) -> None:
        self._stopping.set()

    def _listen(self, deliver: Callable[[News], None]) -> None:
        import psycopg  # An extra, which a server on SQLite does without.

        engine = self._database.engine
        arguments, options = engine.dialect.create_connect_args(engine.url)
        listening = True
        while not self._stopping.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute("LISTEN karibu")
                    if not listening:
                        log.warning("News from other processes is back.")
                    listening = True
                    deliver({"kind": "listening"})
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=1):
                            news = json.loads(notice.payload)
                            if news["process"] != self._process:
                                deliver(news)
            except psycopg.Error as error:
                if listening:
                    log.warning("News from other processes is cut off: %s", str(error).partition("\n")[0])
                listening = False
                self._stopping.wait(1)
