"""Slows the guessing of passwords, by name and by client, in a way that does not shut the owner out."""

import hmac
import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from karibu.server.refusal import Refusal
from karibu.server.services.rates import Allowance
from karibu.server.settings import Limits

OWN_TRIES = 3
"""What each client may try in an hour, however often others have tried the name."""
PAUSE_SECONDS = 2.0
"""Between such tries at one name, so that a guesser with many addresses is slowed too."""
LONGEST_WAIT_SECONDS = 12.0

_REFUSAL = "club-too-many-guesses"


class Try(NamedTuple):
    wait_seconds: float
    spent: list[tuple[Allowance, str]]

    def was_right(self) -> None:
        """Only wrong passwords count."""
        for allowance, who in self.spent:
            allowance.give_back(who)


class Guessing:
    def __init__(self, limits: Limits, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._by_client = Allowance(limits.wrong_passwords_per_client, 600, _REFUSAL, clock)
        self._by_name = Allowance(limits.wrong_passwords_per_name, 300, _REFUSAL, clock)
        self._by_device = Allowance(limits.wrong_passwords_per_name, 300, _REFUSAL, clock)
        self._own_tries = Allowance(OWN_TRIES, 3600, _REFUSAL, clock)
        self._paused_until: dict[str, float] = {}

    def admit(self, name: str, client: str, known_device: str | None = None) -> Try:
        """Count a try as wrong, or refuse it. A device that the member has used is counted apart."""
        self._forget_idle()
        if known_device and self._by_device.allows(known_device):
            return _spending(0, (self._by_device, known_device))
        by_client, by_name = (self._by_client, client), (self._by_name, name)
        own = self._own_tries, f"{client} {name}"
        self._by_client.require(client)
        if not self._own_tries.allows(own[1]):
            self._by_name.require(name)
            return _spending(0, by_client, by_name)
        if self._by_name.allows(name):
            return _spending(0, by_client, by_name, own)
        now = self._clock()
        wait = self._paused_until.get(name, now) - now + PAUSE_SECONDS
        if wait > LONGEST_WAIT_SECONDS:
            raise Refusal(429, _REFUSAL, seconds=round(PAUSE_SECONDS))
        self._paused_until[name] = now + wait
        return _spending(wait, by_client, own)

    def _forget_idle(self) -> None:
        for allowance in (self._by_client, self._by_name, self._by_device, self._own_tries):
            allowance.forget_idle()
        now = self._clock()
        self._paused_until = {name: at for name, at in self._paused_until.items() if at > now}


def _spending(wait_seconds: float, *uses: tuple[Allowance, str]) -> Try:
    for allowance, who in uses:
        allowance.spend(who)
    return Try(wait_seconds, list(uses))


def device_proof(password_hash: str, nonce: str | None = None) -> str:
    """Shows that a device has known this password. It opens nothing, and lapses when the password changes."""
    nonce = nonce or secrets.token_hex(8)
    return f"{nonce}-{hmac.new(password_hash.encode(), nonce.encode(), 'sha256').hexdigest()}"


def is_proof(proof: str, password_hash: str) -> bool:
    genuine = device_proof(password_hash, proof.partition("-")[0])
    return bool(password_hash) and hmac.compare_digest(proof, genuine)
