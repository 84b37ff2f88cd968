"""Clocks at a real server, and the downtime that they leave out."""

import asyncio
from contextlib import closing

import pytest

from karibu.server.services.clock import Clock
from karibu.server.services.downtime import Downtime
from karibu.server.store.tables import Store
from karibu.server.store.uptime import RECONNECT_SECONDS
from tests.server.harness import eventually, refusal


@pytest.mark.parametrize(
    "clock", [{"bank": 4.9}, {}, {"increment": 5}, {"bank": 60, "days": 1}, {"days": 0}, {"bank": "60"}]
)
def test_a_clock_is_a_bank_of_five_seconds_or_more_or_days(server, clock):
    wanted = {"game": "jambo", "seats": ["me", "friend"], "clock": clock}
    assert refusal(server.http.post("/api/tables", json=wanted))[0] == 422


def test_a_table_shows_its_clock_and_asks_for_reactions_as_suits_it(server):
    live = server.friends("jambo", clock={"bank": 600, "increment": 10})[0].spectator.look()
    assert (live["reactions"], live["clocks"]["running"]) == ("timed", 0)
    assert live["time_control"] == {"bank": 600, "increment": 10, "days": None}
    slow = server.table("jambo", "me", "friend", clock={"days": 3}).look()
    assert (slow["reactions"], slow["out_of_time_at"]) == ("slow", None)
    assert slow["clocks"] == {"seconds_left": [3 * 86400] * 2, "running": None, "starts_in": 0}


@pytest.mark.slow
def test_the_server_ends_a_game_on_time_by_itself_and_after_a_kill_too(serve):
    server = serve()
    host, friend = server.friends("jambo", clock={"bank": 5})
    runs_out_at = host.look()["out_of_time_at"]
    server.restart()
    with friend.socket() as socket:
        ended = socket.until(lambda table: table["outcome"])
    assert ended["outcome"] == {"reason": "time", "winners": [1]}
    assert ended["updated_at"] > runs_out_at + RECONNECT_SECONDS
    assert "tag ending time\n" in host.call("GET", "/record").text
    assert host.notices()[-1] == "out-of-time"


@pytest.mark.slow
def test_another_process_ends_the_game_on_time_for_one_that_died(postgresql, serve):
    url = postgresql.new_database()
    doomed, heir = serve(database=url), serve(database=url)
    host, _ = doomed.friends("jambo", clock={"bank": 5})
    doomed.kill()
    assert eventually(lambda: host.through(heir).look()["outcome"]) == {"reason": "time", "winners": [1]}


def test_downtime_is_when_no_process_ran_and_each_process_has_the_same_total(new_database):
    now = 1e9

    async def totals(store):
        nonlocal now
        one, other = (Downtime(store.database, Clock(lambda: now, lambda: now)) for _ in range(2))
        await one.beat()
        start = await other.beat()
        for _ in range(10):
            now += 1
            await one.beat()
        seen = [await other.total() - start]
        for jump in 100, -3600:
            now += jump
            assert one.known() is None
            seen += [await one.total() - start, await other.total() - start]
        return seen

    with closing(Store(new_database())) as store:
        lost = 100 + RECONNECT_SECONDS
        assert asyncio.run(totals(store)) == [0, lost, lost, lost - 3600, lost - 3600]
