"""The tables that this process has in memory, and the one way in which any of them changes."""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from karibu import KaribuError
from karibu.server.cost import in_thread
from karibu.server.refusal import Refusal
from karibu.server.services.clock import Clock
from karibu.server.services.downtime import Downtime
from karibu.server.services.presence import Presence
from karibu.server.settings import Limits
from karibu.server.store import keys
from karibu.server.store.series import Caller
from karibu.server.store.stored_table import StoredTable
from karibu.server.store.tables import Damaged, Store
from karibu.table import clocks, moves, reactions

Result = TypeVar("Result")

GRACE_SECONDS = 4.0
"""How late a process may be with a bot's move, a timed pass or a loss on time before another takes over."""

_ID = re.compile("[0-9a-f]{20}")


class Tables:
    """The database is the truth. Memory only spares a replay, so a table may be forgotten at any time."""

    def __init__(self, store: Store, presence: Presence, limits: Limits, clock: Clock) -> None:
        self.store = store
        self.presence = presence
        self.limits = limits
        self.clock = clock
        self.downtime = Downtime(store.database, clock)
        self.listeners: list[Callable[[StoredTable], None]] = []
        """Each is called with every table that this process has stored."""
        self._memory: OrderedDict[str, tuple[StoredTable, float]] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def remembered(self, id: str) -> StoredTable | None:
        """The table as this process last saw it."""
        entry = self._memory.get(id)
        return entry[0] if entry else None

    def count_in_memory(self) -> int:
        return len(self._memory)

    async def read(self, id: str) -> StoredTable:
        """The table as it is now, whichever process changed it last."""
        # A change that waits for the database holds the lock, and must not hold up a reader.
        table = self.remembered(id) if self._lock(id).locked() else None
        if table and await self.store.stamp(id) == table.stamp:
            return table
        async with self._lock(id):
            return await self._fetch(id)

    async def caller(self, secret: str | None, table: StoredTable | None = None) -> Caller | None:
        """Whom a token or a key stands for. A token that the table knows needs no look in the database."""
        if secret is None:
            return None
        caller = Caller(keys.digest(secret))
        if table and table.holder(caller) is not None:
            return caller
        return caller._replace(person_id=await self.store.people.find(secret))

    async def add(self, table: StoredTable) -> None:
        """The table must have been settled."""
        if table.state.time_control:
            clocks.allow_for_downtime(table, await self.downtime.total())
        await self.store.add(table, due_at(table))
        self._stored(table)

    def add_in(self, connection: Connection, table: StoredTable) -> None:
        """As `add`, but in the caller's transaction. Call `note_added` once that has been committed."""
        self.store.add_in(connection, table, due_at(table))

    def note_added(self, table: StoredTable) -> None:
        if self.remembered(table.id) is None:  # Or a player has been quicker, and may have moved.
            self._stored(table)
        else:
            for listener in self.listeners:
                listener(table)

    async def change(
        self, id: str, edit: Callable[[StoredTable], Result], *, long: bool = False
    ) -> tuple[StoredTable, Result]:
        """Edit a draft and store it. Nobody sees a change before it is durable, or ever if it fails.

        An edit that may take `long` is made in a thread.
        """

        def settled(draft: StoredTable) -> Result:
            result = edit(draft)
            moves.settle(draft, self.limits.moves_per_table)
            return result

        async with self._lock(id):
            table = self.remembered(id) or await self._fetch(id)
            while True:
                downtime = await self.downtime.total() if table.state.time_control else 0
                draft = (table.apart() if long else table).draft(self.clock.now())
                moves.catch_up(draft, downtime)
                try:
                    result = await in_thread(settled, draft) if long else settled(draft)
                except KaribuError:
                    if (latest := await self._fetch(id)) is table:
                        raise
                    table = latest
                    continue
                if await self._store(table, draft):
                    return self.remembered(id) or draft, result
                table = await self._fetch(id)

    def forget_idle(self) -> None:
        spare = len(self._memory) - self.limits.tables_in_memory
        idle_before = time.monotonic() - self.limits.idle_seconds
        idle: list[str] = []
        for id, (_, used_at) in self._memory.items():
            if used_at > idle_before and len(idle) >= spare:
                break
            if not self.presence.is_watched(id):
                idle.append(id)
        for id in idle:
            del self._memory[id]

    async def _store(self, table: StoredTable, draft: StoredTable) -> bool:
        if not draft.differs_from(table):
            return await self.store.stamp(table.id) == table.stamp
        if not draft.state.present:
            if not await self.store.erase(table.id, table.series.id, table.stamp):
                return False
            self._forget(table.id)
            return True
        outdated = await self.store.replace(table, draft, due_at(draft), was_due=due_at(table) is not None)
        if outdated is None:
            return False
        for id in outdated:
            self._forget(id)
        self._stored(draft)
        return True

    async def _fetch(self, id: str) -> StoredTable:
        table = self.remembered(id)
        if table is None or await self.store.stamp(id) != table.stamp:
            try:
                table = await self.store.load(id, table) if _ID.fullmatch(id) else None
            except Damaged:
                self._forget(id)
                raise
        if table is None:
            self._forget(id)
            raise Refusal(404, "server-no-such-table")
        self._remember(table)
        return table

    def _stored(self, table: StoredTable) -> None:
        self._remember(table)
        for listener in self.listeners:
            listener(table)

    def _remember(self, table: StoredTable) -> None:
        if self.remembered(table.id) is not table:
            self.presence.wake(table.id)
        self._memory[table.id] = table, time.monotonic()
        self._memory.move_to_end(table.id)

    def _forget(self, id: str) -> None:
        if self._memory.pop(id, None):
            self.presence.wake(id)

    def _lock(self, id: str) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())


def due_at(table: StoredTable) -> float | None:
    """When another process should step in, if the table waits for a bot or a clock."""
    if moves.bot_to_move(table):
        return table.now + GRACE_SECONDS
    deadline = reactions.deadline(table) or clocks.deadline(table.state)
    return None if deadline is None else deadline + GRACE_SECONDS
