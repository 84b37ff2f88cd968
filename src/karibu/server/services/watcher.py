"""One client's wait for changes to a table."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Self

from karibu.server.http.schemas.requests import Hello
from karibu.server.services.club import Club
from karibu.server.services.presence import Watch
from karibu.server.tables import sight
from karibu.server.tables.table import Table


class Watcher:
    """It keeps no queue: a client that reads slowly gets several changes in one message."""

    def __init__(self, club: Club, id: str, client: str) -> None:
        self._club = club
        self._watch = Watch(id, client)
        self._token: str | None = None
        self._look = sight.Look()
        self._sent: object = None

    def __enter__(self) -> Self:
        self._club.presence.enter(self._watch)
        return self

    def __exit__(self, *_: object) -> None:
        self._club.presence.leave(self._watch)

    async def greet(self, hello: Hello) -> None:
        table = await self._club.read(self._watch.table)
        person = sight.onlooker(table, hello.token)
        sight.viewpoint(table, person, hello.seat)
        self._club.presence.show(self._watch, person)
        self._token, self._sent = hello.token, None
        self._look = sight.Look(hello.seat, hello.since, bool(hello.frames))

    async def next_message(self) -> str:
        while True:
            table = await self._next_table()
            company = self._club.presence.at(table.id)
            # A change that this client may not see, such as a rival's orders, must not even cause a message.
            seen = table.state.revision, company, sight.own_orders(table, self._token)
            if self._watch.shown and seen != self._sent:
                message = sight.state(table, self._token, self._look, company)
                last_line = table.chat[-1].number if table.chat else 0
                self._look = replace(self._look, since=table.state.version, chat_after=last_line)
                self._sent = seen
                return message

    async def until_turn(self, token: str | None, seconds: float) -> Table:
        table = self._club.remembered(self._watch.table) or await self._club.read(self._watch.table)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (table.state.ending or table.state.waits_for(sight.onlooker(table, token))):
                    if self._club.presence.closed:
                        break
                    table = await self._next_table()
        return table

    async def _next_table(self) -> Table:
        await self._watch.woken.wait()
        self._watch.woken.clear()
        return self._club.remembered(self._watch.table) or await self._club.read(self._watch.table)
