"""What concerns more than one table: opening them, listing them, and rematches."""

import asyncio

from karibu.server.http.schemas.answers import Created, SavedGame, TableList
from karibu.server.http.schemas.requests import Branch, NewTable
from karibu.server.services.club import Club
from karibu.server.services.refusal import Refusal
from karibu.server.tables import coaching, keys, opening, sight

LISTED = 200
RECORD_CHARACTERS_IN_A_TABLE = 20_000
"""A long record counts as several tables, since it takes the time and the room of several."""


async def open_table(club: Club, request: NewTable, client: str) -> Created:
    club.rates.tables.spend(client, 1 + len(request.record or "") // RECORD_CHARACTERS_IN_A_TABLE)
    table, created = await asyncio.to_thread(opening.open_table, request, club.settings.limits)
    await club.add(table)
    return created


async def branch(club: Club, id: str, token: str | None, wanted: Branch, client: str) -> Created:
    old = await club.read(id)
    club.rates.requests.spend(client, coaching.REQUESTS_IN_A_REPLAY)
    request = await asyncio.to_thread(coaching.branch, old, old.state.person_with(token), wanted)
    return await open_table(club, request, client)


async def read_file(club: Club, data: bytes, client: str) -> SavedGame:
    club.rates.tables.spend(client, 1 + len(data) // RECORD_CHARACTERS_IN_A_TABLE)
    return await asyncio.to_thread(opening.read_file, data)


async def tables_of(club: Club, owner_key: str | None, offset: int) -> TableList:
    if not owner_key:
        raise Refusal(401, "server-needs-owner-key")
    found = await club.store.owned_by(keys.digest(owner_key), offset, LISTED + 1)
    tables = [sight.summary(id, state, owner_key) for id, state in found[:LISTED]]
    return TableList(tables=sorted(tables, key=lambda table: not table.my_turn), more=len(found) > LISTED)


async def rematch(club: Club, id: str, token: str | None, client: str) -> str:
    old = await club.read(id)
    old.state.person_with(token)
    named = old.state.rematch
    if named and await club.store.stamp(named) is not None:
        return named
    club.rates.tables.spend(client)
    new = opening.rematch(old)
    await club.add(new)
    _, named = await club.change(id, lambda table: opening.point_to_rematch(table, new.id, old.state.rematch))
    if named != new.id:  # Someone else asked at the same moment.
        await club.change(new.id, lambda table: table.state.shut())
    return named
