"""Hashes passwords where that cannot hold up play: one at a time, in a thread that does nothing else."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from karibu.club.passwords import as_typed_anywhere
from karibu.server.refusal import Refusal
from karibu.server.settings import Limits

# The library's 64 MiB and three passes, but on one core and not four. It lets go of the interpreter.
_ARGON2 = PasswordHasher(parallelism=1)


class Hashing:
    def __init__(self, limits: Limits) -> None:
        self._most = limits.password_queue
        self._thread = ThreadPoolExecutor(1, "karibu-hash")
        self._waiting: Counter[str] = Counter()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, client: str) -> AsyncIterator[None]:
        """Hash only inside this. Clients take turns, so one with a long queue delays another by one hash."""
        if (self._waiting[client] or len(self._waiting)) >= self._most:
            raise Refusal(429, "club-too-many-passwords", seconds=10)
        self._waiting[client] += 1
        try:
            async with self._locks.setdefault(client, asyncio.Lock()):
                yield
        finally:
            self._waiting -= Counter([client])

    async def hash(self, password: str) -> str:
        return await asyncio.wrap_future(self._thread.submit(_ARGON2.hash, as_typed_anywhere(password)))

    async def matches(self, hashed: str, password: str) -> bool:
        try:
            job = self._thread.submit(_ARGON2.verify, hashed, as_typed_anywhere(password))
            return await asyncio.wrap_future(job)
        except (VerificationError, InvalidHashError):  # A member whom the command made has no hash at first.
            return False

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
