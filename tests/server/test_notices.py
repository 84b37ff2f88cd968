"""Notices by Web Push, to a stand-in on loopback. Most of these tests move the time themselves."""

import asyncio
import json
from contextlib import closing

import httpx
import pytest
from sqlalchemy import func, select

from karibu.server import wiring
from karibu.server.app import create_app
from karibu.server.jobs.notice_sender import HERE_SECONDS, RETRY_SECONDS
from karibu.server.services.clock import Clock
from karibu.server.services.presence import Watch
from karibu.server.settings import Limits, Settings
from karibu.server.store import outbox, schema
from karibu.server.store.tables import Store
from tests.server.harness import eventually, new_key, ok, refusal
from tests.server.push_service import PushService


@pytest.fixture
def service():
    with closing(PushService()) as service:
        yield service


class Club:
    """A server's parts with no background work, and a table of Jambo at which the friend is to move next."""

    def __init__(self, store, service, run):
        self.store, self.service, self.run, self.now = store, service, run, 1e9
        self.restart()
        self.host, self.friend, self.device = new_key(), new_key(), service.device()
        self.subscribe(self.friend, self.device)

    def restart(self, hosts=None, **limits):
        settings = Settings("", push_hosts=hosts or (self.service.origin,), limits=Limits(**limits))
        self.services = wiring.Services(settings, self.store)

    def call(self, method, path, key=None, body=None, **headers):
        async def request():
            transport = httpx.ASGITransport(create_app(self.services))
            async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
                sent = headers | ({"Authorization": f"Bearer {key}"} if key else {})
                return await http.request(method, f"/api{path}", json=body, headers=sent)

        return self.run(request())

    def subscribe(self, key, device, **headers):
        answer = self.call("POST", "/notices/subscribe", key, device.subscription, **headers)
        assert answer.status_code == 204, answer.text

    def sit_down(self, **options):
        wanted = {"game": "jambo", "seats": ["me", "friend"], "owner_key": self.host, **options}
        made = ok(self.call("POST", "/tables", body=wanted))
        self.id, self.path = made["id"], f"/tables/{made['id']}"
        ok(self.call("POST", f"{self.path}/join", body={"invite": made["invite"], "owner_key": self.friend}))
        return self

    def play(self, key, *moves):
        for move in moves:
            version = ok(self.call("GET", self.path, key))["version"]
            ok(self.call("POST", f"{self.path}/moves", key, {"version": version, "move": move}))

    def wait(self, seconds=outbox.WAIT_SECONDS, *others):
        async def send():
            senders = [each.notice_sender for each in (self.services, *others)]
            for begun in await asyncio.gather(*(sender.send_due() for sender in senders)):
                await asyncio.gather(*begun)

        self.now += seconds
        self.run(send())

    def count(self, table):
        return self.run(
            self.store.database.read(lambda at: at.scalar(select(func.count()).select_from(table)))
        )


@pytest.fixture
def club(new_database, service, monkeypatch):
    clubs = []

    def now():
        return clubs[0].now if clubs else 1e9

    monkeypatch.setattr(wiring, "Clock", lambda: Clock(now, now))
    with closing(Store(new_database())) as store, asyncio.Runner() as runner:
        clubs.append(Club(store, service, runner.run))
        yield clubs[0]


def test_my_turn_reaches_each_of_my_devices_once_in_its_language_signed_and_with_no_secret(club, service):
    phone = service.device()
    club.subscribe(club.friend, phone, **{"Accept-Language": "es"})
    club.sit_down(clock={"days": 1}).play(club.host, "draw", "keep", "end")
    other_process = wiring.Services(club.services.settings, club.store)
    club.wait(outbox.WAIT_SECONDS, other_process)
    club.play(club.friend, "draw")
    club.wait(3600)
    assert (club.device.titles, phone.titles) == (["Your turn in Jambo"], ["Te toca en Jambo"])
    message, headers, claims, signer = club.device.posts[0]
    assert message | {"id": ""} == {
        "id": "",
        "title": "Your turn in Jambo",
        "body": "The table is waiting for you.",
        "path": f"/t/{club.id}",
        "language": "en",
    }
    assert club.id not in json.dumps(headers)
    assert 86_000 < int(headers["TTL"]) < 86_420
    assert (claims["aud"], signer) == (service.origin, ok(club.call("GET", "/notices"))["public_key"])
    assert club.count(schema.outbox) == 0


def test_nothing_is_sent_while_i_am_at_the_table_but_it_is_if_my_phone_had_only_gone_to_sleep(club):
    club.sit_down()
    presence, watch = club.services.presence, Watch(club.id, "")
    presence.enter(watch)
    presence.show(watch, 1)
    club.play(club.host, "end")
    club.wait()
    club.wait(HERE_SECONDS)
    assert (club.device.posts, club.count(schema.outbox)) == ([], 0)
    club.play(club.friend, "end")
    club.play(club.host, "end")
    club.wait()
    presence.leave(watch)
    club.wait(30)
    assert club.device.titles == ["Your turn in Jambo"]


def test_a_turn_that_was_taken_back_or_a_game_that_has_ended_calls_nobody(club):
    club.sit_down().play(club.host, "end")
    ok(club.call("POST", f"{club.path}/undo", club.host, {"version": 1}))
    club.wait()
    club.play(club.host, "end")
    ok(club.call("POST", f"{club.path}/seats/0/resign", club.host))
    club.wait()
    assert (club.device.posts, club.count(schema.outbox)) == ([], 0)


def test_a_service_that_refuses_or_hangs_is_tried_again_with_the_same_notice_even_after_a_restart(club):
    club.device.answers = [503, 429, "hang"]
    club.sit_down().play(club.host, "end")
    club.wait()
    club.wait(RETRY_SECONDS[0])
    club.wait(119)
    assert len(club.device.posts) == 2, "Retry-After was not heeded"
    club.restart(push_seconds=2)
    club.wait(1)
    eventually(lambda: len(club.device.posts) == 3)
    club.restart()
    club.wait(RETRY_SECONDS[2])
    club.wait(RETRY_SECONDS[-1])
    assert len(club.device.posts) == 4
    assert len({(post.message["id"], post.headers["Topic"], post.signer) for post in club.device.posts}) == 1


@pytest.mark.parametrize(
    ("answers", "posts", "devices"), [([410], 1, 0), ([403], 1, 1), (["redirect"], 1, 1), ([500] * 9, 6, 1)]
)
def test_the_outbox_gives_up_where_trying_again_is_no_use(club, service, answers, posts, devices):
    club.device.answers = list(answers)
    club.sit_down().play(club.host, "end")
    for _ in range(8):
        club.wait(RETRY_SECONDS[-1])
    assert service.paths == [club.device.path] * posts
    assert (club.count(schema.outbox), club.count(schema.subscriptions)) == (0, devices)


def test_a_notice_is_stored_with_its_cause_or_not_at_all_and_is_dropped_when_stale(club):
    person, database = club.run(club.store.people.find(club.friend)), club.store.database
    challenge = outbox.Notice("challenge", "/club", {"name": "<b>Ana", "game": "livingstone"}, seconds=60)
    round = outbox.Notice("round", "/club/tournaments/1", {"tournament": "Friday", "round": 2})

    def fails(connection):
        outbox.put(connection, person, challenge, club.now)
        raise LookupError

    with pytest.raises(LookupError):
        club.run(database.write(fails))
    club.wait()
    for notice, seconds in (challenge, 60), (challenge, 10), (round, 60):
        club.run(database.write(lambda at, notice=notice: outbox.put(at, person, notice, club.now)))
        club.wait(seconds)
    assert club.device.titles == ["<b>Ana challenges you", "Round 2 has begun"]


def test_a_challenge_is_pushed_unless_i_am_in_the_lobby_or_it_is_taken_back(club, service):
    ana, bo = (
        ok(club.call("POST", "/members", body={"name": name, "password": "a long tall giraffe"}))["key"]
        for name in ("Ana", "Bob")
    )
    device, wanted = service.device(), {"name": "Bob", "terms": {"game": "jambo"}}
    club.subscribe(bo, device)
    taken_back = ok(club.call("POST", "/challenges", ana, wanted))["id"]
    assert club.call("DELETE", f"/challenges/{taken_back}", ana).is_success
    club.wait()
    ok(club.call("GET", "/lobby", bo))
    ok(club.call("POST", "/challenges", ana, wanted))
    club.wait()
    assert device.posts == []
    club.wait(40)
    assert device.titles == ["Ana challenges you"]


def test_a_device_hears_nothing_after_its_sign_out_or_once_its_service_is_off_the_list(club, service):
    key = ok(club.call("POST", "/members", body={"name": "Ana", "password": "a long tall giraffe"}))["key"]
    club.subscribe(key, service.device())
    assert club.count(schema.subscriptions) == 2
    club.call("POST", "/sign-out", key)
    assert club.count(schema.subscriptions) == 1
    club.sit_down().play(club.host, "end")
    club.restart(hosts=("push.invalid",))
    club.wait()
    assert (service.paths, club.count(schema.outbox)) == ([], 0)
    club.call("POST", "/notices/unsubscribe", body=club.device.subscription)
    assert club.count(schema.subscriptions) == 0


def test_a_subscription_needs_a_key_a_known_service_and_real_keys_and_the_oldest_of_many_goes(club, service):
    good = club.device.subscription

    def tries(key=club.friend, **changes):
        return refusal(club.call("POST", "/notices/subscribe", key, good | changes))

    assert tries(key=None) == (401, "needs-owner-key")
    assert tries(endpoint="https://push.invalid/x") == (422, "push-unknown-service")
    assert tries(keys=good["keys"] | {"p256dh": "B" * 87}) == (422, "push-bad-keys")
    assert tries(keys=good["keys"] | {"auth": "A" * 17}) == (422, "push-bad-keys")
    for _ in range(10):
        club.now += 1
        club.subscribe(club.friend, service.device())
    club.sit_down().play(club.host, "end")
    club.wait()
    assert (len(service.paths), club.device.posts) == (10, [])


@pytest.mark.slow
def test_a_notice_outlives_a_kill_and_a_service_that_hangs_holds_up_no_other(serve, service):
    server, key = serve("--push-host", service.origin, push_seconds=600), new_key()
    stuck, working = service.device(), service.device()
    stuck.answers = ["hang"]
    for device in stuck, working:
        headers = {"Authorization": f"Bearer {key}"}
        assert server.http.post(
            "/api/notices/subscribe", json=device.subscription, headers=headers
        ).is_success
    host = server.table("jambo", "me", "friend")
    friend = host.invites(owner_key=key)
    host.plays("end")
    server.restart()
    eventually(lambda: stuck.posts and working.posts)
    assert working.titles == ["Your turn in Jambo"]
    assert friend.plays("end")["to_move"] == 0
