"""Tables that the club opens for its members, and the results that they leave."""

import asyncio

import pytest

from karibu.club.members import Member
from karibu.server.services.clock import Clock
from karibu.server.services.fair_tables import Fixture, open_fair_tables
from karibu.server.services.presence import Presence
from karibu.server.services.tables import Tables
from karibu.server.settings import Limits
from karibu.server.store import results
from karibu.server.store.series import Caller
from karibu.server.store.tables import Store
from karibu.table import fair

ANA, BO = Member("a" * 20, "Ana", 0), Member("b" * 20, "Bo", 0)


@pytest.fixture
def tables(new_database):
    store = Store(new_database())
    yield Tables(store, Presence(store.bus, Limits()), Limits(), Clock())
    store.close()


def test_a_result_is_stored_with_the_end_of_its_game_or_neither_is(tables):
    def fail(connection, result):
        raise RuntimeError

    async def play():
        fixture = Fixture("jambo", [BO, ANA], rated=False, event="cup")
        id = await open_fair_tables(tables, lambda _, open_table: open_table(fixture))
        table = await tables.read(id)
        assert table.state.seats_of(table.person(Caller("", ANA.person_id))) == [1]
        tables.store.result_listeners[:] = [fail]
        with pytest.raises(RuntimeError):
            await tables.change(id, lambda draft: fair.forfeit(draft, 0))
        assert (await tables.read(id)).state.status == "playing"
        assert not await tables.store.database.read(lambda at: results.of_event(at, "cup"))
        told = []
        tables.store.result_listeners[:] = [lambda _, result: told.append(result)]
        await tables.change(id, lambda draft: fair.forfeit(draft, 0))
        await tables.change(id, lambda draft: draft.say(1, None, "Sorry"))
        assert told == await tables.store.database.read(lambda at: results.of_event(at, "cup"))
        return told

    [result] = asyncio.run(play())
    assert [(each.person_id, each.place, each.gave_up) for each in result.players] == [
        (BO.person_id, 2, True),
        (ANA.person_id, 1, False),
    ]


def test_a_plan_that_fails_opens_no_table(tables):
    fixture = Fixture("jambo", [ANA, BO])

    def plan(connection, open_table):
        open_table(fixture)
        raise RuntimeError

    with pytest.raises(RuntimeError):
        asyncio.run(open_fair_tables(tables, plan))
    assert asyncio.run(tables.store.stamp(fixture.id)) is None
