"""Rounds that fall due, in a server's parts that are given the time."""

import asyncio

import pytest

from karibu.club.members import Member
from karibu.server import wiring
from karibu.server.schemas.tournaments import TournamentPlan
from karibu.server.store import keys, members, schema, sign_ins
from tests.server.harness import ok
from tests.server.test_notices import club, service  # noqa: F401
from tests.server.tournaments import plan


@pytest.fixture
def hall(club):  # noqa: F811
    return club


def announced(hall, count, **changes):
    """Its id, and the keys of those who have signed up."""
    players = [Member(keys.new_id(), f"Player {number}", 0) for number in range(count)]

    def add(connection):
        for player in players:
            members.add(connection, player, "")
        return [sign_ins.start(connection, player.person_id, "", hall.now) for player in players]

    signed_in = hall.run(hall.store.database.write(add))
    wanted = TournamentPlan(**plan(starts_at=hall.now + 100, **changes))
    id = hall.run(hall.services.tournaments.announce(players[0], wanted))
    for player in players:
        hall.run(hall.services.tournaments.enter(player, id))
    return id, signed_in


def test_a_round_begins_at_its_time_and_each_player_who_is_away_hears_of_it_once(hall):
    id, players = announced(hall, 4)
    devices = [hall.service.device() for _ in players]
    for key, device in zip(players, devices, strict=True):
        hall.subscribe(key, device)
    for seconds, tables in ((99, 0), (1, 2)):
        hall.now += seconds
        hall.run(hall.services.rounds.begin_due())
        assert hall.count(schema.tables) == tables
    hall.wait()
    hall.wait(60)
    for key, device in zip(players, devices, strict=True):
        [mine] = ok(hall.call("GET", "/tournaments/mine", key))["tournaments"]
        [(message, *_)] = device.posts
        assert (mine["id"], message["path"]) == (id, f"/t/{mine['table']}")
        assert "Friday Cup" in message["title"] + message["body"]


def test_a_player_with_a_bye_hears_of_it(hall):
    id, players = announced(hall, 5)
    devices = [hall.service.device() for _ in players]
    for key, device in zip(players, devices, strict=True):
        hall.subscribe(key, device)
    hall.now += 100
    hall.run(hall.services.rounds.begin_due())
    hall.wait()
    told = [message for device in devices for message, *_ in device.posts]
    byes = [(each["title"], each["body"]) for each in told if each["path"] == f"/club/tournaments/{id}"]
    assert (len(told), byes) == (5, [("Round 1 has begun", "You have a bye in Friday Cup.")])


@pytest.mark.slow
def test_two_processes_that_begin_a_round_of_200_at_once_open_its_tables_once(hall):
    id, _ = announced(hall, 200)
    both = [hall.services, wiring.Services(hall.services.settings, hall.store)]
    hall.now += 100

    async def begin():
        await asyncio.gather(*(each.tournaments.advance(id) for each in both))

    hall.run(begin())
    assert (hall.count(schema.tables), hall.count(schema.tournament_rounds)) == (100, 1)
    assert len(ok(hall.call("GET", f"/tournaments/{id}"))["tournament"]["standings"]) == 200
