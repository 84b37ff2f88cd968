"""Long polling gives what the socket gives, within the same limits."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.harness import Person, eventually, new_key, ok, refusal


class Poller:
    """Polls as the page does."""

    def __init__(self, person, **look):
        self.person, self.body = person, {"watcher": new_key(), **look}

    def ask(self, **more):
        return self.person.call("POST", "/poll", self.body | more)

    def next(self):
        answer = ok(self.ask())
        table = answer["table"]
        self.body |= {"mark": answer["mark"], "since": table["version"]}
        if table["chat"]:
            self.body["chat_after"] = table["chat"][-1]["number"]
        return table


@pytest.fixture
def background():
    threads = ThreadPoolExecutor()
    yield threads
    threads.shutdown(wait=False)


def test_a_poll_gives_each_watcher_what_their_socket_does(server):
    ana, ben = server.friends("jambo")
    ana.plays("draw")
    for person in (ana, ben, ana.spectator):
        poller = Poller(person, since=0, frames=True)
        poller.next()
        with person.socket(since=0, frames=True) as socket:
            pushed = socket.next()
            polled = ok(poller.ask(mark=None, since=0, chat_after=0))["table"]
        assert polled | {"waited_seconds": 0} == pushed | {"waited_seconds": 0}


def test_a_poll_is_held_until_there_is_news_and_brings_only_that(server, background):
    ana, ben = server.friends("jambo")
    poller = Poller(ben, frames=True)
    poller.next()
    for change, frames, chat in [
        (lambda: ana.post("/chat", text="Jambo!"), [], ["Jambo!"]),
        (lambda: ana.tries("draw"), [1], []),
    ]:
        held = background.submit(poller.next)
        ok(change())
        assert [frame["move_count"] for frame in held.result()["frames"]] == frames
        assert [line["text"] for line in held.result()["chat"]] == chat


def test_a_rival_s_orders_leave_my_mark_alone(server):
    ana, ben = server.friends("jambo", reactions="slow")
    pollers = [Poller(ana), Poller(ben)]

    def marks():
        return [ok(poller.ask())["mark"] for poller in pollers]

    marks()
    before = marks()
    ok(ana.call("PUT", "/seats/0/orders", {"guard": "never", "rain_maker": None, "bid_up_to": 3}))
    assert [old == new for old, new in zip(before, marks(), strict=True)] == [False, True]


@pytest.mark.slow
def test_a_poller_is_present_between_polls_and_counts_once_until_it_stops(serve):
    ana, ben = serve().friends("jambo")
    pollers = [Poller(ben), Poller(ben.spectator)]
    for poller in pollers * 3:
        ok(poller.ask())

    def present():
        table = ana.look()
        return table["seats"][1]["connected"], table["spectators"]

    assert present() == (True, 1)
    eventually(lambda: present() == (False, 0))


def test_a_poll_that_may_not_look_is_told_why(server, background):
    ana, ben = server.friends("jambo")
    assert refusal(Poller(ana.using("wrong" * 99)).ask()) == (401, "bad-token")
    assert refusal(Poller(ana, seat=1).ask()) == (403, "not-your-seat")
    assert refusal(Poller(ana.spectator, seat=0).ask()) == (403, "not-your-seat")
    assert refusal(Poller(Person(server, "nowhere")).ask()) == (404, "no-such-table")
    poller = Poller(ben)
    poller.next()
    held = background.submit(poller.ask)
    ok(ana.call("DELETE", "/seats/1"))
    assert refusal(held.result()) == (401, "bad-token")


def test_another_s_watcher_gives_none_of_their_view(server):
    ana, _ = server.friends("jambo")
    hers = Poller(ana)
    assert hers.next()["seat"] == 0
    assert Poller(ana.spectator, watcher=hers.body["watcher"]).next()["seat"] is None


def test_pollers_count_as_sockets_and_each_holds_one_request(serve, background):
    me = serve(sockets_per_table=1, sockets_per_client=2).table("jambo", "me", "me")
    spectator = Poller(me.spectator)
    spectator.next()
    assert refusal(Poller(me.spectator).ask()) == (429, "too-many-sockets")
    Poller(me).next()
    assert refusal(me.call("GET", wait=1)) == (429, "too-many-sockets")
    spectator.next()
    held = background.submit(spectator.ask)
    eventually(lambda: ok(spectator.ask(mark=None)) and held.done())
    assert ok(held.result()) == {"mark": None, "table": None}


@pytest.mark.slow
def test_a_mark_holds_at_another_process(serve):
    me, other = serve().table("jambo", "me", "me"), serve()
    assert ok(Poller(me).ask())["mark"] == ok(Poller(me.through(other)).ask())["mark"]


def test_the_log_says_once_what_to_fix_and_a_held_poll_lets_the_server_stop(serve, background):
    server = serve()
    me = server.table("jambo", "me", "me")
    poller = Poller(me)
    poller.next()
    assert server.output() == ""
    held = background.submit(poller.ask, socket_failed=True)
    eventually(server.output)
    ok(Poller(me).ask(socket_failed=True))
    server.process.send_signal(signal.SIGTERM)
    assert refusal(held.result()) == (503, "stopping")
    assert server.process.wait(20) == 0
    (line,) = server.output().splitlines()
    assert "Upgrade and Connection headers" in line
