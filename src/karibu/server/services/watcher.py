"""One client's wait for changes to a table."""

import asyncio
import hashlib
from contextlib import suppress
from dataclasses import replace
from typing import Self

import orjson

from karibu.server.refusal import Refusal
from karibu.server.schemas.requests import Hello
from karibu.server.services import showing
from karibu.server.services.presence import Watch
from karibu.server.services.tables import Tables
from karibu.server.store import keys
from karibu.server.store.series import Caller
from karibu.server.store.stored_table import StoredTable
from karibu.table import projection


class Watcher:
    """It keeps no queue: a client that reads slowly gets several changes in one message."""

    def __init__(self, tables: Tables, watch: Watch) -> None:
        self._tables = tables
        self._presence = tables.presence
        self._watch = watch
        self._caller: Caller | None = None
        self._member_key: str | None = None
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
        self._member_key = hello.token if keys.is_member_key(hello.token or "") else None
        self._look = projection.Look(hello.seat, hello.since, bool(hello.frames))

    async def next_message(self) -> str:
        while True:
            table = await self._next_table()
            person, audience, look = table.onlooker(self._caller), self._presence.at(table.id), self._look
            seen = _seen(table, person, audience)
            if not self._watch.shown or seen == self._sent:
                continue
            message = await showing.table_state(table, person, look, audience, self._tables)
            if look is self._look:  # Else a new hello came meanwhile.
                last_line = table.chat[-1].number if table.chat else 0
                self._look = replace(look, since=table.state.version, chat_after=last_line)
                self._sent = seen
                return message.decode()

    async def after(self, mark: str | None, chat_after: int) -> tuple[str, bytes]:
        """The table and its mark, once that is not the one given. Every process gives the same marks."""
        look = replace(self._look, chat_after=chat_after)
        while not self._presence.closed:
            table = await self._next_table()
            person, audience = table.onlooker(self._caller), self._presence.at(table.id)
            seen = orjson.dumps(_seen(table, person, audience), option=orjson.OPT_SORT_KEYS)
            if (new_mark := hashlib.sha256(seen).hexdigest()[:16]) != mark:
                return new_mark, await showing.table_state(table, person, look, audience, self._tables)
        raise Refusal(503, "server-stopping")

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
        if self._member_key:  # This refuses it if the sign-in has been ended since.
            await self._tables.store.people.find(self._member_key)
        return await self._table()

    async def _table(self) -> StoredTable:
        return self._tables.remembered(self._watch.table) or await self._tables.read(self._watch.table)


def _seen(table: StoredTable, person: int | None, audience: projection.Audience) -> object:
    """A change that the person may not see, such as a rival's orders, must not even cause a message."""
    connected = [seat.person in audience.people for seat in table.state.seats]
    own = projection.private_part(table.state, person)
    return table.state.revision, table.series.revocations, connected, audience.spectators, own
