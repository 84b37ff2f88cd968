"""What becomes of a member's tables when they are renamed, ask for their data or delete their account."""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from karibu.club.members import Member
from karibu.engine.state import Json
from karibu.server.refusal import Refusal
from karibu.server.services.tables import Tables
from karibu.server.store.series import Caller
from karibu.server.store.stored_table import StoredTable
from karibu.server.store.tables import Damaged, Listed
from karibu.table import ending, projection, seating
from karibu.table.errors import NotAllowed

_ALL = 2**31 - 1
ERASED = "…"
"""Stands for a line of chat whose writer has deleted their account."""


async def rename(tables: Tables, old: Member, name: str) -> None:
    if name == old.name:
        return
    for id, person, state in await _listed(tables, old):
        if state and any(seat.person == person and seat.name == old.name for seat in state.seats):
            with suppress(Refusal):  # The table has been erased, or is damaged.
                await tables.change(id, partial(_rename, person, old.name, name))


async def described(tables: Tables, member: Member) -> AsyncIterator[Json]:
    """Each table, with no more than the member could see at it."""
    for id, person, _ in await _listed(tables, member):
        try:
            table = await tables.read(id)
        except Refusal as refusal:
            if refusal.status == 503:
                raise
            continue
        record = None
        with suppress(NotAllowed):
            record = projection.record(table, person)
        said = [{"time": line.time, "text": line.text} for line in table.chat if line.author == person]
        summary = projection.summary(table.state, person, projection.Audience())
        yield {"id": id, **summary, "record": record, "my_chat": said}


async def leave_all(tables: Tables, member: Member) -> None:
    """Resign what still runs, and take the member's name and words off what the others keep."""
    caller = Caller("", member.person_id)
    for id, _, _ in await _listed(tables, member):
        try:
            await tables.change(id, partial(_resign, caller))
            await tables.change(id, partial(_leave, caller))
        except Damaged:
            await tables.store.leave_damaged(id, caller)
        except Refusal as refusal:
            if refusal.status != 404:
                raise


async def _listed(tables: Tables, member: Member) -> list[Listed]:
    return await tables.store.tables_of(member.person_id, 0, _ALL)


def _rename(person: int, old: str, new: str, table: StoredTable) -> None:
    seats = [number for number in table.state.seats_of(person) if table.state.seats[number].name == old]
    for number in seats:
        table.state.seats[number].name = new
    table.chat = tuple(
        replace(line, name=new) if line.seat in seats and line.name == old else line for line in table.chat
    )
    table.publish()


def _resign(caller: Caller, table: StoredTable) -> None:
    person = table.holder(caller)
    for number in table.state.seats_of(person):
        if person is not None and seating.leaving(table.state, person) == "refused":
            ending.resign(table, person, number)


def _leave(caller: Caller, table: StoredTable) -> None:
    person = table.holder(caller)
    if person is None:
        return
    seats = table.state.seats_of(person)
    names = {table.state.seats[number].name for number in seats}
    for number in seats:
        table.state.seats[number].name = None
    table.chat = tuple(
        replace(line, name=None, text=line.text and ERASED)
        if line.author == person or (line.notice and line.name in names)
        else line
        for line in table.chat
    )
    table.publish()
    seating.leave(table, person)
