"""Ratings follow from the results, whatever happens on the way, and reading them stays cheap."""

import asyncio
import random
from contextlib import closing

import pytest
from sqlalchemy import select, update

from benchmarks.profiles import PAGES, add_members, add_results
from karibu.club.results import Finisher, Result
from karibu.server.services import corrections
from karibu.server.store import ratings, results, schema
from karibu.server.store.tables import Store


def random_results(count):
    chance = random.Random(1)
    for number in range(count):
        seats = chance.sample([*(f"person{n}" for n in range(6)), None, None], chance.choice([2, 3, 4]))
        players = [
            Finisher(id, None if id else "casual", None if id else 1500, chance.randint(1, 3), 0, False)
            for id in seats
        ]
        game, rated = chance.choice(["jambo", "livingstone"]), chance.random() < 0.9
        yield Result(str(number), game, "standard", rated, None, "played", number, True, tuple(players))


def store_all(store, some):
    def write(connection):
        for result in some:
            ratings.count_in(connection, results.add(connection, result, ""), result)

    asyncio.run(store.database.write(write))


def derived(store):
    """Without the results' numbers, which differ where a game was never played."""
    with store.database.engine.connect() as connection:
        return [
            sorted(
                map(tuple, connection.execute(select(*(each for each in table.c if each.name != "number"))))
            )
            for table in (schema.ratings, schema.rating_history, schema.rivalries)
        ]


@pytest.fixture
def store(new_database, monkeypatch):
    monkeypatch.setattr(ratings, "RESULTS_AT_ONCE", 7)
    with closing(Store(new_database())) as store:
        yield store


def test_a_rebuild_gives_exactly_what_the_games_gave_one_by_one(store):
    store_all(store, random_results(40))
    before = derived(store)
    with store.database.engine.begin() as connection:
        for table in (schema.ratings, schema.rating_history, schema.rivalries):
            connection.execute(update(table).values(games=0))
    assert asyncio.run(corrections.rebuild(store)) == 40
    assert derived(store) == before
    assert all(before)


def test_a_void_game_was_never_played_even_if_games_end_during_the_rebuild(store, tmp_path):
    played = list(random_results(40))
    void = next(result for result in played[3:] if result.rated)
    store_all(store, played[:30])
    asyncio.run(store.database.write(lambda at: ratings.void(at, *results.require(at, void.id))))
    assert asyncio.run(store.database.write(ratings.rebuild_some))
    store_all(store, played[30:])
    asyncio.run(corrections.finish_rebuild(store))
    with closing(Store(f"sqlite:///{tmp_path}/other.sqlite3")) as other:
        store_all(other, [result for result in played if result is not void])
        assert derived(store) == derived(other)


@pytest.mark.slow
def test_a_ladder_and_a_profile_take_no_more_work_as_results_pile_up(tmp_path):
    def steps_for(page):
        steps = []
        with store.database.engine.connect() as connection:
            connection.connection.set_progress_handler(lambda: steps.append(1), 1)
            page(connection)
            connection.connection.set_progress_handler(None, 1)
        return len(steps)

    work = []
    with closing(Store(f"sqlite:///{tmp_path}/club.sqlite3")) as store:
        with store.database.engine.begin() as connection:
            add_members(connection, 4)
        for total in (300, 1_200):  # Both fill a chart.
            with store.database.engine.begin() as connection:
                add_results(connection, total, 4)
            asyncio.run(corrections.rebuild(store))
            work.append({name: steps_for(page) for name, page in PAGES.items()})
    assert work[1] == pytest.approx(work[0], rel=0.05)
