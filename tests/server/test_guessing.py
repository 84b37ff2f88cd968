"""Guessing a password is slow, and neither shuts its owner out nor holds up play."""

import asyncio
import threading
from types import SimpleNamespace

import httpx
import pytest

from karibu.server.refusal import Refusal
from karibu.server.services import hashing
from karibu.server.services.guessing import OWN_TRIES, PAUSE_SECONDS, Guessing, device_proof, is_proof
from karibu.server.settings import Limits
from tests.server.club import PASSWORD, Visitor
from tests.server.harness import PATIENCE, ok, refusal


class Hour:
    """Guesses for an hour, once a second, and counts those that are checked."""

    def __init__(self):
        self.now = 0.0
        self.guessing = Guessing(Limits(), lambda: self.now)

    def of(self, guess):
        checked = 0
        for number in range(3600):
            self.now = float(number)
            try:
                self.guessing.admit(*guess(number))
                checked += 1
            except Refusal:
                pass
        return checked


def test_one_client_gets_two_guesses_a_minute_at_a_name_and_the_owner_still_gets_in():
    hour = Hour()
    assert 120 <= hour.of(lambda _: ("Ana", "guesser")) <= 135
    for _ in range(OWN_TRIES):
        attempt = hour.guessing.admit("Ana", "owner")
        hour.now += attempt.wait_seconds
        assert attempt.wait_seconds <= PAUSE_SECONDS


def test_one_client_gets_five_guesses_a_minute_over_all_names():
    assert 300 <= Hour().of(lambda number: (f"member {number}", "guesser")) <= 350


def test_endless_addresses_are_slowed_at_one_name_and_a_known_device_is_not():
    hour = Hour()
    assert hour.of(lambda number: ("Ana", f"guesser {number}")) <= 3600 / PAUSE_SECONDS + 140
    assert hour.guessing.admit("Ana", "guesser 0", "her phone").wait_seconds == 0


def test_a_known_device_in_a_thief_s_hands_is_slowed_too():
    assert Hour().of(lambda _: ("Ana", "thief", "her phone")) <= 270


def test_right_passwords_do_not_count():
    guessing = Guessing(Limits(), lambda: 0.0)
    for _ in range(200):
        attempt = guessing.admit("Ana", "the club's router")
        attempt.was_right()
    assert attempt.wait_seconds == 0


def test_a_device_s_proof_is_for_one_password():
    assert is_proof(device_proof("a hash"), "a hash")
    assert not is_proof(device_proof("a hash"), "another")
    assert not is_proof(device_proof(""), ""), "anyone could make that one"


@pytest.mark.slow
def test_the_owner_signs_in_while_a_guesser_is_refused(serve):
    server = serve(wrong_passwords_per_name=3)
    right, wrong = ({"name": "Ana", "password": each} for each in (PASSWORD, "a guess"))
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as phone:
        ok(phone.post("/api/members", json=right))
        guesser = Visitor(server)  # On the same network as the phone.
        assert [guesser.post("/sign-in", **wrong).status_code for _ in range(3)] == [401] * 3
        refused = guesser.post("/sign-in", **right)
        assert refusal(refused) == (429, "club-too-many-guesses")
        assert int(refused.headers["Retry-After"]) > 0
        ok(phone.post("/api/sign-in", json=right))
    ok(Visitor(server, address="192.0.2.7").post("/sign-in", **right))


def test_hashes_run_one_at_a_time_beside_the_loop_and_clients_take_turns(monkeypatch):
    hashed, go = [], threading.Event()

    def slow_hash(password):
        assert go.wait(PATIENCE)
        hashed.append((password.decode(), threading.current_thread().name))

    async def crowd():
        hasher = hashing.Hashing(Limits(password_queue=4))

        async def join(client):
            async with hasher.turn(client):
                await hasher.hash(client)

        waiting = [asyncio.create_task(join(client)) for client in [*["flood"] * 4, "Ana"]]
        # While a hash is stuck, the loop runs, and so do the threads that replay games.
        assert await asyncio.to_thread(len, hashed) == 0
        with pytest.raises(Refusal):
            await join("flood")
        go.set()
        await asyncio.gather(*waiting)
        await hasher.close()

    monkeypatch.setattr(hashing, "_ARGON2", SimpleNamespace(hash=slow_hash))
    asyncio.run(crowd())
    assert hashed == [(client, "karibu-hash_0") for client in ("flood", "Ana", "flood", "flood", "flood")]
