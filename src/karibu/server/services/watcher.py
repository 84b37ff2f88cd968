"""One client's wait for changes to a table."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Self

from karibu.server.http.schemas.requests import Hello
from karibu.server.services import showing
from karibu.server.services.presence import Watch
from karibu.server.services.tables import Tables
from karibu.server.store.series import Caller
from karibu.server.store.stored_table import StoredTable
from karibu.table import projection


class Watcher:
    """It keeps no queue: a client that reads slowly gets several changes in one message."""

    def __init__(self, tables: Tables, id: str, client: str) -> None:
        self._tables = tables
        self._presence = tables.presence
        self._watch = Watch(id, client)
        self._caller: Caller | None = None
        self._look = projection.Look()
        self._sent: object = None

    def __enter__(self) -> Self:
        self._presence.enter(self._watch)
        return self

    def __exit__(self, *_: object) -> None:
        self._presence.leave(self._watch)

    async def greet(self, hello: Hello) -> None:
        table = await self._tables.read(self._watch.table)
        caller = await self._tables.caller(hello.token, table)
        person = table.onlooker(caller)
        projection.viewpoint(table.state, person, hello.seat)
        self._presence.show(self._watch, person)
        self._caller, self._sent = caller, None
        self._look = projection.Look(hello.seat, hello.since, bool(hello.frames))

    async def next_message(self) -> str:
        while True:
            table = await self._next_table()
            person, audience, look = table.onlooker(self._caller), self._presence.at(table.id), self._look
            # A change that this client may not see, such as a rival's orders, must not even cause a message.
            own = projection.private_part(table.state, person)
            seen = table.state.revision, table.series.revocations, audience, own
            if not self._watch.shown or seen == self._sent:
                continue
            message = await showing.table_state(table, person, look, audience, self._tables.clock)
            if look is self._look:  # Else a new hello came meanwhile.
                last_line = table.chat[-1].number if table.chat else 0
                self._look = replace(look, since=table.state.version, chat_after=last_line)
                self._sent = seen
                return message.decode()

    async def until_turn(self, caller: Caller | None, seconds: float) -> StoredTable:
        table = await self._table()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (table.state.ending or table.state.waits_for(table.onlooker(caller))):
                    if self._presence.closed:
                        break
                    table = await self._next_table()
        return table

    async def _next_table(self) -> StoredTable:
        await self._watch.woken.wait()
        self._watch.woken.clear()
        return await self._table()

    async def _table(self) -> StoredTable:
        return self._tables.remembered(self._watch.table) or await self._tables.read(self._watch.table)
