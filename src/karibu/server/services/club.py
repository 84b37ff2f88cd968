"""The tables that this process has in memory, and the one way in which any of them changes."""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from karibu import KaribuError
from karibu.server.jobs.bot_queue import BotQueue
from karibu.server.jobs.hint_queue import HintQueue
from karibu.server.jobs.review_queue import ReviewQueue
from karibu.server.jobs.scheduler import Steward
from karibu.server.services.presence import Presence
from karibu.server.services.rates import Rates
from karibu.server.services.refusal import Refusal
from karibu.server.settings import Settings
from karibu.server.store.tables import Store
from karibu.server.tables import moves
from karibu.server.tables.table import Table

Result = TypeVar("Result")

_ID = re.compile("[0-9a-f]{20}")


class Club:
    """The database is the truth. Memory only spares a replay, so a table may be forgotten at any time."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store
        self.rates = Rates(settings.limits)
        self.presence = Presence(store.bus, settings.limits)
        self.bots = BotQueue(settings.limits)
        self.hints = HintQueue(settings.limits)
        self.reviews = ReviewQueue(settings.limits, store.database, self.rates.reviews.spend)
        self.steward = Steward(self)
        self._memory: OrderedDict[str, tuple[Table, float]] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def remembered(self, id: str) -> Table | None:
        """The table as this process last saw it."""
        entry = self._memory.get(id)
        return entry[0] if entry else None

    async def read(self, id: str) -> Table:
        """The table as it is now, whichever process changed it last."""
        # A change that waits for the database holds the lock, and must not hold up a reader.
        table = self.remembered(id) if self._lock(id).locked() else None
        if table and await self.store.stamp(id) == table.stamp:
            return table
        async with self._lock(id):
            return await self._fetch(id)

    async def add(self, table: Table) -> None:
        self.steward.admit(table)
        moves.settle(table, self.settings.limits)
        await self.store.add(table, self.steward.due_at(table))
        self._remember(table)
        self.steward.attend(table)

    async def change(self, id: str, edit: Callable[[Table], Result]) -> tuple[Table, Result]:
        """Edit a draft and store it. Nobody sees a change before it is durable, or ever if it fails."""
        async with self._lock(id):
            table = self.remembered(id) or await self._fetch(id)
            while True:
                draft = table.draft()
                try:
                    result = edit(draft)
                except KaribuError:
                    if (latest := await self._fetch(id)) is table:
                        raise
                    table = latest
                    continue
                moves.settle(draft, self.settings.limits)
                if await self._store(table, draft):
                    return self.remembered(id) or draft, result
                table = await self._fetch(id)

    def forget_idle(self) -> None:
        limits = self.settings.limits
        spare = len(self._memory) - limits.tables_in_memory
        idle_before = time.monotonic() - limits.idle_seconds
        idle: list[str] = []
        for id, (_, used_at) in self._memory.items():
            if used_at > idle_before and len(idle) >= spare:
                break
            if not self.presence.is_watched(id):
                idle.append(id)
        for id in idle:
            del self._memory[id]

    async def _store(self, table: Table, draft: Table) -> bool:
        if draft.state == table.state:
            return await self.store.stamp(table.id) == table.stamp
        if not draft.state.present:
            if not await self.store.erase(table):
                return False
            self._forget(table.id)
            return True
        if not await self.store.replace(table, draft, self.steward.due_at(draft)):
            return False
        self._remember(draft)
        self.steward.attend(draft)
        return True

    async def _fetch(self, id: str) -> Table:
        table = self.remembered(id)
        if table is None or await self.store.stamp(id) != table.stamp:
            table = await self.store.load(id, table) if _ID.fullmatch(id) else None
        if table is None:
            self._forget(id)
            raise Refusal(404, "server-no-such-table")
        self._remember(table)
        return table

    def _remember(self, table: Table) -> None:
        if self.remembered(table.id) is not table:
            self.presence.wake(table.id)
        self._memory[table.id] = table, time.monotonic()
        self._memory.move_to_end(table.id)

    def _forget(self, id: str) -> None:
        if self._memory.pop(id, None):
            self.presence.wake(id)

    def _lock(self, id: str) -> asyncio.Lock:
        return self._locks.setdefault(id, asyncio.Lock())
