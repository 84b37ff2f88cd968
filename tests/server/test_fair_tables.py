"""Tables that the club opens for its members, and the results that they leave."""

import asyncio
from types import SimpleNamespace

import pytest

import karibu
from karibu import KaribuError
from karibu.club import bot_ratings
from karibu.club.members import Member
from karibu.server.jobs import bot_worker, expiry
from karibu.server.jobs.bot_queue import BotQueue
from karibu.server.jobs.own_bots import OwnBots
from karibu.server.jobs.scheduler import Scheduler
from karibu.server.schemas.meeting import NewChallenge, Terms
from karibu.server.schemas.requests import ClockSetting
from karibu.server.services.challenging import Challenging
from karibu.server.services.clock import Clock
from karibu.server.services.fair_tables import Fixture, open_fair_tables
from karibu.server.services.lobby_view import lobby_for
from karibu.server.services.presence import Presence
from karibu.server.services.rates import Rates
from karibu.server.services.seeking import Seeking
from karibu.server.services.tables import Tables
from karibu.server.settings import Limits
from karibu.server.store import members, results
from karibu.server.store.series import Caller
from karibu.server.store.tables import Store
from karibu.table import fair, seating

ANA, BO = Member("a" * 20, "Ana", 0), Member("b" * 20, "Bo", 0)


@pytest.fixture
def time():
    return SimpleNamespace(now=1e9)


@pytest.fixture
def tables(new_database, time):
    store = Store(new_database())
    yield Tables(store, Presence(store.bus, Limits()), Limits(), Clock(lambda: time.now, lambda: time.now))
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


def opened(tables, *players):
    return open_fair_tables(tables, lambda _, open_table: open_table(Fixture("jambo", players)))


async def places(tables, id):
    found = await tables.store.database.read(lambda at: results.find(at, id))
    return found and [each.place for each in found[1].players]


def test_whoever_stays_away_forfeits_and_is_not_played_for(tables, time):
    async def play():
        claimed, left = await opened(tables, ANA, BO), await opened(tables, ANA, "novice")
        time.now += 4 * 86_400
        await tables.change(claimed, lambda draft: seating.hand_to_bot(draft, 2, 0, "random"))
        assert await places(tables, claimed) == [2, 1]
        await expiry.erase_abandoned(tables, days=1)
        await expiry.forfeit_abandoned(tables)
        assert (await tables.read(left)).state.status == "playing"
        time.now += 11 * 86_400
        await expiry.forfeit_abandoned(tables)
        assert await places(tables, left) == [2, 1]

    asyncio.run(play())


def test_no_live_game_starts_for_someone_who_has_left_the_lobby(tables, time):
    challenging, seeking = Challenging(tables, Rates(Limits())), Seeking(tables, Rates(Limits()))
    terms = Terms(game="jambo", clock=ClockSetting(bank=300))

    async def play():
        await tables.store.database.write(lambda at: [members.add(at, each, "") for each in (ANA, BO)])
        challenge = await challenging.make(ANA, NewChallenge(name="Bo", terms=terms))
        await seeking.start(ANA, terms, "")
        time.now += 60
        assert (await seeking.start(BO, terms, "")).table is None
        with pytest.raises(KaribuError, match="Ana has left the lobby"):
            await challenging.accept(BO, challenge.id)
        await lobby_for(tables, ANA)
        table = (await challenging.accept(BO, challenge.id)).table
        assert (await seeking.renew(ANA)).table == table, "the search seats her nowhere else"

    asyncio.run(play())


def test_a_bot_at_a_fair_table_is_given_iterations_and_no_time(tables, monkeypatch):
    budgets = asyncio.Queue()

    def bot(level, **budget):
        budgets.put_nowait(budget)
        return SimpleNamespace(choose=lambda view: view["legal_moves"][0])

    async def in_this_process(job, *arguments, seconds):
        return job(*arguments)

    async def play():
        bots = BotQueue(Limits())
        monkeypatch.setattr(bots._pool, "run", in_this_process)
        monkeypatch.setattr(bot_worker, "_in_idle_time", lambda search, view: search(view))
        monkeypatch.setattr(karibu, "bot", bot)
        scheduler = Scheduler(tables, bots, OwnBots((), Limits()))
        await opened(tables, "master", ANA)
        budget = await budgets.get()
        await scheduler.close()
        await bots.close()
        return budget

    assert asyncio.run(play()) == {"seconds": None, "iterations": bot_ratings.ITERATIONS}
