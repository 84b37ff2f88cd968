"""Abandoned tables are erased only when the server is told to, and nothing else ever is."""

import asyncio
import time
from contextlib import asynccontextmanager, closing

import httpx
import pytest
from sqlalchemy import func, insert, select, update

from karibu.server.app import create_app
from karibu.server.jobs import expiry
from karibu.server.services.presence import Watch
from karibu.server.settings import Settings
from karibu.server.store import schema
from karibu.server.store.tables import Store
from karibu.server.wiring import Services
from tests.server.harness import ok

DAY = 24 * 3600


@pytest.fixture
def store(new_database):
    with closing(Store(new_database())) as store:
        yield store


@asynccontextmanager
async def club(store, **settings):
    """The server's parts, and a way to open a table that last changed so many days ago."""
    services = Services(Settings("", **settings), store)
    transport = httpx.ASGITransport(create_app(services))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:

        async def table(days_ago, then=None, **body):
            made = ok(await http.post("/api/tables", json={"game": "jambo", "seats": ["me", "me"]}))

            async def post(path, **body):
                headers = {"Authorization": f"Bearer {made['token']}"}
                return await http.post(f"/api/tables/{made['id']}{path}", json=body, headers=headers)

            if then:
                ok(await post(then, **body))
            aged = update(schema.tables).where(schema.tables.c.id == made["id"])
            await store.database.write(
                lambda at: at.execute(aged.values(updated_at=time.time() - days_ago * DAY))
            )
            return made["id"], post

        yield services, table


def stored(store):
    with store.database.engine.connect() as connection:
        return set(connection.scalars(select(schema.tables.c.id)))


def test_only_an_old_unfinished_table_that_nobody_watches_is_erased(store):
    async def scenario():
        async with club(store) as (services, table):
            _, post_to_abandoned = await table(31, "/moves", version=0, move="draw")
            recent, _ = await table(29)
            finished, _ = await table(999, "/seats/0/resign")
            open_here, _ = await table(31)
            services.presence.enter(Watch(open_here, "someone"))
            open_elsewhere, _ = await table(31)
            services.presence.hear({"process": "another", "tables": [(open_elsewhere, [0], 0)]})
            resumed, post = await table(31)
            ok(await post("/chat", text="I am back"))

            await expiry.erase_abandoned(services.tables, 30)

            assert stored(store) == {recent, finished, open_here, open_elsewhere, resumed}
            assert (await post_to_abandoned("/moves", version=1, move="keep")).status_code == 404

    asyncio.run(scenario())
    with store.database.engine.connect() as connection:
        left = [schema.series, schema.tokens, schema.moves]
        assert [connection.scalar(select(func.count()).select_from(rows)) for rows in left] == [5, 5, 0]


def test_a_move_made_during_the_sweep_saves_its_table(store, monkeypatch):
    async def scenario():
        async with club(store) as (services, table):
            id, post = await table(31)
            find = store.unfinished_since

            async def find_and_then_move(before):
                found = await find(before)
                assert found
                ok(await post("/moves", version=0, move="draw"))
                return found

            monkeypatch.setattr(store, "unfinished_since", find_and_then_move)
            await expiry.erase_abandoned(services.tables, 30)
            assert stored(store) == {id}

    asyncio.run(scenario())


@pytest.mark.parametrize(("restored_days_ago", "left"), [(29, 1), (31, 0)])
def test_the_days_count_from_a_restore(tmp_path, restored_days_ago, left):
    url = f"sqlite:///{tmp_path}/tables.sqlite3"
    with closing(Store(url)) as store, store.database.engine.begin() as connection:
        connection.execute(insert(schema.restores).values(restored_at=time.time() - restored_days_ago * DAY))

    async def scenario(store):
        async with club(store) as (services, table):
            await table(999)
            await expiry.erase_abandoned(services.tables, 30)

    with closing(Store(url)) as store:
        asyncio.run(scenario(store))
        assert len(stored(store)) == left


@pytest.mark.parametrize(("settings", "sweeps"), [({}, []), ({"expire_days": 30}, [30])])
def test_a_server_sweeps_only_when_it_is_told_to(tmp_path, monkeypatch, settings, sweeps):
    swept = []

    async def sweep(_, days):
        swept.append(days)

    async def collect_nothing():
        pass

    monkeypatch.setattr(expiry, "FIRST_SECONDS", 0)
    monkeypatch.setattr(expiry, "erase_abandoned", sweep)
    monkeypatch.setattr("karibu.server.jobs.tuning.collect_in_small_steps", collect_nothing)

    async def scenario(store):
        async with Services(Settings("", **settings), store).running():
            for _ in range(5):
                await asyncio.sleep(0)

    with closing(Store(f"sqlite:///{tmp_path}/tables.sqlite3")) as store:
        asyncio.run(scenario(store))
    assert swept == sweeps
