"""Several server processes on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

import karibu
from tests.server.conftest import SHARED
from tests.server.harness import Server, eventually, ok, play_out, refusal


@pytest.fixture(scope="module")
def pair(new_database, tmp_path_factory):
    arguments = ("serve", "--port", "0", "--database", new_database(), *SHARED)
    servers = [Server(tmp_path_factory.mktemp("data"), *arguments) for _ in range(2)]
    yield servers
    for server in servers:
        server.kill()
    assert [server.log for server in servers] == ["", ""]


@pytest.mark.slow
def test_each_process_sees_at_once_what_the_other_has_answered(pair):
    ana = pair[0].table("livingstone", "me", "friend", rules={"tent_prices": [1, 2]})
    ben = ana.through(pair[1]).invites()
    assert ben.through(pair[0]).look()["seat"] == 1
    play_out([ana, ben], karibu.bot("random", seed=1).choose)
    assert ana.call("GET", "/record").text == ben.call("GET", "/record").text


def test_an_undo_a_revoked_token_and_a_deletion_hold_in_the_other_process(pair):
    ana, ben = pair[0].friends("livingstone")
    there = ana.through(pair[1])
    ana.plays("donate 1")
    there.look()
    ok(ana.undoes())
    ana.plays("donate 3")
    assert there.look()["view"] == ana.look()["view"]
    ok(ana.post("/seats/1/link"))
    assert refusal(ben.through(pair[1]).post("/chat", text="Still here?")) == (401, "bad-token")
    ok(ana.undoes())
    assert ana.call("DELETE").status_code == 204
    assert refusal(there.post("/chat", text="Anyone?")) == (404, "no-such-table")


def test_one_move_sent_to_both_is_played_once(pair):
    me = pair[0].table("jambo", "me", "me")
    both = [me, me.through(pair[1])]
    with ThreadPoolExecutor() as senders:
        for version in range(20):
            sent = [senders.submit(person.post, "/moves", version=version, move="end") for person in both]
            assert sorted(answer.result().status_code for answer in sent) == [200, 409]


def test_a_socket_hears_of_a_move_made_through_the_other_process(pair):
    ana, ben = pair[0].friends("jambo")
    with ben.through(pair[1]).socket() as socket:
        socket.next()
        ana.plays("end")
        assert socket.until(lambda table: table["version"] == 1)["my_turn"]


def test_a_bot_moves_exactly_once_though_both_processes_serve_it(pair):
    host = pair[0].table("livingstone", "bot:random", "bot:random", "bot:random")
    there = host.through(pair[1])
    # Any stored change makes a process attend to the table.
    while host.look()["status"] != "over":
        ok(there.post("/invite")), ok(host.post("/invite"))
    game = karibu.replay(host.call("GET", "/record").text)
    assert game.result is not None
    assert host.look()["version"] == there.look()["version"] == game.move_count


def test_with_postgresql_moves_and_presence_travel_by_notify(postgresql, serve):
    url = postgresql.new_database()
    one = serve(database=url)
    ana, ben = one.friends("jambo")
    with ana.socket() as hers, closing(psycopg.connect(url, autocommit=True)) as listener:
        hers.next()
        ben = ben.through(serve(database=url))
        with ben.socket() as his:
            his.until(lambda table: table["seats"][0]["connected"])
            hers.until(lambda table: table["seats"][1]["connected"])
        hers.until(lambda table: not table["seats"][1]["connected"])
        listener.execute("LISTEN karibu")
        ana.plays("draw")
        assert any(
            '"changed"' in news.payload and ana.id in news.payload for news in listener.notifies(timeout=20)
        )


def test_another_process_takes_over_the_bot_of_one_that_died(postgresql, serve):
    url = postgresql.new_database()
    doomed, heir = serve(database=url, bot_reaction_milliseconds=60_000), serve(database=url)
    ok(heir.http.get("/api/health"))
    position = {"game": "jambo", "players": [{"hand": ["all-six"]}, {"hand": ["well"]}]}
    me = doomed.table("jambo", "me", "bot:random", position=position)
    me.plays("buy all-six")
    doomed.kill()
    eventually(lambda: me.through(heir).look()["version"] == 2)
