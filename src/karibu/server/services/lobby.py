"""What concerns more than one table: opening, listing and leaving them, and rematches."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection

from karibu.club.members import Member
from karibu.server.cost import in_thread, long_work
from karibu.server.refusal import Refusal
from karibu.server.schemas.answers import Created, SavedGame
from karibu.server.schemas.requests import Branch, NewTable
from karibu.server.services import coaching, opening, saved_games, showing
from karibu.server.services.rates import Rates
from karibu.server.services.tables import Tables
from karibu.server.store import blocks, members
from karibu.server.store.series import Caller
from karibu.server.store.stored_table import StoredTable
from karibu.server.store.tables import Damaged
from karibu.table import fair, seating
from karibu.table.state import HOST, State

LISTED = 200
RECORD_CHARACTERS_IN_A_TABLE = 20_000
"""A long record counts as several tables, since it takes the time and the room of several."""


@dataclass(frozen=True)
class Lobby:
    tables: Tables
    rates: Rates
    admit: Callable[[StoredTable], None]
    """May refuse a new table."""

    async def open_table(self, request: NewTable, client: str, member: Member | None = None) -> Created:
        tables = self.tables
        if request.listed and not request.rated and member is None:
            raise Refusal(401, "club-members-only")
        if member and (request.rated or request.listed):
            member.require_good_standing()
        self.rates.tables.spend(client, 1 + len(request.record or "") // RECORD_CHARACTERS_IN_A_TABLE)
        async with long_work():
            table, created = await asyncio.to_thread(
                opening.new_table, request, tables.limits, tables.clock.now(), member
            )
            self.admit(table)
            if member and (request.rated or request.listed):
                table.series = table.series.with_place(member.person_id, HOST)
            if request.owner_key:
                table.series = table.series.with_place(
                    await tables.store.people.enrol(request.owner_key), HOST
                )
            await tables.add(table)
        return created

    async def branch(self, id: str, caller: Caller | None, wanted: Branch, client: str) -> Created:
        old = await self.tables.read(id)
        self.rates.requests.spend(client, coaching.REQUESTS_IN_A_REPLAY)
        request = await in_thread(coaching.branch, old, old.person(caller), wanted)
        return await self.open_table(request, client)

    async def read_file(self, data: bytes, number: int, client: str) -> SavedGame:
        self.rates.tables.spend(client, 1 + len(data) // RECORD_CHARACTERS_IN_A_TABLE)
        return await in_thread(saved_games.read_file, data, number)

    async def tables_of(self, owner_key: str | None, offset: int) -> bytes:
        """A `TableList`."""
        if not owner_key:
            raise Refusal(401, "server-needs-owner-key")
        store = self.tables.store
        person_id = await store.people.find(owner_key)
        found = await store.tables_of(person_id, offset, LISTED + 1) if person_id else []
        return showing.table_list(found[:LISTED], more=len(found) > LISTED)

    async def leave(self, id: str, secret: str | None) -> None:
        caller = await self.tables.caller(secret)
        try:
            await self.tables.change(id, lambda table: seating.leave(table, table.person(caller)))
        except Damaged:
            if not (caller and await self.tables.store.leave_damaged(id, caller)):
                raise Refusal(401, "server-bad-token") from None

    async def rematch(self, id: str, caller: Caller | None, client: str) -> str:
        tables = self.tables
        while True:
            old = await tables.read(id)
            person = old.person(caller)
            if old.state.rematch and await tables.store.stamp(old.state.rematch) is not None:
                if old.state.fair or old.state.time_control:
                    await tables.change(old.state.rematch, partial(fair.take_up_rematch, person=person))
                return old.state.rematch
            self.rates.tables.spend(client)
            if old.state.fair:
                await tables.store.database.read(partial(_require_may_meet, old.state, person))
            new = opening.rematch(old, person, tables.limits, tables.clock.now())
            self.admit(new)
            await tables.add(new)
            if (await tables.change(id, partial(_point_to_rematch, old, new.id)))[1]:
                return new.id
            await tables.change(new.id, _abandon)


def _require_may_meet(state: State, asker: int, connection: Connection) -> None:
    """A suspension or a block since the last game holds for its rematch."""
    seated = {
        seat.person: seat.member for seat in state.seats if seat.member and seat.person in state.present
    }
    found = members.by_ids(connection, list(seated.values()))
    if own := found.get(seated.get(asker, "")):
        own.require_good_standing()
    if any(
        each.suspended or blocks.kept_apart_from(connection, id) & set(found) for id, each in found.items()
    ):
        raise Refusal(403, "lobby-blocked")


def _point_to_rematch(seen: StoredTable, id: str, table: StoredTable) -> bool:
    """False if the rematch is out of date: someone has asked for one too, left, or changed a way in."""
    now, then = ((each.state.rematch, each.state.present, each.series) for each in (table, seen))
    if now == then:
        table.state.rematch = id
        table.publish()
    return now == then


def _abandon(table: StoredTable) -> None:
    table.state.present = frozenset()
