"""Forty scripted members play a tournament to its end over HTTP, through several kills of the server."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import httpx
import pytest
from sqlalchemy import select

import karibu
from karibu.club.ratings import Rating, rate
from karibu.server.store import results, schema
from tests.server.club import in_database
from tests.server.harness import PATIENCE, ok
from tests.server.tournaments import Cup

ROUNDS = 3
PLAYERS = 40


class Hall:
    """The server's processes, one of which is killed each time that so many games have ended."""

    def __init__(self, servers, kills):
        self.servers, self.kills = servers, list(kills)
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)
        self.lock = threading.Lock()
        self.endings = {}
        self.failed = False

    def call(self, member, chance, method, path, body=None, **query):
        """Through any process, and again until one answers."""
        deadline = time.monotonic() + 4 * PATIENCE
        while not self.failed and time.monotonic() < deadline:
            url, headers = chance.choice(self.servers).url, {"Authorization": f"Bearer {member.key}"}
            try:
                answer = self.http.request(
                    method, f"{url}/api{path}", json=body, params=query, headers=headers
                )
            except httpx.TransportError:
                time.sleep(0.2)
                continue
            if answer.status_code not in (429, 503):
                return answer
            time.sleep(0.2)
        raise AssertionError("the server did not come back, or another member has failed")

    def note_ending(self, table):
        with self.lock:
            assert self.endings.setdefault(table["id"], table["outcome"]) == table["outcome"]
            if self.kills and len(self.endings) >= self.kills[0]:
                self.servers[self.kills.pop(0) % len(self.servers)].restart()


class Script:
    """One member. The first table of the first round is played out, and the others end by resignations."""

    def __init__(self, hall, cup, member, seed):
        self.hall, self.cup, self.member, self.chance = hall, cup, member, random.Random(seed)
        self.bot = karibu.bot("casual", seed=seed)
        self.tables = []

    def call(self, *arguments, **query):
        return self.hall.call(self.member, self.chance, *arguments, **query)

    def run(self):
        try:
            mine = ok(self.call("GET", "/tournaments/mine"))
            while mine["tournaments"]:
                if table := mine["tournaments"][0]["table"]:
                    self.play(table)
                mine = ok(self.call("GET", "/tournaments/mine", after=mine["mark"]))
        except BaseException:
            self.hall.failed = True
            raise

    def play(self, id):
        self.tables.append(id)
        to_the_end = id == ok(self.call("GET", f"{self.cup.path}/rounds/1"))["matches"][0]["table"]
        path = f"/tables/{id}"
        table = ok(self.call("GET", path))
        while table["status"] != "over":
            if not table["my_turn"]:
                table = ok(self.call("GET", path, wait=1))
                continue
            if to_the_end or table["move_count"] < 6:
                move = {"version": table["version"], "move": self.bot.choose(table["view"])}
                answer = self.call("POST", f"{path}/moves", move)
            else:
                answer = self.call("POST", f"{path}/seats/{table['seat']}/resign")
            # What was stored just before a kill is refused when it is sent again.
            table = ok(self.call("GET", path) if answer.status_code == 409 else answer)
        self.hall.note_ending(table)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "size", "processes"), [("jambo", 2, 1), ("livingstone", 4, 2)])
def test_every_result_and_rating_is_counted_once(serve, request, game, size, processes):
    database = request.getfixturevalue("postgresql").new_database() if processes > 1 else None
    servers = [serve(database=database, client_percent=100) for _ in range(processes)]
    games = PLAYERS // size
    # In the middle of each round, and just as the first and the second end.
    hall = Hall(servers, [games // 2, games, games + 3, 2 * games, 2 * games + 5])
    cup = Cup(servers[0], PLAYERS, game=game, rounds=ROUNDS, pause_seconds=0)
    scripts = [Script(hall, cup, member, seed) for seed, member in enumerate(cup.players.values())]
    cup.starts(1)
    with hall.http, ThreadPoolExecutor(PLAYERS) as threads:
        failures = [
            error for run in [threads.submit(each.run) for each in scripts] if (error := run.exception())
        ]
    assert not failures
    assert not hall.kills

    def stored(connection):
        names = dict(connection.execute(select(schema.members.c.person_id, schema.members.c.name)).all())
        return names, results.read(connection), connection.scalars(select(schema.tables.c.id)).all()

    names, kept, tables = in_database(servers[0], stored)
    assert len(tables) == ROUNDS * games
    assert sorted(result.id for result in kept.values()) == sorted(tables) == sorted(hall.endings)
    assert all(len(set(script.tables)) == len(script.tables) == ROUNDS for script in scripts)
    assert "played" in {result.reason for result in kept.values()}

    points, ratings, meetings = Counter(), dict.fromkeys(cup.players, Rating()), Counter()
    for result in kept.values():
        players, places = (
            [names[each.person_id] for each in result.players],
            [p.place for p in result.players],
        )
        assert [seat for seat in range(size) if places[seat] == 1] == hall.endings[result.id]["winners"]
        for player, place in zip(players, places, strict=True):
            beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
            points[player] += beaten * (1 if size == 2 else 2)
        ratings |= zip(players, rate([ratings[player] for player in players], places), strict=True)
        meetings.update(combinations(sorted(players), 2))
    ended = cup.look()
    assert ended["status"] == "over"
    assert {each["name"]: each["points"] for each in ended["standings"]} == dict(points)
    assert max(meetings.values()) == 1
    for name, member in cup.players.items():
        shown = ok(member.get(f"/members/{name}"))["ratings"][game]
        assert (shown["rating"], shown["games"]) == (ratings[name].shown, ROUNDS)
